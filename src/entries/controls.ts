// What the parts that have controls and words share: the navigator and the boat.
import { defineComponent } from '../aframe/define';
import { isTypoOf } from '../aframe/spelling';
import { ScreenPanels } from '../components/ui/screen-panels';
import { SolidSurface } from '../components/world/solid-surface';
import * as strings from '../core/strings';
import * as sources from '../input/registered-sources';
import * as announcements from '../ui/announce';
import { loadPart, ofRunningCopy } from './load';
import type { Strings } from './strings';

export type { Translator } from '../core/strings';
export type { InputSource } from '../input/intent';
export type { Strings } from './strings';

/**
 * The build puts here the names of the strings that other parts define, so that one translation serves them all. A small
 * script has no room for that. It has `*`, for any name that is no typo of its own, and the few that look like one.
 */
declare const ABSENT_STRINGS: string;

const absent = ABSENT_STRINGS.split(' ');
strings.expectStrings(
  (name, known) => absent.includes(name) || (absent.includes('*') && !known.some((own) => isTypoOf(name, own))),
);

loadPart(() => {
  defineComponent('solid-surface', SolidSurface);
  defineComponent('screen-panels', ScreenPanels);
});

/** Adds a device, which works every mode and menu, and with no navigator any `boat-helm`. Returns a function that removes it. */
export const registerInputSource = ofRunningCopy('registerInputSource', sources.registerInputSource);

/** Adds English words of the page's own, which `setStrings` can then replace. Returns the functions that read them. */
export const defineStrings = ofRunningCopy('defineStrings', strings.defineStrings);

/** Replaces any of the words that visitors see or hear, at any time. */
export const setStrings = ofRunningCopy('setStrings', (replacements: Partial<Strings>) =>
  strings.setStrings(replacements),
);

/** Shows a message, flat and in VR, and queues it for screen readers. One with a `topic` replaces the last on that topic. */
export const announce = ofRunningCopy('announce', announcements.announce);
