export * from './sea/sea-cutout';
