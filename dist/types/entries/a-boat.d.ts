export * from './boat';
export * from './sea';
