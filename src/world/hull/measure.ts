import { Box3 } from 'three';
import { type Plan, PlanGrid } from './plan-grid';

/** A hull's extent, in the boat's own space. `bottom` is the keel's, and `top` the masthead's. */
export interface Hull extends Plan {
  bottom: number;
  top: number;
}

export interface MeasuredHull extends Hull {
  /** Whatever starts above this height is rigging or roof. */
  overhead: number;
}

const CELLS = 64;
/** A fin keel or a rudder takes up less of the plan than this share. */
const KEEL_SHARE = 0.15;
/** Heights, as shares of the root of the hull's area: that of its sides, and of "about the waterline". */
const SIDES = 0.45;
const WASH = 0.1;
/** An oar or a boom is narrower than this share of the hull. */
const SPAR_SHARE = 0.2;
/** A bow or a bilge that has narrowed that far ends within this share of the hull. */
const TAPER_SHARE = 0.15;

/** The longest unbroken run of cells, from `first` to `last`, that pass a test. */
function longestRun(first: number, last: number, passes: (cell: number) => boolean): number {
  let longest = 0;
  for (let cell = first, run = 0; cell <= last; cell++) longest = Math.max(longest, (run = passes(cell) ? run + 1 : 0));
  return longest;
}

/**
 * The first and last of a grid's lines that cross the hull, from each line's longest run of wet cells, and of cells
 * under the rigging. It starts with what is broad in the water, and follows the sides outward as they flare.
 */
function findEnds(wet: number[], low: number[]): number[] {
  const broad = SPAR_SHARE * Math.max(...wet);
  const lines = wet.flatMap((run, line) => (run >= broad ? line : []));
  const ends = [lines[0], lines[lines.length - 1]].map((end, side) => {
    while (low[end + 2 * side - 1] >= broad) end += 2 * side - 1;
    return end;
  });
  const taper = Math.ceil(TAPER_SHARE * (ends[1] - ends[0] + 1));
  return ends.map((end, side) => {
    const outward = 2 * side - 1;
    // Where a bowsprit carries on from the bow, what is wet still ends at the stem.
    for (const runs of [low, wet]) {
      let tip = end;
      for (let step = 1; step <= taper + 2; step++) if (runs[end + step * outward]) tip = end + step * outward;
      if (Math.abs(tip - end) <= taper) return tip;
    }
    return end;
  });
}

/** Turns two lines of the grid into the outermost corners in or next to them, which are exact for a straight side. */
function sharpen(triangles: Float32Array, axis: number, ends: number[], min: number, cell: number, overhead: number) {
  return ends.map((end, side) => {
    const outward = 2 * side - 1;
    let farthest = -Infinity;
    for (let at = 0; at < triangles.length; at += 3) {
      const beyond = ((triangles[at + axis] - min) / cell - end - 0.5) * outward;
      if (beyond >= -0.5 && beyond <= 1 && triangles[at + 1] <= overhead) farthest = Math.max(farthest, beyond);
    }
    return min + (end + 0.5 + (Number.isFinite(farthest) ? farthest : 0.5) * outward) * cell;
  });
}

/** The heights up to which an underside is in or about the water, and is the hull's at all. */
function findLevels(underside: Float32Array, cellArea: number): { wash: number; overhead: number } {
  const heights = underside.filter(Number.isFinite).sort();
  let count = Math.ceil(KEEL_SHARE * heights.length);
  const bilge = heights[count - 1];
  for (; ; count++) {
    const size = Math.sqrt(count * cellArea);
    // A model with its keel at y = 0, or above, has its waterline somewhere higher.
    const wash = Math.max(bilge, 0) + WASH * size;
    const overhead = Math.max(bilge + SIDES * size, wash);
    if (!(heights[count] <= overhead)) return { wash, overhead };
  }
}

function planBetween([minX, maxX]: number[], [minZ, maxZ]: number[]): Plan {
  return { length: maxZ - minZ, width: maxX - minX, centreX: (minX + maxX) / 2, centreZ: (minZ + maxZ) / 2 };
}

/** Finds the hull among a boat's triangles: what lies about the waterline, without its sails, spars and oars. */
export function measureHull(triangles: Float32Array): MeasuredHull {
  const { min, max } = new Box3().setFromArray(triangles);
  const whole = { ...planBetween([min.x, max.x], [min.z, max.z]), bottom: min.y, top: max.y, overhead: max.y };
  if (!(whole.length && whole.width)) return whole;

  const grid = new PlanGrid(whole, CELLS, CELLS);
  const underside = grid.underside(triangles);
  const lineOf = (cells: number) => Math.min(Math.max(Math.floor(cells), 0), CELLS - 1);
  // A sharp bow can miss the middle of every cell that it crosses.
  for (let at = 0; at < triangles.length; at += 3) {
    const cell =
      lineOf((triangles[at + 2] - min.z) / grid.cellZ) * CELLS + lineOf((triangles[at] - min.x) / grid.cellX);
    underside[cell] = Math.min(underside[cell], triangles[at + 1]);
  }
  const { wash, overhead } = findLevels(underside, grid.cellX * grid.cellZ);

  const ends = (first: number, last: number, cellOf: (line: number, along: number) => number) => {
    const runsUnder = (height: number) =>
      Array.from({ length: CELLS }, (_, line) =>
        longestRun(first, last, (along) => underside[cellOf(line, along)] <= height),
      );
    return findEnds(runsUnder(wash), runsUnder(overhead));
  };
  const columns = ends(0, CELLS - 1, (column, row) => row * CELLS + column);
  const rows = ends(columns[0], columns[1], (row, column) => row * CELLS + column);
  const plan = planBetween(
    sharpen(triangles, 0, columns, min.x, grid.cellX, overhead),
    sharpen(triangles, 2, rows, min.z, grid.cellZ, overhead),
  );
  return { ...whole, ...plan, overhead };
}
