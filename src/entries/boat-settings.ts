export * from './boat';
