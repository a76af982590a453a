export * from './a-boat.js';
