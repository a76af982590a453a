import type { Vector3 } from 'three';
import type { Part } from '../../world/solids/part';
import { Slider } from '../../world/solids/slider';
import type { Footing } from './footing';

/** The legs and the head are this share of the radius, so that the body fits on a steep stair under a low ceiling. */
export const NARROW_SHARE = 0.4;

/** What is in a body's way: narrow at the legs, wide at the trunk, and tapering to a point at the top of the head. */
export class Walls extends Slider {
  constructor(readonly footing: Footing) {
    super();
  }

  /** Outlines the selected walls near feet at a point, and returns whether the body is clear of them all. */
  outlineAround(foot: Vector3): boolean {
    const { footing } = this;
    const { radius, stepHeight, steepestRise } = footing;
    const { min, max } = this.slab;
    const narrow = radius * NARROW_SHARE;
    const knee = foot.y + Math.max(stepHeight, narrow * steepestRise * 1.01);
    const hip = knee + Math.max(stepHeight, radius * steepestRise);
    const brow = foot.y + footing.height - narrow;
    const shoulder = Math.min(Math.max(foot.y + footing.height - radius, hip + narrow), brow);
    this.clear();
    this.x = foot.x;
    this.z = foot.z;
    for (let index = 0; index < footing.count; index++) {
      const part = footing.parts[index];
      // Nothing is gained by getting close to what cannot be stepped on.
      min.y = part.owner.isWalkable ? hip : foot.y + radius * 0.1;
      max.y = shoulder;
      this.margin = radius;
      this.#traceWithinMargin(part);
      min.y = Math.min(knee, shoulder);
      max.y = brow;
      this.margin = narrow;
      this.#traceWithinMargin(part);
    }
    return this.measure();
  }

  #traceWithinMargin(part: Part): void {
    const { min, max } = this.slab;
    const reach = this.margin + this.footing.radius * NARROW_SHARE;
    min.x = this.x - reach;
    max.x = this.x + reach;
    min.z = this.z - reach;
    max.z = this.z + reach;
    if (min.y < max.y) this.trace(part, part === this.footing.engulfing, part.owner.isNavMesh);
  }
}
