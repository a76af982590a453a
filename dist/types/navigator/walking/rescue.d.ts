import { Vector3 } from 'three';
import type { Body } from './body';
/** Notices when the world has changed so that a body is under the ground or off it, and finds ground for it again. */
export declare class Rescue {
    #private;
    readonly body: Body;
    /** Set by the owner in a frame in which the visitor tries to walk, and gets nowhere. */
    isPushing: boolean;
    constructor(body: Body);
    /** The body has been put somewhere on purpose, so having no ground there is no accident. */
    excuse(): void;
    /** Call it in every frame, after the body's `survey`. */
    isNeeded(hasGround: boolean, seconds: number): boolean;
    /** Finds the nearest dry ground with room to stand, straight above or below the feet. */
    findGround(target: Vector3): boolean;
}
