import { defineStrings } from '../core/strings';

/** The settings panel itself. Each row brings its own words. */
export const SETTINGS_STRINGS = {
  settings: 'Settings',
  close: 'Close',
  settingsBack: 'Back',
  restoreDefaults: 'Restore defaults',
  settingsHelp: 'Up and down choose. Left and right change.',
  settingsKeys: 'Enter acts. Escape closes.',
  settingsAct: 'Push right to do this.',
  settingsRestored: 'The defaults are back.',
};

export const { translate, translateOrOmit } = defineStrings(SETTINGS_STRINGS);
