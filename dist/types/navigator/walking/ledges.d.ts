import { Vector3 } from 'three';
import { Anchor } from '../../world/solids/anchor';
import type { Part } from '../../world/solids/part';
import type { Footing } from './footing';
/**
 * The ledges that a body has come down from. A drop may be deeper than a step is high, so without
 * a way back up them every pit would be a trap. Fences, which were never stood on, still hold.
 */
export declare class Ledges {
    #private;
    readonly footing: Footing;
    /** It is replaced, never changed, so another body can borrow it. */
    all: readonly Anchor[];
    constructor(footing: Footing);
    add(point: Vector3, part: Part): void;
    /** The step height with which to walk on in a level unit direction: more than usual just before one of the ledges. */
    stepHeightToward(foot: Vector3, direction: Vector3): number;
}
