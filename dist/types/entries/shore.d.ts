export * from './sea';
