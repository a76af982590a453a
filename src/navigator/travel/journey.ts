import { Box3, Vector3 } from 'three';
import { type Entity, entityOf } from '../../core/entity';
import { length2d, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { yawToward } from '../../core/math/transform';
import type { Job } from '../../core/slices';
import { Movers } from '../../world/places/movers';
import { PLACES } from '../../world/places/places';
import { PILOTS } from '../../world/places/travellers';
import type { Part } from '../../world/solids/part';
import { Solids } from '../../world/solids/solids';
import { findRoute, type Route } from '../routes/find-route';
import { PlaceGoal } from '../routes/goal';
import { findBoatRides } from './boat-landings';
import type { Conveyance } from './conveyance';
import type { Escort, Leg } from './escort';
import { findFront } from './front';
import { findMachinery } from './machinery';

/** `near` is as near as the ground allows, and `cancelled` is when someone else has taken over the boat. */
export type Ending = 'arrived' | 'near' | 'no-route' | 'cancelled';

/** In metres, for an entity that is no named place. */
const USUAL_RADIUS = 1.5;
/** A visitor stops this share of the radius from something that they have come to look at. */
const STAND_OFF = 0.85;
const MOST_LEGS = 24;
const LOADING_SECONDS = 10;

const here = new Vector3();

/** One visitor's way to one place. After each ride, and whenever the way closes, it is found again from where they are. */
export class Journey {
  /** Whether the last walk ended at a door that stayed shut. */
  isShutOut = false;
  readonly #movers: Movers;
  readonly #solids: Solids;
  /** Where the visitor has been held up, and the doors and rides that have failed them. */
  readonly #doubts: Vector3[] = [];
  readonly #avoided = new Set<Part | Entity>();
  #goal!: PlaceGoal;
  /** Where to stand, for a picture. */
  #front: Vector3 | undefined;

  constructor(
    readonly escort: Escort,
    readonly place: Entity,
  ) {
    this.#movers = escort.scope.use(Movers);
    this.#solids = escort.scope.use(Solids);
  }

  get #radius(): number {
    return PLACES.on(this.place)?.radius ?? USUAL_RADIUS * this.escort.body.walker.rig.unit;
  }

  get #isTall(): boolean {
    const height = new Box3().setFromObject(this.place.object3D).getSize(here).y;
    return height > this.escort.body.walker.body.footing.stepHeight;
  }

  *run(): Leg<Ending> {
    const { escort } = this;
    const { walker } = escort.body;
    const isLoaded = () => !this.#solids.isBuilding && this.place.hasLoaded && walker.body.isGrounded;
    yield* escort.waitUntil(isLoaded, LOADING_SECONDS, 'travelFinding');
    for (let legs = 0; legs < MOST_LEGS; legs++) {
      const placeWas = this.#locate(this.place);
      const route = yield* escort.think(this.plan(), 'travelFinding');
      if (!route) break;
      const ending = route.isWhole && !(this.#goal.isLand && route.trips.at(-1)?.to.isEnd) ? 'arrived' : 'near';
      const [trip] = route.trips;
      const jumps = escort.body.options.travelStyle === 'jump';
      if (!jumps) escort.steering.tell('travelGoing');
      const holdUp = jumps
        ? route.doors.length > 0 && (yield* escort.jumpToDoor(route))
        : yield* escort.follow(route, trip ? undefined : this.#whenToStop(route));
      this.isShutOut = !!holdUp && holdUp !== true;
      if (holdUp === true) this.#doubts.push(escort.foot.clone());
      else if (holdUp) this.#avoided.add(holdUp);
      if (holdUp) continue;
      if (jumps) {
        // There may be a shut door beyond the ride.
        if (!route.doors.length || !trip || trip.to.isEnd) return (yield* this.#jump(route)) ? ending : 'no-route';
        yield* escort.fadeOut();
        trip.ride.skip?.(trip);
        escort.steering.teleportTo(trip.to.spot.read());
        continue;
      }
      const outcome = trip && (yield* trip.ride.take(escort, trip));
      if (outcome === 'cancelled') return outcome;
      if (outcome === 'failed') this.#avoided.add(trip.ride.vehicle);
      if (trip && !(trip.to.isEnd && outcome === 'done')) continue;

      const where = this.#locate(this.place);
      const hasMovedOff = where.distanceTo(placeWas) > this.#radius && !this.#isWithin(where, this.#radius);
      if (hasMovedOff && !trip) continue;
      const faced = this.#findFaced(route);
      if (faced) yield* escort.faceToward(faced);
      return ending;
    }
    return 'no-route';
  }

  /** The way from where the visitor now is. */
  *plan(): Job<Route<Conveyance> | null> {
    const { escort, place } = this;
    const rig = escort.scope.el;
    const avoided = this.#avoided;
    const scout = escort.scout();
    const { footing } = scout.body;
    // The endless floor of a rig that is nested in a boat would lead out over the water.
    if (PILOTS.closest(rig) && !PILOTS.closest(rig)?.el.contains(place)) footing.floor = null;
    this.#front = findFront(scout, place, STAND_OFF * this.#radius);
    const point = this.#front ?? this.#locate(place);
    const goal = (this.#goal = new PlaceGoal(scout, point, this.#radius, (part) => this.#isOwn(part)));
    goal.isLookedAt = this.#isTall;
    yield* goal.survey();

    const machinery = yield* findMachinery(scout, this.#movers, rig.sceneEl);
    const lifts = machinery.lifts.filter(({ vehicle }) => !avoided.has(vehicle));
    const doors = machinery.doors.filter((door) => !avoided.has(door) && !this.#isOwn(door));
    const isLift = (part: Part) => lifts.some((lift) => lift.carries(part));
    const findWay = (mayBeach: boolean) =>
      findRoute<Conveyance>(scout, goal, {
        doors,
        isLift,
        doubts: this.#doubts,
        *findRides() {
          for (const lift of lifts)
            yield* lift.findLandings(scout, (part) => isLift(part) || doors.includes(part), goal.spot);
          return [...lifts, ...(yield* findBoatRides(scout, { rig, place, goal, mayBeach, avoided }))];
        },
      });
    const route = yield* findWay(false);
    const mayBeach = !route?.isWhole && !goal.isAfloat && PILOTS.all(rig.sceneEl).some(({ stops }) => !stops.length);
    const best = (mayBeach && (yield* findWay(true))) || route;
    return best && (best.isWhole || goal.isAbout(best.end.read())) ? best : null;
  }

  *#jump(route: Route<Conveyance>): Leg<boolean> {
    yield* this.escort.fadeOut();
    const aboard = route.trips.map((trip) => trip.ride.skip?.(trip)).pop();
    const endsAboard = route.trips.at(-1)?.to.isEnd;
    const foot = (endsAboard ? aboard : route.end)?.read();
    // A rig that is nested in the boat has gone with it.
    if (!foot) return !!endsAboard;
    if (!endsAboard && this.#isExhibit(route)) this.#stepBack(foot, route);
    const way = this.#findFaced(route)?.sub(foot);
    this.escort.steering.teleportTo(foot, way && -yawToward(way.x, way.z) / RADIANS_PER_DEGREE);
    return true;
  }

  /** Moves `foot` from the route's end back along its last stretch, as far as a walker would have stopped short. */
  #stepBack(foot: Vector3, { end, beforeEnd }: Route): void {
    const scout = this.escort.scout();
    const room = STAND_OFF * this.#radius - this.#locate(this.place).sub(foot).setY(0).length();
    scout.standAt(end);
    if (room > 0) scout.walk(beforeEnd.read().sub(foot).setY(0).setLength(room));
    if (!scout.dropped) foot.copy(scout.body.foot);
  }

  /** A visitor walks on to a bare point, and up to anything else. */
  #whenToStop(route: Route): (() => boolean) | undefined {
    const isClose = () =>
      this.#isWithin(this.#goal.point, STAND_OFF * this.#radius) &&
      this.#goal.isNear(this.escort.foot, this.escort.ground);
    return this.#isExhibit(route) && !this.#front ? isClose : undefined;
  }

  /** Whether the place is something to look at, and not somewhere to stand. */
  #isExhibit({ end: { ground } }: Route): boolean {
    if (!this.#goal.spot) return true;
    return this.#isTall && !(ground && this.#isOwn(ground));
  }

  #findFaced(route: Route): Vector3 | undefined {
    const faced = PLACES.on(this.place)?.face ?? (this.#isExhibit(route) && this.place);
    return faced ? this.#locate(faced) : undefined;
  }

  #isWithin({ x, z }: Vector3, radius: number): boolean {
    const { foot } = this.escort;
    return length2d(x - foot.x, z - foot.z) <= radius;
  }

  #isOwn(part: Part): boolean {
    return this.place.contains(entityOf(part.mesh) ?? part.el);
  }

  #locate(el: Entity): Vector3 {
    return el.object3D.getWorldPosition(new Vector3());
  }
}
