export * from './boat/boat-camera';
