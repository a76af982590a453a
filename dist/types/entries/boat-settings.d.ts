export * from './boat';
export * from './page-settings';
export type { BoatChoices } from '../boat/settings/choices';
