export * from './boat.js';
