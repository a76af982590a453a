import { defineStrings } from '../core/strings';
import { INPUT_STRINGS } from '../input/strings';

/** A boat's readout, its advice and its rows of the settings. */
export const BOAT_STRINGS = {
  ...INPUT_STRINGS,
  readout: 'Throttle {throttle}% · {speed} m/s',
  horn: 'Horn',
  guideHornKey: '{key} for the horn',
  guideMapKey: '{key} for the map',
  blockedAhead: 'Something is in the way. Go astern or turn.',
  blockedAstern: 'Something is in the way. Go ahead or turn.',
  throttleStyle: 'Throttle latch',
};

export const { translate, translateOrOmit } = defineStrings(BOAT_STRINGS);
