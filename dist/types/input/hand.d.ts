import type { Matrix4 } from 'three';
import type { Axes } from '../core/input-sum';
import type { Layout } from './layouts';
import { Pinch } from './pinch';
export declare const BUTTONS: readonly ["primary", "secondary", "trigger", "grip", "thumbstick"];
export type ButtonName = (typeof BUTTONS)[number];
export type Side = 'left' | 'right';
/** Buttons travel as bits, in the order of `BUTTONS`. */
export declare const PRIMARY = 1;
export declare const TRIGGER = 4;
export declare function maskOf(names: readonly ButtonName[]): number;
/** Whatever one hand holds, or the bare hand, as the same stick and buttons. */
export declare class Hand implements Axes {
    #private;
    readonly handedness: Side | 'none';
    readonly kind: 'xr' | 'gamepad';
    forward: number;
    right: number;
    /** The buttons that are held, and those that went down in this frame. */
    down: number;
    pressed: number;
    /** Those whose press has used something, and so sounds no horn. */
    spent: number;
    isPresent: boolean;
    /** True for gaze and pinch, whose source is there only during each pinch. */
    isTransient: boolean;
    source: XRInputSource | null;
    gamepad: Gamepad | null;
    /** Null for a bare hand. */
    layout: Layout | null;
    readonly pinch: Pinch;
    /** For a source that points with the eyes or the head: its ray, in the tracking space. */
    gaze: Matrix4 | null;
    /** What a controller is already doing when it appears does not count. */
    isNew: boolean;
    readonly side: Side;
    constructor(handedness: Side | 'none', kind: 'xr' | 'gamepad');
    /** The buttons asked for, with any others that are the same physical button. With none of them there, the primary. */
    resolve(mask: number): number;
    /** How often one of these buttons was pressed in this frame. */
    countPresses(mask: number): number;
    /** Says how often the button at an index of the gamepad has been pressed, where events know better than polling. */
    setPresses(index: number, count: number): void;
    readGamepad(gamepad: Gamepad, { sticks, buttons, unlisted }: Layout): void;
    readPinch(): void;
    /** Lets go of the stick and the buttons. */
    rest(): void;
    /** Forgets the device, which has gone. */
    release(): void;
    pulse(strength: number): void;
    /** `bit` is the index in `BUTTONS`. */
    press(bit: number, count: number): void;
}
export * from './layouts';
