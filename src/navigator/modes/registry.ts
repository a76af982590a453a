import type { Scene } from '../../core/entity';
import { warn } from '../../core/warn';
import type { Stick } from '../../input/stick';

export type Hook<Navigator, Result = void> = (navigator: Navigator, stick: Readonly<Stick>, seconds: number) => Result;

/** One thing that the stick can do. `Navigator` is as much of the component as the mode needs. */
export interface Mode<Navigator = never> {
  /** Shown and announced when the mode is entered. */
  label: string;
  /** Tells the visitor what to do in this mode. `{stick}` becomes the way to work the stick on their device. */
  hint?: string;
  /** @internal In place of `hint`: advice that is left out once a visitor with little room has tried the mode. */
  guide?(stick: string, isAtKeys: boolean): string;
  /** An SVG path, stroked on a 24 by 24 grid. */
  icon?: string;
  /** The mode works the helm of the boat that the visitor is aboard. It takes that helm, and ticks before boats move. */
  steers?: boolean;
  /** The mode works a menu. Both hands work in it with a moderate dead zone, and the visitor cannot switch it off. */
  isMenu?: boolean;
  /** @internal For our optional modes: whether the scene has anything for it. An author's mode of the same name replaces it. */
  isInUse?(scene: Scene): boolean;
  /** While this returns false, the mode is skipped. */
  available?: Hook<Navigator, boolean>;
  /** Called when the mode becomes the current one. */
  enter?: Hook<Navigator>;
  /** Called in every frame while it is. A slow frame with several taps in it calls it for each. */
  tick?: Hook<Navigator>;
  /** Called when it stops being so. */
  exit?: Hook<Navigator>;
}

export const registeredModes = new Map<string, Mode>();

/** A mode's name as it is registered, however it was typed. */
export function modeKey(name: string): string {
  return String(name).trim().toLowerCase();
}

/** Returns what takes the mode away again. */
export function registerMode<Navigator>(name: string, mode: Mode<Navigator>): () => void {
  const key = modeKey(name);
  if (typeof name !== 'string' || !/^[^,;]+$/.test(key) || typeof mode?.label !== 'string') {
    warn(`registerNavigationMode("${name}") was ignored. Give it a name with no commas, and an object with a label.`);
  } else if (registeredModes.has(key) && mode.isInUse) {
    // The author's came first.
  } else if (registeredModes.has(key) && !registeredModes.get(key)?.isInUse) {
    warn(`registerNavigationMode("${name}") was ignored, because that name is taken. Choose another.`);
  } else {
    registeredModes.set(key, mode);
    return () => void (registeredModes.get(key) === mode && registeredModes.delete(key));
  }
  return () => undefined;
}
