import { Vector3 } from 'three';
import { RADIANS_PER_DEGREE, wrapAngle } from '../../core/math/scalar';
import { groundVelocity } from '../../world/boat-velocity';
import type { Course } from './course';
import type { Helmsman } from './helmsman';
import type { Lookout } from './lookout';
import { along, bearing, headingOf, ORIGIN, QUARTER_TURN } from './plan';
import { bestSpeed, isInSet, partAlong } from './set';
import type { ShortTurn } from './short-turn';

/** The speed at which a boat feels its way along what it touches, in m/s. */
const CREEP = 0.25;
/** However nimble the boat, it turns no faster than someone aboard can bear: in radians a second, and m/s from bow to stern. */
const FASTEST_TURN = 1.1;
const FASTEST_SWING = 8;
/** The share of its top speed at which a boat that needs way to steer is turned. */
const STEERAGE_WAY = 0.4;

const track = new Vector3();

/** Follows one course, by giving orders to a helmsman. */
export class Voyage {
  /** The metres still to go, and the radians still to turn. */
  remaining = Infinity;
  error = 0;
  /** The water to spare amidships, in metres. */
  room = 0;
  /** Whether a current or a push is more than the boat can make headway against. */
  isOutmatched = false;
  readonly end: Vector3;
  /** A point that runs along the way ahead of the boat, which steers for it. */
  readonly #aim = new Vector3();
  #leg = 0;
  #isAstern = false;

  constructor(
    readonly course: Course,
    readonly helmsman: Helmsman,
    readonly lookout: Lookout,
    readonly shortTurn: ShortTurn,
  ) {
    this.#aim.copy(course.way[0].at);
    this.end = course.way[course.way.length - 1].at;
  }

  /** Whether nothing but the last stretch is left. */
  get isOnLastLeg(): boolean {
    return this.#leg >= this.course.way.length - 1;
  }

  /**
   * `cruise` is the most speed, and `lastSpeed` that at the end, in m/s. A boat that `isFeelingItsWay` may touch things
   * gently. One that `isBackingOff` goes straight astern.
   */
  giveOrders(cruise: number, lastSpeed: number, isFeelingItsWay: boolean, isBackingOff: boolean): void {
    const { helmsman, lookout, shortTurn } = this;
    const { chart, stoppingSeconds, turnGain, drift, scale } = helmsman;
    const { middle, hull, length } = chart;
    const { state } = chart.boat;
    const { maxSpeed, asternSpeed, sideSlip, sideDecay } = state.handling;
    const isSet = isInSet(state);
    const fullTurn = this.#fullTurn;
    const turn = Math.min(fullTurn, turnGain);
    const yaw = headingOf(hull);
    const warning = Math.min(stoppingSeconds + 1.5 / turn, 20);

    const range = length + Math.max(cruise * (stoppingSeconds + 0.5), 1.5 * shortTurn.radius);
    const room = (this.room = lookout.look(range, warning, this.course.buoy));
    // The less room there is, here or soon, the closer it keeps to its line.
    const bound = this.course.way[this.#leg];
    const tightest = Math.min(room, bound.room + Math.max(middle.distanceTo(bound.at) - 3 * length, 0) / 4);
    const sight = length / 2 + hull.radius + 1.5 * Math.max(tightest, 0);
    const limit = this.#moveAim(Math.min(sight, length + (2 * cruise) / turnGain), range, turn);
    const { remaining } = this;

    let course = isBackingOff ? yaw + Math.PI : bearing(middle, this.#aim);
    // With no room to turn round, it goes astern until there is.
    // A set carries it on while it turns, and may carry it back onto what it has just left.
    const leeway = isSet ? Math.min(Math.max(-partAlong(drift, chart.away), 0) * (1.5 / fullTurn), length) : 0;
    const turningRoom = (this.#isAstern ? 0.7 * length + leeway : 0.52 * length) - hull.radius;
    const isBehind = Math.abs(wrapAngle(course - yaw)) > (this.#isAstern ? 1.3 : 1.9);
    const wasAstern = this.#isAstern;
    this.#isAstern = asternSpeed > 0 && isBehind && (isBackingOff || (room < turningRoom && !shortTurn.isBowFirst));
    if (wasAstern && !this.#isAstern && room >= turningRoom && (isSet || state.handling.steerage))
      shortTurn.isBowFirst = true;
    // It may cut the last corners.
    const left = (remaining + middle.distanceTo(this.end)) / 2;
    const toStop = lastSpeed + Math.min(left / stoppingSeconds, Math.sqrt(helmsman.acceleration * left));
    let speed = Math.min(cruise, limit, toStop, sight * turnGain);
    const top = maxSpeed * scale;
    this.isOutmatched = isSet && bestSpeed(state, drift, bearing(middle, this.#aim), top) < 0.02 * top;
    if (isSet) {
      // To slow down any more with the set behind it, it would have to turn its back on where it is going.
      const following = partAlong(drift, course);
      if (following > 0 && !this.course.isToBerth) speed = Math.max(speed, following + 0.2 * drift.length());
      speed = Math.min(
        speed,
        Math.max(bestSpeed(state, drift, course, this.#isAstern ? asternSpeed * scale : top), CREEP),
      );
    }
    const seconds = lastSpeed < cruise ? Math.min(warning, remaining / speed) : warning;
    const distance = Math.min(middle.distanceTo(this.#aim), range, Math.max(remaining - length, 0));
    course = lookout.chooseCourse(
      course,
      isBackingOff ? length : distance,
      speed,
      seconds || 0,
      !isBackingOff && tightest < hull.radius,
    );
    // It heads up into whatever sets it off its track.
    const crab = bearing(drift, along(ORIGIN, course, speed + 1e-3, track)) - course;
    const through = track.distanceTo(drift);
    course += crab;
    speed *= Math.max(Math.cos(crab), 0.01);

    const about = this.#isAstern ? Math.PI : 0;
    const error = (this.error = wrapAngle(course - yaw - about));
    if (isBackingOff) shortTurn.way = 0;
    const { way } = shortTurn;
    const going = yaw + about + (way < 0 ? Math.PI : 0);
    // In a set it does not go the way that it points, unless it is sliding along something.
    const made =
      isSet && !state.contacts.length
        ? bearing(ORIGIN, along(drift, going, Math.max(through, drift.length()), track))
        : going;
    lookout.measureRoom(Math.cos(made - going) > 0.5 ? made : going, error, stoppingSeconds);
    // A turn carries the boat wide by its radius times this share, and there has to be water for that.
    const wide = 1 - Math.cos(Math.min(Math.abs(error), 1.4 * QUARTER_TURN));
    const spare = Math.min(0.6 * lookout.run, lastSpeed < cruise ? remaining / 4 : Infinity);
    // A skid carries it wider, and a boat that needs way to steer gains less by slowing down.
    const skid = (sideSlip / sideDecay) * Math.sin(Math.min(Math.abs(error), QUARTER_TURN));
    const safe = lookout.run / stoppingSeconds;
    speed = Math.min(speed, safe, (turn * spare) / (wide + turn * skid + 1e-4));
    if (!isBackingOff)
      shortTurn.update(Math.abs(error), lastSpeed < cruise ? remaining : Infinity, lookout.straightRun);
    if (shortTurn.radius) {
      const steerageWay = STEERAGE_WAY * top * Math.min(3 * Math.abs(error), 1);
      const least = Math.min(steerageWay + partAlong(drift, going), Math.max(cruise, CREEP), safe);
      // It has yet to look the way that it is about to go.
      speed = way < 0 !== shortTurn.way < 0 ? 1e-6 : way < 0 ? -least : Math.max(speed, least);
    }
    if (isFeelingItsWay && !lookout.blocker && wide < 0.5 && !way) speed = Math.max(speed, Math.min(CREEP, cruise));
    // An order of 0 would leave it to drift.
    if (isSet) speed ||= 1e-6;

    helmsman.speed = about ? -speed : speed;
    helmsman.heading = yaw + error;
    // A boat that is set onto a quay has no room to swing until it levers itself off.
    const mayTouch = isFeelingItsWay || (isSet && lookout.swing < 0.2);
    const swing = Math.max(0.6 * lookout.swing * turnGain, mayTouch ? (3 * CREEP) / length : 1e-6);
    // The lookout has not looked the way that it is still going.
    const isReversing = -partAlong(groundVelocity(state, track), going) > 2 * CREEP + drift.length();
    helmsman.fastestTurn = isReversing ? 1e-6 : Math.min(fullTurn, swing);
  }

  /** Gives orders to stay where it is, which in a set means heading into that. */
  holdStation(): void {
    const { helmsman } = this;
    const isSet = isInSet(helmsman.chart.boat.state);
    helmsman.speed = isSet ? 1e-6 : 0;
    helmsman.fastestTurn = isSet ? this.#fullTurn : 0;
    helmsman.heading = bearing(helmsman.drift, ORIGIN);
  }

  get #fullTurn(): number {
    const { boat, length } = this.helmsman.chart;
    return Math.min(boat.state.handling.turnSpeed * RADIANS_PER_DEGREE, FASTEST_TURN, FASTEST_SWING / length);
  }

  /** Keeps the aim `sight` metres ahead, and measures what remains. Returns the most speed for the bends to come. */
  #moveAim(sight: number, range: number, turn: number): number {
    const { chart, stoppingSeconds } = this.helmsman;
    const { middle } = chart;
    const { way } = this.course;
    const aim = this.#aim;
    for (;;) {
      const { at, room } = way[this.#leg];
      const off = middle.distanceTo(aim);
      const left = aim.distanceTo(at);
      // A boat that has gone wide does not come back for it.
      const passed = off * Math.cos(bearing(aim, middle) - bearing(aim, at));
      const step = Math.max(sight - off, passed > 0 ? passed + sight : 0);
      if (left > Math.max(step, 0)) {
        if (step < 0.01) break;
        aim.lerp(at, step / left);
        continue;
      }
      aim.copy(at);
      if (this.isOnLastLeg) break;
      // It rounds a corner once the boat is in the open water about it, or is beyond it and can see its way on.
      const next = way[this.#leg + 1].at;
      const distance = middle.distanceTo(at);
      const onward = bearing(at, next);
      const isBeyond = distance < range && Math.cos(bearing(at, middle) - onward) > -0.3;
      along(at, onward, Math.min(sight + distance, at.distanceTo(next)), track);
      if (distance > room + chart.length / 2 && !(isBeyond && chart.gap(middle, track) > 0.3)) break;
      this.#leg++;
    }

    let limit = Infinity;
    let remaining = middle.distanceTo(aim);
    for (let leg = this.#leg, from = aim; leg < way.length; from = way[leg++].at) {
      const { at, room } = way[leg];
      remaining += from.distanceTo(at);
      const bend = way[leg + 1] && 1 - Math.cos(bearing(at, way[leg + 1].at) - bearing(middle, at));
      if (bend) limit = Math.min(limit, remaining / stoppingSeconds + (turn * (Math.abs(room) + 0.3)) / bend);
    }
    this.remaining = remaining;
    return limit;
  }
}
