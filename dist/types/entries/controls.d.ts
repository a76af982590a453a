import * as strings from '../core/strings';
import * as sources from '../input/registered-sources';
import * as announcements from '../ui/announce';
import type { Strings } from './strings';
export type { Translator } from '../core/strings';
export type { InputSource } from '../input/intent';
export type { Strings } from './strings';
/** Adds a device, which works every mode and menu, and with no navigator any `boat-helm`. Returns a function that removes it. */
export declare const registerInputSource: typeof sources.registerInputSource;
/** Adds English words of the page's own, which `setStrings` can then replace. Returns the functions that read them. */
export declare const defineStrings: typeof strings.defineStrings;
/** Replaces any of the words that visitors see or hear, at any time. */
export declare const setStrings: (replacements: Partial<Strings>) => void;
/** Shows a message, flat and in VR, and queues it for screen readers. One with a `topic` replaces the last on that topic. */
export declare const announce: typeof announcements.announce;
