// What every part exports.
import { ofRunningCopy } from './load';

export type * from './types';

declare const PACKAGE_VERSION: string;

/** The library's version. */
export const version = ofRunningCopy('version', PACKAGE_VERSION);
