import { warn } from '../../core/warn';
import type { OneHandedNavigator } from '../../components/navigator/one-handed-navigator';
import type { Stick } from '../../input/stick';

/** A part of a mode. It gets the component, the stick and the time that the frame counts for. */
export type ModeHook<Result = void> = (
  navigator: OneHandedNavigator,
  stick: Readonly<Stick>,
  seconds: number,
) => Result;

/** One thing that the stick can do. */
export interface NavigationMode {
  /** Shown and announced when the mode is entered. */
  label: string;
  /** Tells the visitor what to do in this mode. `{stick}` becomes the way to work the stick on their device. */
  hint?: string;
  /** An SVG path, stroked on a 24 by 24 grid. */
  icon?: string;
  /** While this returns false, the mode is skipped. */
  available?: ModeHook<boolean>;
  /** Called when the mode becomes the current one. */
  enter?: ModeHook;
  /** Called in every frame while it is. A slow frame with several taps in it calls it for each. */
  tick?: ModeHook;
  /** Called when it stops being so. */
  exit?: ModeHook;
}

export const registeredModes = new Map<string, NavigationMode>();

/** A mode's name as it is registered, however it was typed. */
export function modeKey(name: string): string {
  return String(name).trim().toLowerCase();
}

export function registerNavigationMode(name: string, mode: NavigationMode): void {
  const key = modeKey(name);
  if (typeof name !== 'string' || !/^[^,;]+$/.test(key) || typeof mode?.label !== 'string') {
    warn(`registerNavigationMode("${name}") was ignored. Give it a name with no commas, and an object with a label.`);
  } else if (registeredModes.has(key)) {
    warn(`registerNavigationMode("${name}") was ignored, because that name is taken. Choose another.`);
  } else {
    registeredModes.set(key, mode);
  }
}
