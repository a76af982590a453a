import { defineStrings } from '../../core/strings';

/** For visitors who tap, and for looking about with no drag. */
export const TAP_STRINGS = {
  tapWater: 'You cannot walk on the water',
  tapSky: 'Tap the ground to walk there',
  tapNoPassage: 'The boat cannot get there',
  scrollUp: 'Scroll up',
  scrollDown: 'Scroll down',
  look: 'Look',
  lookUp: 'Look up',
  lookDown: 'Look down',
  lookLeft: 'Look left',
  lookRight: 'Look right',
  lookLevel: 'Look ahead',
};

export const { translate } = defineStrings(TAP_STRINGS);
