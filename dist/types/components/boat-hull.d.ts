export * from './world/boat-hull';
