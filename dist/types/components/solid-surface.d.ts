export * from './world/solid-surface';
