import type { Job } from '../../core/slices';
import type { Scout } from './scout';
import type { Spot } from './spot';

/** What came of walking a search's spots: its corners, or else the spot that could not be reached. */
export type Straightened = { corners: Spot[]; unreached?: never } | { corners?: never; unreached: Spot };

/** Leaves out every spot that a straight walk can. What is left has been walked, stride by stride. */
export function* straighten(scout: Scout, spots: readonly Spot[]): Job<Straightened> {
  const corners = [];
  for (let from = 0; from < spots.length - 1;) {
    let to = yield* findFarthest(scout, spots, from);
    // A short cut must be a clean one, since where a slide ends depends on the length of the strides.
    while (!(yield* scout.reaches(spots[from], spots[to])) || ((scout.dropped || scout.hasSlid) && to > from + 1)) {
      if (to === from + 1) return { unreached: spots[to] };
      to = (from + to) >> 1;
    }
    corners.push(spots[(from = to)]);
  }
  return { corners };
}

/** Looks twice as far each time, and then halves the difference. */
function* findFarthest(scout: Scout, spots: readonly Spot[], from: number): Job<number> {
  let reached = from + 1;
  let missed = spots.length;
  while (missed - reached > 1) {
    const to = Math.min(missed < spots.length ? (reached + missed) >> 1 : 2 * reached - from + 2, missed - 1);
    if (yield* scout.reaches(spots[from], spots[to], true)) reached = to;
    else missed = to;
  }
  return reached;
}
