import { TRIANGLE } from '../solids/triangle-tree';

/** A rectangle on the plan, in the boat's space. */
export interface Plan {
  length: number;
  width: number;
  centreX: number;
  centreZ: number;
}

/** Cells over a rectangle: columns from port to starboard, and rows from the bow aft. */
export class PlanGrid {
  readonly minX: number;
  readonly minZ: number;
  readonly cellX: number;
  readonly cellZ: number;

  constructor(
    { length, width, centreX, centreZ }: Plan,
    readonly columns: number,
    readonly rows: number,
  ) {
    this.minX = centreX - width / 2;
    this.minZ = centreZ - length / 2;
    this.cellX = width / columns;
    this.cellZ = length / rows;
  }

  /** The height of the lowest surface over the middle of each cell, or Infinity. Those under `floor` are left out. */
  underside(triangles: Float32Array, floor = -Infinity): Float32Array {
    const { columns } = this;
    const heights = new Float32Array(columns * this.rows).fill(Infinity);
    this.slice(triangles, (row, from, fromY, to, toY) => {
      for (let column = Math.max(Math.ceil(from), 0); column <= to && column < columns; column++) {
        const y = fromY + (toY - fromY) * ((column - from) / (to - from) || 0);
        if (y >= floor && y < heights[row * columns + column]) heights[row * columns + column] = y;
      }
    });
    return heights;
  }

  /** Cuts the triangles along the middle of each row, and visits each cut. Its ends are counted in columns, port first. */
  slice(
    triangles: Float32Array,
    visit: (row: number, from: number, fromY: number, to: number, toY: number) => void,
  ): void {
    const rowOf = (at: number) => (triangles[at + 2] - this.minZ) / this.cellZ - 0.5;
    for (let at = 0; at < triangles.length; at += TRIANGLE) {
      const first = Math.max(Math.ceil(Math.min(rowOf(at), rowOf(at + 3), rowOf(at + 6))), 0);
      const last = Math.min(Math.max(rowOf(at), rowOf(at + 3), rowOf(at + 6)), this.rows - 1);
      for (let row = first; row <= last; row++) {
        let from = Infinity,
          to = -Infinity,
          fromY = 0,
          toY = 0;
        for (let side = 0; side < 3; side++) {
          const a = at + 3 * side,
            b = at + 3 * ((side + 1) % 3);
          const share = (row - rowOf(a)) / (rowOf(b) - rowOf(a));
          if (!(share >= 0 && share <= 1)) continue;
          const column = (triangles[a] + (triangles[b] - triangles[a]) * share - this.minX) / this.cellX - 0.5;
          const y = triangles[a + 1] + (triangles[b + 1] - triangles[a + 1]) * share;
          // An upright face is cut in an upright line, which runs from its foot to its top.
          if (column < from || (column === from && y < fromY)) {
            from = column;
            fromY = y;
          }
          if (column > to || (column === to && y > toY)) {
            to = column;
            toY = y;
          }
        }
        if (from <= to) visit(row, from, fromY, to, toY);
      }
    }
  }
}
