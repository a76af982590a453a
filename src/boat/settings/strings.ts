import { defineStrings } from '../../core/strings';

/** The visitor's own settings for a boat. */
export const BOAT_SETTINGS_STRINGS = {};

export const { translate } = defineStrings(BOAT_SETTINGS_STRINGS);
