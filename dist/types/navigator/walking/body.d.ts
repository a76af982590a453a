import { Vector3 } from 'three';
import type { Part } from '../../world/solids/part';
import type { SolidWorld } from '../../world/solids/solid-world';
import { type Build, Footing } from './footing';
import { Ledges } from './ledges';
/** An upright body that walks among solids. It is never pushed: what is already too close only stops it coming closer. */
export declare class Body {
    #private;
    readonly world: SolidWorld;
    readonly foot: Vector3;
    /** Whether it has ground, and which part: null for the endless floor. */
    isGrounded: boolean;
    ground: Part | null;
    /** The height gained on steps and lost at drops, as opposed to slopes, since someone last zeroed it. */
    stepped: number;
    /** In world metres: its height when upright, and how far it has to stoop here. */
    height: number;
    stoop: number;
    /** Whether something passes through it that is too low to stoop under. */
    isCramped: boolean;
    /** What last cut a walk short. */
    blockedBy: 'wall' | 'edge' | 'water' | 'zone';
    /** The level unit direction of the last walk. */
    readonly heading: Vector3;
    readonly footing: Footing;
    readonly ledges: Ledges;
    constructor(world: SolidWorld);
    /** `unit` is the length of one of the visitor's metres in the world. */
    size(build: Build, unit: number): void;
    /** Looks around: how much headroom there is, and whether a solid has closed over the body. */
    survey(): void;
    /** Stands on the ground within a step above or a drop below, if there is any. Call `survey` first. */
    land(): boolean;
    /** Lets the body climb back to a spot that it has just left, if that is no more than a drop above. */
    keepWayBack(point: Vector3, part: Part | null): void;
    /** Walks by a level offset as far as walls and ground allow. Returns whether it went the whole way. */
    walk(offset: Vector3): boolean;
    /** Whether the body could stand at a point's x and z, from about its height. If so, `footing` has the stance. */
    canStandAt(point: Vector3): boolean;
}
