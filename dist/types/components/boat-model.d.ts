export * from './boat/boat-model';
