export * from './navigator';
export * from './a-boat';
export * from './surface-rider';
