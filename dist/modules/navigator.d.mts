export * from './navigator.js';
