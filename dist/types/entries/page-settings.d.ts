import * as settings from '../settings/page-setting';
export type { Setting } from '../settings/page-setting';
/** Adds a saved row to the visitor's settings. Returns a function that removes it. */
export declare const registerSetting: typeof settings.registerSetting;
