import type { Vector3 } from 'three';
import type { Part } from './part';
import { PartList } from './part-list';
/** Somewhere that visitors are kept out of. */
export interface Zone {
    /** How far outside it a body with its feet at a point is, on the level. Negative inside. */
    clearance(foot: Vector3, height: number): number;
}
/** Every solid part in a scene. Boats meet each other as hulls, so their parts are listed apart. */
export declare class SolidWorld {
    readonly clock: {
        readonly halfFrames: number;
    };
    readonly ashore: PartList;
    readonly afloat: PartList;
    readonly zones: Zone[];
    constructor(clock: {
        readonly halfFrames: number;
    });
    get isEmpty(): boolean;
    listOf(part: Part): PartList;
}
