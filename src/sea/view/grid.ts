import { BufferAttribute, BufferGeometry } from 'three';

/** Square rings about the camera, each with cells twice the size of the one inside it. */
export interface Grid {
  /** Metres, in the innermost. */
  cell: number;
  /** Cells from the middle to the edge of each. */
  reach: number;
  rings: number;
  /** How many veils fade what is in the water: level ones under a clear surface, or upright ones before a sunken eye. */
  veils: number;
}

/** Within 20 m of the camera no cell is larger than 0.625 m, which the waves' curvature is budgeted for. */
export const GRIDS = {
  low: { cell: 0.625, reach: 40, rings: 4, veils: 8 },
  high: { cell: 0.3125, reach: 64, rings: 5, veils: 16 },
} satisfies Record<string, Grid>;

/** The sky is one triangle that covers the far plane. */
const SKY_CORNERS = [-1, -1, 1, 3, -1, 1, -1, 3, 1];

/**
 * Each vertex of the water holds its column, its cell's size and its row; the shader places it. A ring has two
 * spare cells all round, since it moves in smaller steps than the hole that it fills.
 * A veil's vertex holds its corner, and in place of a size minus the veil's number: the upright ones follow the level ones.
 * The indices are of the level veils, the water, the sky and the upright veils, so that one draw range can choose.
 */
export function gridGeometry({ cell, reach, rings, veils }: Grid): BufferGeometry {
  const positions = [...SKY_CORNERS];
  const indices: number[] = [];
  const addVeils = (first: number) => {
    // The farthest first, since they are blended.
    for (let veil = first + veils; veil > first; veil--) {
      const at = positions.push(-1, -veil, -1, 1, -veil, -1, -1, -veil, 1, 1, -veil, 1) / 3 - 4;
      indices.push(at, at + 2, at + 1, at + 1, at + 2, at + 3);
    }
  };
  addVeils(0);
  const edge = reach + 2;
  const stride = 2 * edge + 1;
  const isInHole = (line: number) => line >= -reach / 2 && line < reach / 2;
  for (let ring = 0; ring < rings; ring++) {
    for (let row = -edge; row <= edge; row++) {
      for (let column = -edge; column <= edge; column++) {
        const at = positions.push(column, cell * 2 ** ring, row) / 3 - 1;
        if (row === edge || column === edge || (ring && isInHole(row) && isInHole(column))) continue;
        indices.push(at, at + stride, at + 1, at + 1, at + stride, at + stride + 1);
      }
    }
  }
  indices.push(0, 1, 2);
  addVeils(veils);
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setIndex(indices);
}
