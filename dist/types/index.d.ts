export * from './entries/full';
