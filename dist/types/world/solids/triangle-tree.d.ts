import { type Box3, type Plane, Vector3 } from 'three';
/** Floats in a triangle, and in a node's bounds. */
export declare const TRIANGLE = 9;
export declare const BOUNDS = 6;
/** Each node links to the node after its subtree, its first triangle, and the end of its triangles (0 unless a leaf). */
export declare const LINKS = 3;
/** A line segment, and the nearest hit on it so far. */
export declare class Segment {
    readonly from: Vector3;
    readonly to: Vector3;
    /** How far along the hit is, from 0 to 1. Only nearer hits replace it. */
    share: number;
    /** The front normal of the triangle hit, not of unit length. */
    readonly normal: Vector3;
    isBackFace: boolean;
    skipsBackFaces: boolean;
}
/** The offsets in `triangles` that the last `collect` found. Only the first so many are current. */
export declare const collected: number[];
/**
 * A geometry's BVH, flattened in depth-first order. three-mesh-bvh builds it, but its own
 * queries allocate on every call, so the walking is done here.
 */
export declare class TriangleTree {
    #private;
    readonly triangles: Float32Array;
    readonly bounds: Float32Array;
    readonly links: Uint32Array;
    constructor(triangles: Float32Array, bounds: Float32Array, links: Uint32Array);
    /** Returns whether it found a nearer hit. */
    cast(segment: Segment): boolean;
    /** Fills `collected` with the triangles that may touch a box, and a plane if there is one. Returns their number. */
    collect({ min, max }: Box3, plane?: Plane): number;
}
