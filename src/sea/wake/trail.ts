import { clamp, length2d } from '../../core/math/scalar';
import type { OnPlan } from '../../world/water/water';

/** How many places along the path are kept. */
export const TRAIL_MARKS = 40;
/** A move faster than this, in m/s, is the author's doing and leaves no foam. */
const FASTEST = 400;
/** A hull makes its full wake at this many m/s, times the root of its length. */
export const FULL_WAKE_SPEED = 2.2;
const STRENGTH_PER_SECOND = 6;
/** A strength that cannot be seen. */
const FAINTEST = 0.01;

/** Where a stern was, in world space. */
export class Mark {
  x = 0;
  z = 0;
  /** The unit vector to starboard. */
  asideX = 1;
  asideZ = 0;
  /** From 0 to 1. */
  strength = 0;
  /** When, in durations of the wake. */
  time = 0;
  /** How many metres the stern had gone. */
  distance = 0;

  copy(other: Mark): void {
    this.x = other.x;
    this.z = other.z;
    this.asideX = other.asideX;
    this.asideZ = other.asideZ;
    this.strength = other.strength;
    this.time = other.time;
    this.distance = other.distance;
  }
}

/** The path of a stern over the last few seconds. */
export class Trail {
  /** The caller sets its place before each `advance`. */
  readonly stern = new Mark();
  /** Newest first. */
  readonly marks = Array.from({ length: TRAIL_MARKS }, () => new Mark());
  duration = 4;
  hullLength = 1;
  /** Whether any foam is left. */
  isShowing = false;
  /** How many marks have been made, by which a coarse wake keeps to the same ones. */
  marksMade = 0;
  /** The time of the newest mark with any foam. */
  #foamTime = -Infinity;
  #lastX = NaN;
  #lastZ = NaN;

  /** The share of the wake's duration that has passed since a mark was made. */
  ageOf(mark: Mark): number {
    return this.stern.time - mark.time;
  }

  /** Moves the path with the water, so that only the way through the water makes foam. */
  drift(current: OnPlan, seconds: number): void {
    const x = current.x * seconds;
    const z = current.z * seconds;
    if (!x && !z) return;
    this.#lastX += x;
    this.#lastZ += z;
    for (let index = 0; index < TRAIL_MARKS; index++) {
      this.marks[index].x += x;
      this.marks[index].z += z;
    }
  }

  advance(seconds: number): void {
    if (!seconds) return;
    const { stern, marks } = this;
    const speed = length2d(stern.x - this.#lastX, stern.z - this.#lastZ) / seconds;
    this.#lastX = stern.x;
    this.#lastZ = stern.z;
    if (!(speed < FASTEST && this.duration)) return this.#clear();
    // The slowest tenth makes none, so that a hull that only rocks leaves the water clear.
    const strength = clamp((1.1 * speed) / (FULL_WAKE_SPEED * Math.sqrt(this.hullLength)) - 0.1, 0, 1);
    stern.strength += (strength - stern.strength) * (1 - Math.exp(-STRENGTH_PER_SECOND * seconds));

    stern.time += seconds / this.duration;
    stern.distance += speed * seconds;
    this.isShowing = stern.strength > FAINTEST || stern.time - this.#foamTime < 1;
    // The oldest mark has faded by the time that it is used again.
    if (this.ageOf(marks[0]) < 1 / (TRAIL_MARKS - 2)) return;
    const oldest = marks[TRAIL_MARKS - 1];
    for (let index = TRAIL_MARKS - 1; index; index--) marks[index] = marks[index - 1];
    (marks[0] = oldest).copy(stern);
    this.marksMade++;
    if (stern.strength > FAINTEST) this.#foamTime = stern.time;
  }

  #clear(): void {
    this.stern.strength = 0;
    this.isShowing = false;
    this.#foamTime = -Infinity;
    for (const mark of this.marks) mark.copy(this.stern);
  }
}
