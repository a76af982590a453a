export * from './boat/boat-horn';
