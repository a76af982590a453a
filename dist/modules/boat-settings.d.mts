export * from './boat-settings.js';
