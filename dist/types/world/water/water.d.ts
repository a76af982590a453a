import type { Vector3 } from 'three';
import type { Scene } from '../../core/entity';
import { Role } from '../../core/role';
/** What the rest of the library knows of a sea. Everything is in world space, for the frame being drawn. */
export interface Water {
    /** The mean height. */
    readonly level: number;
    /** No crest is higher above the mean than this, and no trough deeper. */
    readonly swell: number;
    heightAt(x: number, z: number): number;
    normalAt(x: number, z: number, target: Vector3): Vector3;
}
export declare const WATERS: Role<Water>;
/** The water that things float on, which is the newest. */
export declare function waterOf(scene: Scene): Water | null;
