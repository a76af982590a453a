import type { Stick } from '../../input/stick';
export type Hook<Navigator, Result = void> = (navigator: Navigator, stick: Readonly<Stick>, seconds: number) => Result;
/** One thing that the stick can do. `Navigator` is as much of the component as the mode needs. */
export interface Mode<Navigator = never> {
    /** Shown and announced when the mode is entered. */
    label: string;
    /** Tells the visitor what to do in this mode. `{stick}` becomes the way to work the stick on their device. */
    hint?: string;
    /** An SVG path, stroked on a 24 by 24 grid. */
    icon?: string;
    /** The mode works the helm of the boat that the visitor is aboard. It takes that helm, and ticks before boats move. */
    steers?: boolean;
    /** The mode works a menu. Both hands work in it with a moderate dead zone, and the visitor cannot switch it off. */
    isMenu?: boolean;
    /** While this returns false, the mode is skipped. */
    available?: Hook<Navigator, boolean>;
    /** Called when the mode becomes the current one. */
    enter?: Hook<Navigator>;
    /** Called in every frame while it is. A slow frame with several taps in it calls it for each. */
    tick?: Hook<Navigator>;
    /** Called when it stops being so. */
    exit?: Hook<Navigator>;
}
export declare const registeredModes: Map<string, Mode<never>>;
/** A mode's name as it is registered, however it was typed. */
export declare function modeKey(name: string): string;
/** Returns what takes the mode away again. */
export declare function registerMode<Navigator>(name: string, mode: Mode<Navigator>): () => void;
