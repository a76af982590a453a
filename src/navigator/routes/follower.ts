import { Vector3 } from 'three';
import type { Body } from '../walking/body';
import { THERE } from './scout';
import type { Spot } from './spot';

/** In radii: the longest walk before heading for the corner afresh, and how far a walk may go without getting nearer. */
const LONGEST = 1.2;
const STUCK_AFTER = 4;

const offset = new Vector3();
const point = new Vector3();

/** Walks a body along a route's corners, so far at a time. */
export class Follower {
  isStuck = false;
  #index = 0;
  #nearest = Infinity;
  #wasted = 0;

  constructor(
    readonly body: Body,
    readonly corners: readonly Spot[],
    readonly walk: (offset: Vector3) => void,
  ) {}

  /** The corner that it is heading for, until it has passed the last. */
  get next(): Spot | undefined {
    return this.corners[this.#index];
  }

  /** What is left over at a corner is walked toward the next, so the pace is even at any frame rate. */
  advance(metres: number): void {
    const { foot, footing } = this.body;
    const { radius, stepHeight } = footing;
    while (this.next && !this.isStuck) {
      const { y } = this.next.read(offset).sub(foot);
      const distance = offset.setY(0).length();
      if (distance < THERE * radius) {
        // A lift may have taken the body to another storey.
        this.isStuck = Math.abs(y) > stepHeight;
        if (!this.isStuck) this.#index++;
        this.#nearest = Infinity;
        continue;
      }
      if (metres <= 0) return;
      if (distance < this.#nearest - THERE * radius) [this.#nearest, this.#wasted] = [distance, 0];
      const length = Math.min(metres, distance, LONGEST * radius);
      this.walk(offset.setLength(length));
      metres -= length;
      this.isStuck = (this.#wasted += length) > STUCK_AFTER * radius;
    }
  }

  /** The point on the route that is so far on, or else its end. */
  lookAhead(metres: number, target: Vector3): Vector3 {
    target.copy(this.body.foot);
    for (let index = this.#index; index < this.corners.length && metres > 0; index++) {
      const distance = this.corners[index].read(point).distanceTo(target);
      target.lerp(point, Math.min(metres / distance, 1));
      metres -= distance;
    }
    return target;
  }
}
