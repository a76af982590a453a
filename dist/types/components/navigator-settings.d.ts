export * from './settings/navigator-settings';
