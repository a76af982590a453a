export * from './shore.js';
