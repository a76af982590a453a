import { BufferAttribute, BufferGeometry } from 'three';

/** Square rings about the camera, each with cells twice the size of the one inside it. */
export interface Grid {
  /** Metres, in the innermost. */
  cell: number;
  /** Cells from the middle to the edge of each. */
  reach: number;
  rings: number;
}

/** Within 20 m of the camera no cell is larger than 0.625 m, which the waves' curvature is budgeted for. */
export const GRIDS = {
  low: { cell: 0.625, reach: 40, rings: 4 },
  high: { cell: 0.3125, reach: 64, rings: 5 },
} satisfies Record<string, Grid>;

/** The sky is one triangle that covers the far plane. Its indices come last, so that a draw range can leave it out. */
const SKY_CORNERS = [-1, -1, 1, 3, -1, 1, -1, 3, 1];

/**
 * Each vertex of the water holds its column, its cell's size and its row; the shader places it. A ring has two
 * spare cells all round, since it moves in smaller steps than the hole that it fills.
 */
export function gridGeometry({ cell, reach, rings }: Grid): BufferGeometry {
  const positions = [...SKY_CORNERS];
  const indices: number[] = [];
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
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setIndex(indices.concat(0, 1, 2));
}
