import { Vector3 } from 'three';
import type { Part } from '../../world/solids/part';
import type { Body } from '../walking/body';
/** A thrown arc: origin + direction t, less droop t² in height. Everything is in world space. */
export declare class Arc {
    #private;
    readonly origin: Vector3;
    readonly direction: Vector3;
    /** True for a ray that does not droop. It reaches whatever a throw could. */
    isStraight: boolean;
    droop: number;
    /** The t at which the arc ends. */
    length: number;
    /** The farthest that it should reach on level ground, at the best angle. */
    range: number;
    /** Where it ends, whether that is on something, and whether a visitor could stand there. */
    readonly end: Vector3;
    readonly normal: Vector3;
    hasLanded: boolean;
    isValid: boolean;
    /** Whether a solid stands between the eye and an end that is not valid. */
    isOutOfSight: boolean;
    /** Null for the endless floor. */
    ground: Part | null;
    /** Follows the arc from its origin. `eye` is where the body has its head. */
    trace(body: Body, eye: Vector3): void;
}
