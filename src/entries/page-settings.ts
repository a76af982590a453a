// What the parts that have a settings panel share.
import * as settings from '../settings/page-setting';
import { ofRunningCopy } from './load';

export type { Setting } from '../settings/page-setting';

/** Adds a saved row to the visitor's settings. Returns a function that removes it. */
export const registerSetting = ofRunningCopy('registerSetting', settings.registerSetting);
