import { Matrix4 } from 'three';
/** A transform to world space, with its inverse kept in step. */
export declare class Space {
    readonly matrix: Matrix4;
    readonly inverse: Matrix4;
    /** Takes on a new transform. Returns whether it differs from the old. */
    follow(source: Matrix4): boolean;
}
