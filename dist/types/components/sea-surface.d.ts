export * from './sea/sea-surface';
