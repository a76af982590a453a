export * from './entries/types';
