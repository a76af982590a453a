export * from './common';
export * from './controls';
