import type { Job } from '../../core/slices';
import type { Scout } from './scout';
import type { Spot } from './spot';

/** What came of walking a search's spots: its corners, or else the spot that could not be reached. */
export type Straightened = { corners: Spot[]; unreached?: never } | { corners?: never; unreached: Spot };

/** In radii: how far a corner is moved out from what it goes round, where there is twice that room. */
const ELBOW_ROOM = 2;

/** Leaves out every spot that a straight walk can. What is left has been walked, stride by stride. */
export function* straighten(scout: Scout, found: readonly Spot[]): Job<Straightened> {
  const spots = [...found];
  const corners = [];
  for (let from = 0; from < spots.length - 1;) {
    let to = yield* findFarthest(scout, spots, from);
    const wider = spots[to + 1] && widen(scout, spots[from], spots[to], spots[to + 1]);
    if (wider && (yield* isClean(scout, wider, spots[to + 1])) && (yield* isClean(scout, spots[from], wider))) {
      spots[to] = wider;
    } else {
      while (to > from + 1 && !(yield* isClean(scout, spots[from], spots[to]))) to = (from + to) >> 1;
      if (to === from + 1 && !(yield* scout.reaches(spots[from], spots[to]))) return { unreached: spots[to] };
    }
    corners.push(spots[(from = to)]);
  }
  return { corners };
}

/** A short cut has no drop, and no slide, whose end would depend on the length of the strides. */
function* isClean(scout: Scout, from: Spot, to: Spot): Job<boolean> {
  return (yield* scout.reaches(from, to)) && !scout.dropped && !scout.hasSlid;
}

/** Nobody likes to brush a wall, or to cut across the very edge of a quay. */
function widen(scout: Scout, before: Spot, corner: Spot, after: Spot): Spot | null {
  const point = corner.read();
  const awayFrom = (spot: Spot) => point.clone().sub(spot.read()).setY(0).normalize();
  const outward = awayFrom(before).add(awayFrom(after));
  if (outward.length() < 0.01) return null;
  scout.standAt(corner);
  scout.leap(outward.setLength(2 * ELBOW_ROOM * scout.radius));
  const room = scout.body.foot.distanceTo(point);
  scout.standAt(corner);
  return room && scout.leap(outward.setLength(room / 2)) ? scout.here : null;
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
