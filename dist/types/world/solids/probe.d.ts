import { Box3, type Plane, Vector3 } from 'three';
import type { Part } from './part';
import type { SolidWorld } from './solid-world';
/** Casts rays among the parts in one region: `select` once, then `cast` as often as needed. */
export declare class Probe {
    #private;
    readonly world: SolidWorld;
    readonly region: Box3;
    readonly parts: Part[];
    count: number;
    /** An endless floor, hit only from above. */
    floor: Plane | null;
    /** A part that the asker is inside, and so must be able to get out of. */
    engulfing: Part | null;
    ignoresNavMeshes: boolean;
    /** The last hit. The part is null for the floor, and the normal faces the ray. */
    part: Part | null;
    readonly point: Vector3;
    readonly normal: Vector3;
    share: number;
    isBackFace: boolean;
    constructor(world: SolidWorld);
    /** Picks the parts that touch `region`. */
    select(includesBoats?: boolean): void;
    selectAlong(from: Vector3, to: Vector3): void;
    /** Leaves some of the selected parts out. */
    exclude(isExcluded: (part: Part) => boolean): void;
    /** Finds the first hit between two points. Triangles are solid from both sides. */
    cast(from: Vector3, to: Vector3): boolean;
    /** The selected part that a point is inside, if any. One that is drawn from within is a room, and does not count. */
    findEngulfing(point: Vector3): Part | null;
}
