import type { INPUT_STRINGS } from './strings';
/** Where a device keeps its stick, and each of `BUTTONS` (-1 if it is not known to have one). */
export interface Layout {
    /** The indexes of x axes. Where there are two, the one pushed farther is the stick. With none, it is dragged like a pinch. */
    sticks: number[];
    buttons: number[];
    names: (keyof typeof INPUT_STRINGS)[];
    /** Where else the first of `BUTTONS` may be. A hint never names these, since they may be placeholders. */
    unlisted?: number[];
    /** The button that makes a session's select events, if that is not the first. */
    select?: number;
}
/**
 * An XR controller's layout, or null for a bare hand. A browser may pad a gamepad with placeholders, and a controller
 * may have a `hand` too, so the profiles come first. A placeholder stays at 0, so an axis that has moved is a real one.
 */
export declare function xrLayout(source: XRInputSource, hasAxisMoved?: boolean): Layout | null;
/** One half of a standard gamepad. */
export declare function gamepadLayout({ id }: Gamepad, side: 'left' | 'right'): Layout;
