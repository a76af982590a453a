import type { Vector3 } from 'three';
import type { Job } from '../../core/slices';
import type { Part } from '../../world/solids/part';
import { type Goal, spotGoal } from './goal';
import type { Ride, Trip } from './ride';
import type { Scout } from './scout';
import { Search, type Waypoint } from './search';
import type { Spot } from './spot';
import { straighten } from './straighten';

/** What a search may count on, besides the ground. */
export interface Means<Kind extends Ride> {
  /** Is asked for only if walking does not seem to do. */
  findRides?(): Job<Kind[]>;
  /** Solids that are in the way now, and may not be for long. */
  doors?: readonly Part[];
  isLift?(part: Part): boolean;
  /** Where an earlier route has failed. */
  doubts?: readonly Vector3[];
  /** Gives up after this many moves. */
  mostMoves?: number;
}

/** A route as far as its first ride. What follows is found again from where that ends. */
export interface Route<Kind extends Ride = Ride> {
  readonly corners: Spot[];
  /** The doors that it counts on opening. */
  readonly doors: readonly Part[];
  readonly trips: Trip<Kind>[];
  /** Where the whole of it ends, and the side that it comes from. */
  readonly end: Spot;
  readonly beforeEnd: Spot;
  /** False if that is only as near as the ground allows. */
  readonly isWhole: boolean;
}

/** In moves: when rides and doors are thought of, and when a search gives up. The last is about two seconds' work. */
const BEFORE_RIDES = 8000;
const MOST_MOVES = 120_000;
const MOST_DOUBTS = 12;

/** Finds a way from where the visitor stands. Walking comes first: rides and shut doors are tried once it seems not to do. */
export function* findRoute<Kind extends Ride>(
  scout: Scout,
  goal: Goal,
  means: Means<Kind> = {},
): Job<Route<Kind> | null> {
  const { footing } = scout.body;
  const doubts = [...(means.doubts ?? [])];
  const { start } = scout;
  for (let tries = MOST_DOUBTS; tries--;) {
    footing.ignored = undefined;
    const search = new Search(scout, start, goal);
    search.shuns = means.isLift ?? search.shuns;
    search.doubts = doubts;
    const found = yield* searchInStages(search, means);
    if (!found && !goal.takesNearest && !goal.isInView?.(search.nearest.spot.read())) return null;

    const last = found ?? search.nearest;
    const waypoints = waypointsTo(last);
    const boarding = waypoints.findIndex(({ trip }) => trip);
    const spots = waypoints.slice(0, boarding < 0 ? undefined : boarding).map(({ spot }) => spot);
    const { corners, unreached } = yield* straighten(scout, spots);
    const doors = (footing.ignored && means.doors) ?? [];
    footing.ignored = undefined;
    const trips = waypoints.flatMap(({ trip }) => (trip as Trip<Kind>) ?? []);
    if (corners)
      return { corners, doors, trips, end: last.spot, beforeEnd: (last.previous ?? last).spot, isWhole: !!found };
    doubts.push(unreached.read());
  }
  return null;
}

function* searchInStages(search: Search, means: Means<Ride>): Job<Waypoint | null> {
  const { scout, goal } = search;
  const { doors = [], mostMoves = MOST_MOVES } = means;
  yield* search.run(() => search.moves > Math.min(BEFORE_RIDES, mostMoves) || search.isRoughlyDone);
  if (search.end) return search.end;

  const rides = (means.findRides && (yield* means.findRides())) ?? [];
  if (doors.length) {
    scout.body.footing.ignored = (part) => doors.includes(part);
    yield* search.retry((foot) => doors.some(({ box }) => box.distanceToPoint(foot) < 4 * scout.radius));
  }
  yield* search.addRides(rides);
  if (!search.isRoughlyDone) yield* seekRides(search);
  yield* search.run(() => search.moves > Math.min(2 * BEFORE_RIDES, mostMoves));

  // On a large level, a place that is shut in is told from one that is far off by looking outward from it.
  const isWorthAsking = goal.spot && !search.end && !search.isExhausted && search.moves < mostMoves;
  const isShutIn = isWorthAsking && (yield* isEnclosed(search, goal.spot, rides));
  return yield* search.run(
    () => search.moves > Math.min(isShutIn || goal.takesNearest ? 3 * BEFORE_RIDES : Infinity, mostMoves),
  );
}

/** A boat may lie far off in the wrong direction, where a search that heads for the goal would look last. */
function* seekRides(search: Search): Job<void> {
  const { scout, start } = search;
  for (const ride of search.rides) {
    const costOf = ({ spot, wait }: (typeof ride.landings)[0]) => spot.read().distanceTo(start.read()) + wait;
    const [landing] = ride.landings.filter(({ isEnd }) => !isEnd).sort((one, other) => costOf(one) - costOf(other));
    const toLanding = landing && new Search(scout, start, spotGoal(landing.spot));
    const waypoint = toLanding && (yield* toLanding.run(() => toLanding.moves > BEFORE_RIDES / 2));
    if (waypoint) search.takeRide(ride, waypoint, landing);
  }
}

function* isEnclosed({ scout, start, goal }: Search, spot: Spot, rides: Ride[]): Job<boolean> {
  // The top of a plinth is no room: the place is reached from beside it.
  let isRoom = false;
  const measure = (foot: Vector3, ground: Part | null) => {
    isRoom ||= !goal.isNear(foot, ground);
    return false;
  };
  const outward = new Search(scout, spot, spotGoal(start, measure));
  yield* outward.addRides(rides);
  yield* outward.run(() => outward.moves > BEFORE_RIDES);
  return isRoom && outward.isExhausted && !outward.end;
}

function waypointsTo(end: Waypoint): Waypoint[] {
  const waypoints = [];
  for (let waypoint: Waypoint | null = end; waypoint; waypoint = waypoint.previous) waypoints.push(waypoint);
  return waypoints.reverse();
}
