// Every script that has words knows every feature's words, so that one translation serves them all.
import { BOAT_STRINGS } from '../boat/strings';
import { MAP_STRINGS } from '../map/strings';
import { NAVIGATOR_STRINGS } from '../navigator/strings';
import { SETTINGS_STRINGS } from '../settings/strings';

export const ALL_STRINGS = { ...NAVIGATOR_STRINGS, ...BOAT_STRINGS, ...MAP_STRINGS, ...SETTINGS_STRINGS };

/** Every word that a visitor sees or hears. A word in braces is filled in. `lang` is the language's BCP 47 tag. */
export type Strings = typeof ALL_STRINGS;
