import { defineStrings } from '../../core/strings';

/** The visitor's setting for the sounds of boats and water. */
export const SOUND_STRINGS = {
  ambientVolume: 'Boat and water sounds',
};

export const { translate } = defineStrings(SOUND_STRINGS);
