import { findAFrame } from '../aframe/global';
import type { NavigationMode } from '../components/navigator/navigation-mode';
import * as strings from '../core/strings';
import { warn } from '../core/warn';
import * as sources from '../input/registered-sources';
import { registerMode } from '../navigator/modes/registry';
import * as settings from '../settings/page-setting';
import { ALL_STRINGS, type Strings } from './strings';

export type { ModeHook, NavigationMode } from '../components/navigator/navigation-mode';
export type { Translator } from '../core/strings';
export type { InputSource } from '../input/intent';
export type { Stick } from '../input/stick';
export type { Choices } from '../navigator/choices';
export type { Setting } from '../settings/page-setting';
export type { Strings } from './strings';
export type * from './types';

declare const PACKAGE_VERSION: string;
declare const require: (path: string) => unknown;

strings.defineStrings(ALL_STRINGS);

const own = {
  version: PACKAGE_VERSION,
  registerNavigationMode: (name: string, mode: NavigationMode) => registerMode(name, mode),
  registerInputSource: sources.registerInputSource,
  registerSetting: settings.registerSetting,
  defineStrings: strings.defineStrings,
  setStrings: (replacements: Partial<Strings>) => strings.setStrings(replacements),
};

/** Registers everything, and returns the exports of whichever copy of the library is the one running. */
function load(): typeof own {
  const aframe = findAFrame();
  const first = aframe?.systems.singlehanded?.prototype.exports as typeof own | undefined;
  if (first) {
    warn('it is loaded twice, and the second copy does nothing. Remove one of its script tags or imports.');
  } else if (aframe) {
    // Not an import: these modules need A-Frame's three.js as soon as they are evaluated.
    require('./register');
    Object.assign(aframe.systems.singlehanded?.prototype ?? {}, { exports: own });
  } else if (typeof document !== 'undefined') {
    warn("it was loaded before A-Frame, so nothing is registered. Put A-Frame's script tag or import first.");
  }
  // An earlier release has fewer of them.
  return { ...own, ...first };
}

const running = load();

/** The library's version. */
export const version = running.version;

/** Adds a mode, which joins a navigator's cycle where its `modes` lists it. Names are read in any letter case. Returns a function that removes it. */
export const registerNavigationMode = running.registerNavigationMode;

/** Adds a device, which works every mode and menu, and with no navigator any `boat-helm`. Returns a function that removes it. */
export const registerInputSource = running.registerInputSource;

/** Adds a saved row to the visitor's settings. Returns a function that removes it. */
export const registerSetting = running.registerSetting;

/** Adds English words of the page's own, which `setStrings` can then replace. Returns the functions that read them. */
export const defineStrings = running.defineStrings;

/** Replaces any of the words that visitors see or hear, at any time. */
export const setStrings = running.setStrings;
