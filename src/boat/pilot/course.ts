import { Box3, type Mesh, Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import { clamp, length2d, wrapAngle } from '../../core/math/scalar';
import { currentMatrix, isInScene, yawOf } from '../../core/math/transform';
import type { Job } from '../../core/slices';
import { warnAbout } from '../../core/warn';
import { groundVelocity } from '../../world/boat-velocity';
import { BOATS } from '../../world/boats';
import { PLACES } from '../../world/places/places';
import { BERTHS, PILOTS } from '../../world/places/travellers';
import type { Collisions } from '../collisions/collisions';
import { type Collider, HullShape } from '../collisions/hull-shape';
import { AWASH } from '../collisions/obstacles';
import { type Capsule, Chart } from './chart';
import { along, bearing, headingOf, pointOf, QUARTER_TURN } from './plan';
import { findWay, isClear, type Waypoint } from './search';
import { partAlong, setOf } from './set';

/** The angles to a berth's heading from which it may be come into, in radians. */
const RUNS_IN = [0, 0.35, -0.35].flatMap((angle) => [angle, angle + Math.PI]);
/** The gap that is left to a buoy which is stopped at, in metres. */
const ALONGSIDE = 0.4;
/** Over the water, in metres: what someone who stands on a low deck needs. */
const HEADROOM = 2.2;
/** Something tall that is this many metres in radius is stopped short of, so that it can be seen. */
const LANDMARK = 2;

const ground = new Vector3();

/** A way to a place. */
export interface Course {
  readonly way: Waypoint[];
  /** Where the place was. */
  readonly place: Vector3;
  /** The place itself, if it is something small in the water, such as a buoy. */
  readonly buoy?: Capsule;
  readonly isToBerth?: boolean;
}

/** The meshes of a place that stand in the water. */
type Bulk = Capsule & { isTall: boolean };

export interface Errand {
  readonly place: Entity;
  /** For a mark that is passed at speed: the stop that comes after it. */
  readonly next?: Entity;
  /** For a leg of someone's journey. */
  readonly hasPassenger?: boolean;
  /** Set by planning, for a berth on dry land, which has had its own warning. */
  isDry?: boolean;
  /** Set by the trip, if it gave up against a current or a push. */
  isOutmatched?: boolean;
}

export const radiusOf = (place: Entity) => PLACES.on(place)?.radius ?? 1.5;

export const isUnderWay = ({ el, state }: Collider) =>
  (!state.isPaused && groundVelocity(state, ground).length() > 0.3) || PILOTS.on(el)?.destination;

/** Plans round land and the boats that lie still. Those that are under way count only for a boat that `isHeldUp`. */
export function* planCourse(
  collisions: Collisions,
  boat: Collider,
  errand: Errand,
  isHeldUp?: boolean,
): Job<Course | null> {
  // A raft fits under a pier, where nobody could stand on it.
  const roomy = errand.hasPassenger && (yield* planUnder(HEADROOM, collisions, boat, errand, isHeldUp));
  return roomy || (yield* planUnder(0, collisions, boat, errand, isHeldUp));
}

function* planUnder(
  headroom: number,
  collisions: Collisions,
  boat: Collider,
  errand: Errand,
  isHeldUp?: boolean,
): Job<Course | null> {
  const { place, next } = errand;
  if (!isInScene(place.object3D)) return null;
  const chart = new Chart(collisions, boat);
  const berth = BERTHS.on(place);
  const point = pointOf(place.object3D);
  if (!chart.locate().radius || !Number.isFinite(point.distanceTo(chart.middle))) return null;
  chart.outline(chart.length);
  chart.afloat = collisions.boats
    .filter((other) => isHeldUp || !isUnderWay(other) || (berth && other.el.contains(place)))
    .map((other) => new HullShape().locate(other))
    .filter((other) => chart.meets(other) && other.boat.el !== berth?.holder);
  // A boat that is making way cannot start from where it is, but from about a second on.
  const carry = Math.min(boat.state.velocity.ahead, chart.sound(chart.middle, 2 * chart.length));
  if (carry > 0) along(chart.middle, headingOf(chart.hull), carry, chart.middle);
  yield;

  errand.isDry = berth && chart.isLand(point);
  if (headroom) {
    const top = chart.hull.waterline + headroom;
    if (top <= chart.hull.top) return null;
    chart.hull.top = top;
  }
  if (berth) {
    if (errand.isDry) {
      warnAbout(
        place,
        'boat-berth',
        'it is on dry land, so no boat can reach it. Put it on the water beside the quay.',
      );
      return null;
    }
    const isClose = point.distanceTo(chart.middle) < chart.length;
    const start = isClose ? undefined : yield* findRunIn(chart, point, yawOf(currentMatrix(place.object3D)));
    const way = yield* findWay(chart, start ?? point, -1);
    return way && { way: [...way, { at: point.clone(), room: 0 }], place: point, isToBerth: true };
  }

  const bulk = BOATS.closest(place) ? undefined : measureBulk(chart, place, point);
  const offing = bulk && !next && findOffing(chart, place, bulk);
  const buoy = !offing && bulk && bulk.radius < chart.length ? bulk : undefined;
  let goal = offing || point.clone();
  let apex;
  if (buoy) {
    // Alongside is nearer than bow on. A mark is rounded on the outside of the turn.
    const approach = bearing(chart.middle, point);
    const turn = next ? wrapAngle(bearing(point, pointOf(next.object3D)) - approach) : 0;
    const outside = turn < 0 ? 1 : -1;
    const distance = buoy.radius + chart.hull.radius + (next ? 0.8 * chart.length : ALONGSIDE);
    const tangent = QUARTER_TURN + Math.asin(Math.min(distance / chart.middle.distanceTo(point), 1));
    const beside = [outside, -outside].map((side) => along(buoy, approach + side * tangent, distance));
    goal = beside.find((spot) => chart.isWater(spot)) ?? goal;
    if (next && goal === beside[0]) apex = along(buoy, approach + outside * QUARTER_TURN + turn / 2, distance);
    chart.afloat.push(buoy);
  }
  const way = yield* findWay(chart, goal, radiusOf(place));
  if (apex && way?.at(-1)?.at === goal && chart.isWater(apex)) way.push({ at: apex, room: chart.sound(apex) });
  return way && { way, place: point, buoy };
}

/** A pilot does not run over what it was sent to, even if that is not solid. It does pass between a gate's posts. */
function measureBulk({ hull }: Chart, place: Entity, point: Vector3): Bulk | undefined {
  const whole = new Box3();
  const box = new Box3();
  place.object3D.traverse((object) => {
    if (!(object as Mesh).isMesh || object.userData.isDecoration) return;
    const { min, max } = box.setFromObject(object);
    const isInTheWay = min.y < hull.top && max.y > hull.waterline + AWASH;
    if (isInTheWay && box.containsPoint(point.clone().setY(max.y))) whole.union(box);
  });
  const { min, max } = whole;
  const radius = Math.max(max.x - min.x, max.z - min.z) / 2;
  if (!(radius > 0)) return undefined;
  const isTall = max.y - hull.waterline > radius;
  return { x: (min.x + max.x) / 2, z: (min.z + max.z) / 2, halfX: 0, halfZ: 0, radius, isTall };
}

/** Where to stop with a landmark in full view ahead, yet near enough to use it. */
function findOffing(chart: Chart, place: Entity, bulk: Bulk): Vector3 | false {
  const usable = place.components?.['usable-object'] as { data?: { range: number } } | undefined;
  const gap = Math.min(bulk.radius, (usable?.data?.range ?? Infinity) / 2);
  const offing = along(bulk, bearing(bulk, chart.middle), bulk.radius + gap + chart.length / 2);
  const isOutside = length2d(chart.middle.x - bulk.x, chart.middle.z - bulk.z) > bulk.radius + gap + chart.length / 2;
  return bulk.isTall && gap > LANDMARK && (isOutside ? chart.isWater(offing) && offing : chart.middle.clone());
}

/** Where a straight run into a berth should begin: on the boat's side of it, and with room to turn. */
function* findRunIn(chart: Chart, berth: Vector3, yaw: number): Job<Vector3 | undefined> {
  const { middle, length, hull } = chart;
  // The berth itself may overlap the quay a little.
  const tightest = clamp(chart.sound(berth), -0.7 * hull.radius, 0.1) - 0.05;
  let best;
  let leastCost = Infinity;
  for (const angle of RUNS_IN) {
    const start = along(berth, yaw + angle, 2 * length);
    // Against a set, it can come in slowly and still be steered.
    const following = clamp(-partAlong(setOf(chart.boat.state, ground), yaw + angle), 0, 2);
    const cost = start.distanceTo(middle) - 3 * chart.sound(start) + 12 * length * following;
    if (cost < leastCost && chart.isWater(start) && (yield* isClear(chart, start, berth, () => tightest))) {
      best = start;
      leastCost = cost;
    }
    yield;
  }
  return best;
}
