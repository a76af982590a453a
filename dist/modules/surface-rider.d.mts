export * from './surface-rider.js';
