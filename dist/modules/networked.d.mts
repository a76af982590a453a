export * from './networked.js';
