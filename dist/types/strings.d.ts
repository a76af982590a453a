export * from './core/strings';
export * from './entries/strings';
