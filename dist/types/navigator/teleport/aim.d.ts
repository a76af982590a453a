import { Matrix4, Vector3 } from 'three';
import type { Scope } from '../../core/scope';
import type { Walker } from '../walking/walker';
import { Arc } from './arc';
/** Aims a walker's teleport arc, shows it, and holds the landing point while the view fades. */
export declare class Aim {
    #private;
    readonly scope: Scope;
    readonly walker: Walker;
    readonly arc: Arc;
    /** For an arc that follows the view: its swing to the right in degrees, and the side that it is drawn from (1 is right). */
    swing: number;
    side: number;
    /** The turn to the right that the landing makes, in degrees, if the marker has an arrow. */
    turn: number | undefined;
    /** The way that the arrow last pointed, in degrees clockwise from -Z. */
    heading: number | undefined;
    constructor(scope: Scope, walker: Walker);
    /** `ray` is the hand's pose in world space, or null to follow the view. A gaze already points at its target, so it goes straight. */
    point(ray: Matrix4 | null, isGaze: boolean): void;
    /** Keeps the target, on whatever deck it lies, until the view has faded out. */
    holdTarget(): void;
    /** The held target, once, when its time has come. */
    takeDueTarget(seconds: number): Vector3 | null;
    /** An arc lasts only as long as it is aimed in every frame. */
    endFrame(): void;
    drop(): void;
}
