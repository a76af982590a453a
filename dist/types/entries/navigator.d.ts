import type { NavigationMode } from '../components/navigator/navigation-mode';
export * from './common';
export * from './controls';
export * from './page-settings';
export type { ModeHook, NavigationMode } from '../components/navigator/navigation-mode';
export type { Stick } from '../input/stick';
export type { Choices } from '../navigator/choices';
/** Adds a mode, which joins a navigator's cycle where its `modes` lists it. Names are read in any letter case. Returns a function that removes it. */
export declare const registerNavigationMode: (name: string, mode: NavigationMode) => () => void;
