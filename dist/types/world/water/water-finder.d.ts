import { Vector3 } from 'three';
import type { SolidWorld } from '../solids/solid-world';
import type { Water } from './water';
/**
 * Finds the water that a point is in or over. A lake's outline is only a rectangle, so the solids say where it really
 * is: not under its bed, and not outside its banks. An endless sea is everywhere, and costs no rays.
 */
export declare class WaterFinder {
    #private;
    /** The owner keeps it current. */
    all: readonly Water[];
    constructor(world: SolidWorld);
    /** The highest, and of equals the newest. Those no higher than `trusted` are taken at their outlines. */
    at(point: Vector3, trusted?: number): Water | null;
    /** The height of still water, for asking how deep a point is. A point that is above every water costs no rays. */
    levelAt(point: Vector3): number;
    reaches(water: Water, point: Vector3): boolean;
}
