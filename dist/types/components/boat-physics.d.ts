export * from './boat/boat-physics';
