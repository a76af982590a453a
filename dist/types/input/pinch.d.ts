import { Vector3 } from 'three';
import type { Axes } from '../core/input-sum';
/** The drag that gives full deflection, in metres. */
export declare const FULL_DRAG = 0.1;
/** Pinch-and-drag as a stick, and two quick pinches as a button. Positions are in the tracking space. */
export declare class Pinch implements Axes {
    #private;
    forward: number;
    right: number;
    /** True while a pinch is held, tracked, and not busy with something else. */
    isStick: boolean;
    /** True in the frame in which a pinch begins. */
    hasBegun: boolean;
    /** How many quick second pinches began in this frame. */
    doubles: number;
    readonly start: Vector3;
    /** The way that the head faced when the pinch began, which is the stick's forward. */
    yaw: number;
    /** For gaze, which can only swing: up counts as forward. */
    isUpForward: boolean;
    get isDoubled(): boolean;
    /** The pinch has grabbed or clicked something, so it does nothing else. */
    claim(): void;
    /** Ends a pinch between frames, so that one that is held in the next is a new one. */
    letGo(): void;
    /** `position` is null while tracking is lost. `taps` is how many pinches have come and gone since the last frame. */
    update(isHeld: boolean, position: Vector3 | null, headYaw: number, seconds: number, taps?: number): void;
}
