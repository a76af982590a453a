export * from './boat-pilot.js';
