import type { Vector3 } from 'three';
import type { Scene } from '../../core/entity';
import { Role } from '../../core/role';
/** A place or a velocity on the plan, in world space. */
export interface OnPlan {
    readonly x: number;
    readonly z: number;
}
/** A turned rectangle about a place. Either half may be Infinity. */
export interface Rectangle extends OnPlan {
    /** The unit vector along its width. */
    readonly acrossX: number;
    readonly acrossZ: number;
    readonly halfWidth: number;
    readonly halfLength: number;
}
/** What the rest of the library knows of a sea or a lake. Everything is in world space, for the frame being drawn. */
export interface Water {
    /** The mean height. */
    readonly level: number;
    /** No crest is higher above the mean than this, and no trough deeper. */
    readonly swell: number;
    /** In m/s. */
    readonly current: OnPlan;
    /** Its outline. */
    readonly basin: Rectangle;
    readonly isEndless: boolean;
    /** Whether its outline holds a place. */
    holds(place: OnPlan): boolean;
    heightAt(x: number, z: number): number;
    normalAt(x: number, z: number, target: Vector3): Vector3;
}
export declare const WATERS: Role<Water>;
/** The highest of some waters that holds a place, and of equals the newest. */
export declare function highestAt<Kind extends Water>(waters: readonly Kind[], place: OnPlan): Kind | null;
/** The water that a thing at a place floats on. */
export declare function waterAt(scene: Scene, place: OnPlan): Water | null;
