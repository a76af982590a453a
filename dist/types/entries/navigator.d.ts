import type { NavigationMode } from '../components/navigator/navigation-mode';
import * as settings from '../settings/page-setting';
export * from './common';
export * from './controls';
export type { ModeHook, NavigationMode } from '../components/navigator/navigation-mode';
export type { Stick } from '../input/stick';
export type { Choices } from '../navigator/choices';
export type { Setting } from '../settings/page-setting';
/** Adds a mode, which joins a navigator's cycle where its `modes` lists it. Names are read in any letter case. Returns a function that removes it. */
export declare const registerNavigationMode: (name: string, mode: NavigationMode) => () => void;
/** Adds a saved row to the visitor's settings. Returns a function that removes it. */
export declare const registerSetting: typeof settings.registerSetting;
