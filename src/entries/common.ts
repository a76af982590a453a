// What every part exports.
import * as strings from '../core/strings';
import { ofRunningCopy } from './load';
import { ALL_STRINGS, type Strings } from './strings';

export type { Translator } from '../core/strings';
export type { Strings } from './strings';
export type * from './types';

declare const PACKAGE_VERSION: string;

strings.defineStrings(ALL_STRINGS);

/** The library's version. */
export const version = ofRunningCopy('version', PACKAGE_VERSION);

/** Adds English words of the page's own, which `setStrings` can then replace. Returns the functions that read them. */
export const defineStrings = ofRunningCopy('defineStrings', strings.defineStrings);

/** Replaces any of the words that visitors see or hear, at any time. */
export const setStrings = ofRunningCopy('setStrings', (replacements: Partial<Strings>) =>
  strings.setStrings(replacements),
);
