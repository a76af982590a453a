export * from './navigator/one-handed-navigator';
