export * from './usable-object.js';
