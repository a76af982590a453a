export * from './sea/boat-floating';
