import type { MeasuredHull } from './measure';
import type { PlanGrid } from './plan-grid';

/**
 * For each cell, the height above which water would be inside the hull, or Infinity where it never would.
 * That is the hull's underside, so the outline holds for any flare, at any height of wave, and for two hulls.
 */
export function dryHeights(triangles: Float32Array, hull: MeasuredHull, grid: PlanGrid): Float32Array {
  const port = new Float32Array(grid.rows).fill(Infinity);
  const starboard = new Float32Array(grid.rows).fill(-Infinity);
  grid.slice(triangles, (row, from, fromY, to, toY) => {
    if (Math.min(fromY, toY) > 0 || Math.max(fromY, toY) < 0) return;
    const column = from + (to - from) * (fromY / (fromY - toY) || 0);
    port[row] = Math.min(port[row], column);
    starboard[row] = Math.max(starboard[row], column);
  });
  const isBetweenSides = (cell: number) => {
    const row = Math.floor(cell / grid.columns);
    return cell % grid.columns >= port[row] && cell % grid.columns <= starboard[row];
  };

  // The sea closes over a bulb, a foil or a rudder, which are under water but not between the sides.
  const lowest = grid.underside(triangles);
  const sunken = lowest.filter((height) => height < 0).length;
  const enclosed = lowest.filter((height, cell) => height < 0 && isBetweenSides(cell)).length;
  // Where the sides enclose little at y = 0, the waterline is somewhere else.
  const emerged = enclosed > sunken / 2 ? grid.underside(triangles, 0) : lowest;
  return lowest.map((height, cell) => {
    const dry = isBetweenSides(cell) ? height : emerged[cell];
    return dry > hull.overhead ? Infinity : dry;
  });
}
