export * from './world/surface-rider';
