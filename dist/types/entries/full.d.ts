import './crew-seam';
export * from './navigator';
export * from './a-boat';
export * from './surface-rider';
export * from './usable-object';
export * from './places';
export * from './boat-pilot';
export * from './boat-settings';
export * from './access';
