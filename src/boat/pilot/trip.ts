import { Vector3 } from 'three';
import { isInScene } from '../../core/math/transform';
import type { Job, Slices } from '../../core/slices';
import { groundVelocity } from '../../world/boat-velocity';
import type { Vessel } from '../../world/hull/vessel';
import { BERTHS, PILOTS } from '../../world/places/travellers';
import { type Berth, berthOf } from './berth';
import { type Course, type Errand, planCourse, radiusOf } from './course';
import type { Helmsman } from './helmsman';
import { Lookout } from './lookout';
import { pointOf } from './plan';
import { isInSet } from './set';
import { ShortTurn } from './short-turn';
import { Voyage } from './voyage';

export type Outcome = 'arrived' | 'no-route' | 'stopped';

/** Seconds of getting nowhere before it plans again. A sluggish boat has longer, and one that is moving five times as long. */
const PATIENCE = 2;
/** With no progress after this many new plans, there is no way. */
const MOST_SETBACKS = 6;
/** Nor is there after this many in all, if it is no nearer than it has been. It may have been swept back after each. */
const MOST_TRIES = 20;
/** It gives up against a current or a push that has been too much for it for this long. */
const OUTMATCHED_SECONDS = 6;
const GIVING_WAY_SECONDS = 40;
/** The speed at which a berth is come into, in m/s. */
const BERTHING_SPEED = 0.5;
/** A boat has stopped at a place once it would carry on for less than this, in metres. */
const STOPPED = 0.8;

const point = new Vector3();

/** One boat's trip to one place: it plans, follows the plan, plans again when that fails, and knows when it is over. */
export class Trip {
  /** Whether another boat has the berth. */
  isWaiting = false;
  readonly #berth: Berth | undefined;
  readonly #lookout: Lookout;
  readonly #shortTurn: ShortTurn;
  readonly #placeWas: Vector3;
  #voyage: Voyage | undefined;
  #outcome: Outcome | undefined;
  #cancelPlan: (() => void) | undefined;
  /** The half frame in which the last plan was begun, and the seconds since. */
  #plannedAt = 0;
  #planAge = 0;
  /** The least that has remained of this plan, the seconds since that fell, and what remained when it was new. */
  #least = Infinity;
  #idle = 0;
  #planned = Infinity;
  #setbacks = 0;
  /** The least that has remained of any plan, and the setbacks since. */
  #nearest = Infinity;
  #tries = 0;
  #outmatchedFor = 0;
  /** The seconds for which it is still to back off, unless it comes to open water first. */
  #backsFor = 0;

  constructor(
    readonly errand: Errand,
    readonly helmsman: Helmsman,
    readonly slices: Slices,
  ) {
    this.#berth = BERTHS.on(errand.place) as Berth | undefined;
    this.#lookout = new Lookout(helmsman.chart, errand.place);
    this.#shortTurn = new ShortTurn(helmsman);
    this.#placeWas = pointOf(errand.place.object3D);
  }

  end(): void {
    this.#cancelPlan?.();
    if (this.#berth?.claimant === this.helmsman.chart.boat.el) this.#berth.claimant = null;
  }

  /** Gives the helmsman new orders, `seconds` after the last. `cruise` is in m/s. Returns how it ended, once it has. */
  update(seconds: number, cruise: number): Outcome | undefined {
    const { helmsman, errand } = this;
    const { place, next } = errand;
    const { boat, length, middle, collisions } = helmsman.chart;
    const berth = this.#berth;
    const voyage = this.#voyage;
    const lookout = this.#lookout;
    if (!isInScene(place.object3D) || BERTHS.on(place) !== berth) return 'no-route';
    if (berth?.holder === boat.el) {
      helmsman.takeOver();
      return berth.isFast ? 'arrived' : undefined;
    }
    if (this.#outcome) return this.#outcome;
    this.#planAge += seconds;
    if (!voyage) {
      this.#plan();
      // A racer carries on for the moment that planning takes, but not for longer.
      if (this.#planAge > 0.3) helmsman.speed = 0;
      return undefined;
    }
    berthOf(boat.el)?.free();

    const distance = pointOf(place.object3D, point).distanceTo(middle);
    const moved = point.distanceTo(voyage.course.place);
    const placeSpeed = Math.min(point.distanceTo(this.#placeWas) / seconds, cruise) || 0;
    this.#placeWas.copy(point);
    const isStale = moved > 0.3 + 0.1 * distance || collisions.world.ashore.grewAt > this.#plannedAt;
    if (isStale && this.#planAge > (moved > 0.3 ? 0.3 : 2)) this.#plan();

    const isNearBerth = !!berth && voyage.remaining < 4 * length + berth.radius + cruise * helmsman.stoppingSeconds;
    if (isNearBerth) berth.claimant ??= berth.holder ? null : boat.el;
    this.isWaiting = isNearBerth && (berth.isInUseFor(boat.el) || berth.claimant !== boat.el);
    const lastSpeed = next ? cruise : placeSpeed + (berth ? BERTHING_SPEED : 0.2 / helmsman.stoppingSeconds);
    this.#backsFor -= voyage.room < length ? seconds : 30 * seconds;
    voyage.giveOrders(cruise, lastSpeed, this.#setbacks > (isNearBerth ? 0 : 2), this.#backsFor > 0);
    this.#outmatchedFor = voyage.isOutmatched ? this.#outmatchedFor + seconds : 0;
    errand.isOutmatched = this.#outmatchedFor > OUTMATCHED_SECONDS;
    if (errand.isOutmatched) return 'no-route';
    if (this.isWaiting) voyage.holdStation();
    if (this.isWaiting || !cruise) return undefined;

    const { remaining } = voyage;
    const speed = Math.abs(boat.state.velocity.ahead) * helmsman.scale - helmsman.drift.length() - placeSpeed;
    const isSet = isInSet(boat.state);
    const isNear = remaining < length / 2 + 1;
    if (berth) {
      // A boat that comes in crabwise, or cannot steer when it is slow, passes its lines from farther off.
      const reach =
        isSet || this.#shortTurn.radius ? Math.max(berth.radius, 0.75 * length) : Math.min(berth.radius, length / 2);
      const isInReach = distance < reach || (distance < length && lookout.run < 1 && !lookout.blocker);
      const closing = isSet ? groundVelocity(boat.state, point).length() - placeSpeed : speed;
      if (voyage.isOnLastLeg && (isInReach || remaining < 0.5) && closing < 3 * BERTHING_SPEED)
        berth.moor(boat as Vessel);
      if (berth.holder === boat.el) helmsman.takeOver();
    } else if (next) {
      // At speed, or in a crowd, a boat may not get to the very spot.
      const isWide = voyage.isOnLastLeg && Math.abs(voyage.error) > 1.2 && remaining < this.#planned - length;
      if (
        (voyage.course.buoy ? remaining < length / 3 : isNear) ||
        distance < radiusOf(place) ||
        ((isWide || this.#setbacks) && remaining < 3 * length)
      )
        return 'arrived';
    } else if (speed * helmsman.stoppingSeconds < STOPPED) {
      const within = Math.min(isSet || this.#shortTurn.radius ? 1 : 0.4, radiusOf(place));
      const isThere = remaining < within + placeSpeed || (isNear && lookout.run < 0.4);
      if (isThere || lookout.gapToHost < 0.3 * length + placeSpeed || (isNear && this.#setbacks)) return 'arrived';
    }
    return this.#watchProgress(voyage, seconds);
  }

  #watchProgress({ remaining, error }: Voyage, seconds: number): Outcome | undefined {
    const { speed, fastestTurn, chart, stoppingSeconds } = this.helmsman;
    const { state } = chart.boat;
    const toDo = remaining + Math.max(3, 1.5 * this.#shortTurn.radius) * Math.abs(error);
    const isStill = (Math.abs(speed) < 0.1 || !state.velocity.ahead) && Math.min(fastestTurn, Math.abs(error)) < 0.03;
    if (this.#least === Infinity) this.#planned = remaining;
    if (remaining < this.#planned - chart.length) this.#setbacks = 0;
    if (remaining < this.#nearest - chart.length) {
      this.#nearest = remaining;
      this.#tries = 0;
    }
    if (toDo < this.#least - 0.2) {
      this.#least = toDo;
      this.#idle = 0;
    } else if (!this.#cancelPlan && !(this.#backsFor > 0 && !isStill)) this.#idle += isStill ? seconds : seconds / 5;
    if (this.#idle < Math.max(PATIENCE, stoppingSeconds)) return undefined;

    this.#idle = 0;
    const { blocker, run } = this.#lookout;
    const isMet = !!blocker && !!PILOTS.on(blocker.el)?.destination;
    // Of two that have met where they cannot pass, the later in the scene backs out. From anything else, it backs off a little.
    const backing = isMet ? blocker.state.index < state.index && GIVING_WAY_SECONDS : stoppingSeconds;
    if (backing && this.#setbacks && run < 1 && state.handling.asternSpeed && this.#backsFor <= 0)
      this.#backsFor = backing;
    this.#setbacks += isMet && this.#setbacks ? 0.1 : 1;
    if (!isMet) this.#tries++;
    this.#plan(true);
    return this.#setbacks > MOST_SETBACKS || this.#tries > MOST_TRIES ? 'no-route' : undefined;
  }

  #plan(isHeldUp?: boolean): void {
    if (this.#cancelPlan) return;
    const { helmsman } = this;
    this.#plannedAt = helmsman.chart.collisions.clock.halfFrames;
    this.#planAge = 0;
    this.#cancelPlan = this.slices.run(this.#findCourse(isHeldUp), (course) => {
      this.#cancelPlan = undefined;
      this.#least = Infinity;
      if (course) this.#voyage = new Voyage(course, helmsman, this.#lookout, this.#shortTurn);
      else this.#outcome = 'no-route';
    });
  }

  /** A boat that is held up looks for a way round the others, and failing that waits for them to move. */
  *#findCourse(isHeldUp?: boolean): Job<Course | null> {
    const { collisions, boat } = this.helmsman.chart;
    const round = isHeldUp ? yield* planCourse(collisions, boat, this.errand, true) : null;
    return round ?? (yield* planCourse(collisions, boat, this.errand));
  }
}
