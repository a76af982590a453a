import { type Plan } from './plan-grid';
/** A hull's extent, in the boat's own space. `bottom` is the keel's, and `top` the masthead's. */
export interface Hull extends Plan {
    bottom: number;
    top: number;
}
export interface MeasuredHull extends Hull {
    /** Whatever starts above this height is rigging or roof. */
    overhead: number;
}
/** Finds the hull among a boat's triangles: what lies about the waterline, without its sails, spars and oars. */
export declare function measureHull(triangles: Float32Array): MeasuredHull;
