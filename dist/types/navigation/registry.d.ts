import type { OneHandedNavigator } from '../components/one-handed-navigator';
import type { Stick } from '../input/stick';
/** A part of a mode. It gets the component, the stick and the time that the frame counts for. */
export type ModeHook<Result = void> = (navigator: OneHandedNavigator, stick: Readonly<Stick>, seconds: number) => Result;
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
export declare const registeredModes: Map<string, NavigationMode>;
/** A mode's name as it is registered, however it was typed. */
export declare function modeKey(name: string): string;
export declare function registerNavigationMode(name: string, mode: NavigationMode): void;
