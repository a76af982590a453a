import { defineStrings } from '../../core/strings';
import { UI_STRINGS } from '../../ui/strings';

/** The visitor's own settings for a boat. */
export const BOAT_SETTINGS_STRINGS = {
  ...UI_STRINGS,
  boatSpeed: 'Boat top speed',
  boatAcceleration: 'Boat acceleration',
  boatTurning: 'Boat turning',
  boatRocking: 'Boat rocking',
  boatPaint: 'Boat paint',
  settingsAfterPlaces: 'In the list of places, press A or X, or pinch twice',
  paintOriginal: 'Original',
  paintRed: 'Red',
  paintYellow: 'Yellow',
  paintGreen: 'Green',
  paintBlue: 'Blue',
  paintWhite: 'White',
  paintBlack: 'Black',
};

export const { translate, translateOrOmit } = defineStrings(BOAT_SETTINGS_STRINGS);
