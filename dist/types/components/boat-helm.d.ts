export * from './boat/boat-helm';
