// Every script that has words knows every feature's words, so that one translation serves them all.
import { BOAT_STRINGS } from '../boat/strings';
import { MAP_STRINGS } from '../map/strings';
import { NAVIGATOR_STRINGS } from '../navigator/strings';
import type { PLACES_STRINGS } from '../places/strings';
import type { USING_STRINGS } from '../using/strings';
import type { PILOT_STRINGS } from '../boat/pilot/strings';
import type { BOAT_SETTINGS_STRINGS } from '../boat/settings/strings';
import type { TRAVEL_STRINGS } from '../navigator/travel/strings';
import { SETTINGS_STRINGS } from '../settings/strings';

export const ALL_STRINGS = { ...NAVIGATOR_STRINGS, ...BOAT_STRINGS, ...MAP_STRINGS, ...SETTINGS_STRINGS };

/** Every word that a visitor sees or hears. A word in braces is filled in. `lang` is the language's BCP 47 tag. */
export type Strings = typeof ALL_STRINGS &
  typeof PLACES_STRINGS &
  typeof USING_STRINGS &
  typeof PILOT_STRINGS &
  typeof BOAT_SETTINGS_STRINGS &
  typeof TRAVEL_STRINGS;
