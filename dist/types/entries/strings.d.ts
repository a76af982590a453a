import type { PREFERENCES_STRINGS } from '../access/preferences/strings';
import type { HEAD_STRINGS } from '../access/head/strings';
import type { TAP_STRINGS } from '../access/taps/strings';
import type { BOARD_STRINGS } from '../access/board/strings';
import type { SWITCH_STRINGS } from '../access/switch/strings';
import type { GUIDANCE_STRINGS } from '../access/guidance/strings';
import type { BOAT_STRINGS } from '../boat/strings';
import type { CREW_STRINGS } from '../crew/strings';
import type { MAP_STRINGS } from '../map/strings';
import type { NAVIGATOR_STRINGS } from '../navigator/strings';
import type { PLACES_STRINGS } from '../places/strings';
import type { USING_STRINGS } from '../using/strings';
import type { PILOT_STRINGS } from '../boat/pilot/strings';
import type { BOAT_SETTINGS_STRINGS } from '../boat/settings/strings';
import type { TRAVEL_STRINGS } from '../navigator/travel/strings';
import type { SETTINGS_STRINGS } from '../settings/strings';
import type { SOUND_STRINGS } from '../ui/sound/strings';
/** Every word that a visitor sees or hears. A word in braces is filled in. `lang` is the language's BCP 47 tag. */
export type Strings = typeof NAVIGATOR_STRINGS & typeof BOAT_STRINGS & typeof BOARD_STRINGS & typeof SWITCH_STRINGS & typeof MAP_STRINGS & typeof CREW_STRINGS & typeof PREFERENCES_STRINGS & typeof GUIDANCE_STRINGS & typeof SETTINGS_STRINGS & typeof PLACES_STRINGS & typeof USING_STRINGS & typeof TAP_STRINGS & typeof HEAD_STRINGS & typeof PILOT_STRINGS & typeof BOAT_SETTINGS_STRINGS & typeof SOUND_STRINGS & typeof TRAVEL_STRINGS;
