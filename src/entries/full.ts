import { findAFrame } from '../core/entity';
import { warn } from '../core/warn';
import * as registry from '../navigator/modes/registry';
import * as strings from '../core/strings';

export type { Stick } from '../input/stick';
export type { ModeHook, NavigationMode } from '../navigator/modes/registry';
export type { Choices } from '../components/settings/choices';
export type { Strings } from '../core/strings';
export type * from './types';

declare const PACKAGE_VERSION: string;
declare const require: (path: string) => unknown;

const own = {
  version: PACKAGE_VERSION,
  registerNavigationMode: registry.registerNavigationMode,
  setStrings: strings.setStrings,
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
  return first ?? own;
}

const running = load();

/** The library's version. */
export const version = running.version;

/** Adds a mode, which joins a navigator's cycle where its `modes` lists it. Names are read in any letter case. */
export const registerNavigationMode = running.registerNavigationMode;

/** Replaces any of the words that visitors see or hear, at any time. */
export const setStrings = running.setStrings;
