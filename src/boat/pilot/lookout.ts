import { Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import { length2d } from '../../core/math/scalar';
import { groundVelocity } from '../../world/boat-velocity';
import { Slider } from '../../world/solids/slider';
import { type Collider, HullShape } from '../collisions/hull-shape';
import type { Capsule, Chart } from './chart';
import { isUnderWay } from './course';
import { along, ORIGIN } from './plan';

/** The changes of course that are weighed, in radians. Starboard comes first, so two boats that meet both turn that way. */
const SWERVES = [0, -0.15, 0.15, -0.3, 0.3, -0.5, 0.5, -0.8, 0.8, -1.1, 1.1, -1.5, 1.5];
const MOST_TRIANGLES = 600;
/** The turn by which a swing is tried, in radians. */
const TRIAL_TURN = 0.02;

class Sighting extends HullShape {
  readonly velocity = new Vector3();
  /** Whether the place is on it. */
  isHost = false;
}

const from = new Vector3();
const to = new Vector3();
const passing = new Slider();
const gaps: number[] = [];

/** Watches the land and the boats about a boat that is under way. */
export class Lookout {
  /** How far the boat can go on, in metres, and how far it can swing, in radians, before it touches something. */
  run = 0;
  swing = 0;
  /** The same as `run`, if it did not turn. */
  straightRun = 0;
  /** The boat that limits `run`, if it is a boat. */
  blocker: Collider | undefined;
  /** The gap to the boat that the place is on. */
  gapToHost = Infinity;
  readonly #boats: Sighting[] = [];
  #boatCount = 0;
  #landCount = 0;
  #range = 0;

  constructor(
    readonly chart: Chart,
    readonly place: Entity,
  ) {}

  /** Finds what is within `range` metres, or could be within `seconds`. Returns the water to spare amidships. */
  look(range: number, seconds: number, buoy?: Capsule): number {
    const { chart } = this;
    const { middle, collisions } = chart;
    this.#range = chart.outline(range, undefined, MOST_TRIANGLES);
    if (buoy) chart.add(buoy);
    this.#boatCount = 0;
    for (const boat of collisions.boats) {
      const other = (this.#boats[this.#boatCount] ??= new Sighting()).fit(boat);
      const speed = boat.state.isPaused ? 0 : groundVelocity(boat.state, other.velocity).length();
      const reach = 2 * range + other.reach + speed * seconds;
      if (length2d(other.x - middle.x, other.z - middle.z) > reach || !chart.meets(other)) continue;
      other.velocity.setLength(speed);
      other.isHost = boat.el.contains(this.place);
      // A boat that lies still is as good as land, and can be passed as closely.
      if (other.isHost || isUnderWay(boat)) this.#boatCount++;
      else chart.add(other);
    }
    this.#landCount = chart.slider.count;
    // A boat that has left the scene is not to be kept alive.
    this.#boats.length = Math.min(this.#boats.length, this.#boatCount + 1);
    return Math.min(chart.gap(middle), this.#range);
  }

  /** The course nearest to `wanted` that is clear of land for `distance` metres, and of other boats for `seconds`. */
  chooseCourse(wanted: number, distance: number, speed: number, seconds: number, isTight: boolean): number {
    const { chart } = this;
    const { middle, hull, length } = chart;
    const berth = hull.radius + 0.3 * length;
    let best = wanted;
    let leastCost = Infinity;
    for (const swerve of SWERVES) {
      const course = wanted + swerve;
      let cost = Math.abs(swerve) + (swerve > 0 ? 0.25 : 0);
      if (cost >= leastCost) continue;
      const gap = chart.gap(
        along(middle, course, Math.min(length / 4, distance), from),
        along(middle, course, distance, to),
      );
      // In a tight place every course looks bad, and the planned one is the best.
      if (swerve || !isTight) cost += 8 * Math.max(0.1 - gap / hull.radius, 0) + Math.max(0.6 - gap / hull.radius, 0);
      for (let index = 0; index < this.#boatCount; index++) {
        const other = this.#boats[index];
        if (other.isHost) continue;
        // The track as the other boat sees it. It starts a little way on, so that a gap which is opening costs less.
        along(middle, course, speed * seconds, to).addScaledVector(other.velocity, -seconds);
        from.lerpVectors(middle, to, 0.1);
        chart.add(other, passing);
        const miss = chart.gap(from, to, passing);
        passing.clear();
        cost += 2.5 * Math.max(1 - miss / berth, 0) ** 1.5;
      }
      if (cost >= leastCost) continue;
      leastCost = cost;
      best = course;
    }
    return best;
  }

  /** Measures `run` along a yaw, and `swing` the way that it has still to `turn`. Call it last. A boat that is drawing away adds `seconds` of its way. */
  measureRoom(yaw: number, turn: number, seconds: number): void {
    const { chart } = this;
    const { slider, hull } = chart;
    const { edges } = slider;
    for (let index = 0; index < this.#boatCount; index++) chart.add(this.#boats[index]);
    chart.gap(chart.middle, along(chart.middle, yaw, this.#range, to));
    for (let index = 0; index < slider.count; index++) gaps[index] = edges[index].distance - edges[index].margin;
    hull.measureIn(slider);
    // The way that it points now, and the way that it soon will.
    along(ORIGIN, yaw, 1, from);
    along(ORIGIN, yaw + Math.sign(turn) * Math.min(Math.abs(turn), this.swing, 0.8), 1, to);
    this.run = this.straightRun = this.#range - chart.length / 2;
    this.swing = this.gapToHost = Infinity;
    this.blocker = undefined;
    for (let index = 0; index < slider.count; index++) {
      const { distance, margin, normalX, normalZ } = edges[index];
      const other = index < this.#landCount ? undefined : this.#boats[index - this.#landCount];
      const closingNow = -normalX * from.x - normalZ * from.z;
      const closing = -Math.min(-closingNow, normalX * to.x + normalZ * to.z);
      // What it would miss if it held its course only makes it wary.
      const leeway = Math.max(gaps[index], 0) * Math.max(4 - 12 * Math.abs(turn), 0);
      let gap = (gaps[index] = distance - margin);
      if (other?.isHost) this.gapToHost = gap;
      else if (other) gap -= 0.5 * hull.radius;
      if (other) gap -= 0.5 * seconds * (normalX * other.velocity.x + normalZ * other.velocity.z);
      const run = (Math.max(gap, 0) + 0.02) / closing - 0.3 + leeway;
      if (margin && closingNow > 0.01) this.straightRun = Math.min(this.straightRun, Math.max(gap, 0) / closingNow);
      if (!margin || closing < 0.01 || run >= this.run) continue;
      this.run = Math.max(run, 0);
      this.blocker = other?.boat;
    }

    const trial = Math.sign(turn) * TRIAL_TURN;
    slider.halfX += trial * hull.halfZ;
    slider.halfZ -= trial * hull.halfX;
    slider.measure();
    for (let index = 0; index < slider.count; index++) {
      const { distance, margin } = edges[index];
      const closing = (gaps[index] - distance + margin) / TRIAL_TURN;
      if (margin && closing > 0.01) this.swing = Math.min(this.swing, Math.max(gaps[index] - 0.02, 0) / closing);
    }
    slider.clear();
  }
}
