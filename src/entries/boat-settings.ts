import { defineComponent } from '../aframe/define';
import { BoatSettings, boatSettingsRows } from '../components/settings/boat-settings';
import { settingsRows } from '../ui/menu';
import { loadPart } from './load';

export * from './boat';
export * from './page-settings';
export type { BoatChoices } from '../boat/settings/choices';

loadPart(() => {
  settingsRows.add(boatSettingsRows);
  defineComponent('boat-settings', BoatSettings);
});
