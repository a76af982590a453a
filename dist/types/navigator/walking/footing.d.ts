import { Vector3 } from 'three';
import { GroundFinder } from '../../world/solids/ground-finder';
import type { Part } from '../../world/solids/part';
import { WaterFinder } from '../../world/water/water-finder';
export interface Build {
    radius: number;
    stepHeight: number;
    maxDrop: number;
    maxSlope: number;
}
/** Answers "could a body stand here?", with no effect on the body. Lengths are in world metres. */
export declare class Footing extends GroundFinder {
    #private;
    radius: number;
    /** The headroom that the body needs. */
    height: number;
    /** The least upward share that the ground's normal may have, and the rise per metre of that slope. */
    flattest: number;
    steepestRise: number;
    readonly waters: WaterFinder;
    /** Parts that are taken not to be there, as a door is by a search that expects it to open. */
    ignored: ((part: Part) => boolean) | undefined;
    /** `unit` is the length of one of the visitor's metres in the world. */
    size(build: Build, unit: number): void;
    /** What a visitor carries is not in their way, and cannot be stood on. */
    select(): void;
    /** Selects whatever a body at this point could meet within a stride. */
    selectAround({ x, y, z }: Vector3): void;
    /** The top of a one-sided ceiling is not drawn, so it is not ground. All of a nav mesh is, by its author's word. */
    get isHitGround(): boolean;
    /** Finds ground, with headroom, for feet that are now at the height of `foot` to stand at its x and z. */
    findGround(foot: Vector3): boolean;
    /** Whether feet at a point would be too deep to wade. A deck may lie below the water, and still be dry. */
    isOutOfDepth(foot: Vector3, ground: Part | null): boolean;
    /** Whether a point is in higher water than feet are, as it is past the side of a lake that has no bank. */
    isInHigherWater(point: Vector3, foot: Vector3): boolean;
    /** Whether a no-go zone keeps feet from a point. Feet that walk `from` within a zone, or away from it, are free to. */
    isInZone(foot: Vector3, from?: Vector3): boolean;
    /** Whether there is ground within a gap's width, in a level unit direction. */
    hasGroundToward(foot: Vector3, direction: Vector3): boolean;
    /** The same in any direction, as for feet that are just over an edge. */
    hasGroundBeside(foot: Vector3): boolean;
    /** A nav mesh marks ground, and is not a ceiling to what lies under it. */
    castAtBarriers(start: Vector3, end: Vector3): boolean;
}
