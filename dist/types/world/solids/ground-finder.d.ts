import { Vector3 } from 'three';
import type { Part } from './part';
import { Probe } from './probe';
/** The lines, evenly spread round the compass, along which a gap is measured. */
export declare const LINES = 8;
/** Heights within this many metres are level, and edges within a tenth of it are one. */
export declare const LEVEL = 0.01;
/** Ground that has been found some way off. */
export declare class Foothold {
    readonly point: Vector3;
    part: Part | null;
    distance: number;
}
/**
 * Finds what would hold something up at a point: the ground straight below, or the two sides of a gap.
 * Rays at fixed spacings would miss thin bars, so they go just past each edge of the triangles nearby.
 */
export declare class GroundFinder extends Probe {
    #private;
    /** How far above and below the point to look, in world metres like the rest. */
    stepHeight: number;
    maxDrop: number;
    /** The widest that are bridged: a gap, a hole with ground all round it, and either with a bottom within a step. */
    widestGap: number;
    widestHole: number;
    widestDip: number;
    /** How far the point is from the last ground, on the level. It tells a slope from a step down. */
    run: number;
    /** What `findGround` found. The support is null for the endless floor. */
    readonly stance: Vector3;
    support: Part | null;
    /** False if the stance bridges a gap, or something too steep to stand on. */
    isStanceDirect: boolean;
    /** Whether the last hit is ground. */
    get isHitGround(): boolean;
    /** Finds ground at the x and z of `point`, from a step above it to a drop below. */
    findGround(point: Vector3): boolean;
    castDown(point: Vector3): boolean;
    /** Finds the nearest ground that `accept` takes, within `reach` along a level unit `direction`, and not behind a wall. */
    findAlong(start: Vector3, direction: Vector3, reach: number, accept: () => boolean, found: Foothold): boolean;
}
/** The direction of one of the `LINES`. The next so many point the other way. */
export declare function alongLine(line: number, target: Vector3): Vector3;
