/** A rectangle on the plan, in the boat's space. */
export interface Plan {
    length: number;
    width: number;
    centreX: number;
    centreZ: number;
}
/** Cells over a rectangle: columns from port to starboard, and rows from the bow aft. */
export declare class PlanGrid {
    readonly columns: number;
    readonly rows: number;
    readonly minX: number;
    readonly minZ: number;
    readonly cellX: number;
    readonly cellZ: number;
    constructor({ length, width, centreX, centreZ }: Plan, columns: number, rows: number);
    /** The height of the lowest surface over the middle of each cell, or Infinity. Those under `floor` are left out. */
    underside(triangles: Float32Array, floor?: number): Float32Array;
    /** Cuts the triangles along the middle of each row, and visits each cut. Its ends are counted in columns, port first. */
    slice(triangles: Float32Array, visit: (row: number, from: number, fromY: number, to: number, toY: number) => void): void;
}
