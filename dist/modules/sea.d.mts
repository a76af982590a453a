export * from './sea.js';
