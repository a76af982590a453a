export * from './sea/boat-wake';
