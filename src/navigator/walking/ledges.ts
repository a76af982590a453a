import { Vector3 } from 'three';
import { length2d } from '../../core/math/scalar';
import { Anchor } from '../../world/solids/anchor';
import { Foothold } from '../../world/solids/ground-finder';
import type { Part } from '../../world/solids/part';
import type { Footing } from './footing';

const MOST_LEDGES = 64;
/** In radii: how far a level ledge's height may differ from the spot that was left, and how far an uneven one extends. */
const SAME_LEVEL = 0.2;
const NEARBY = 6;

const left = new Vector3();

/**
 * The ledges that a body has come down from. A drop may be deeper than a step is high, so without
 * a way back up them every pit would be a trap. Fences, which were never stood on, still hold.
 */
export class Ledges {
  /** It is replaced, never changed, so another body can borrow it. */
  all: readonly Anchor[] = [];
  readonly #ahead = new Foothold();
  #lowest = 0;
  readonly #isHitLedge = () => this.footing.point.y > this.#lowest && this.#has(this.footing.point, this.footing.part);

  constructor(readonly footing: Footing) {}

  add(point: Vector3, part: Part): void {
    if (this.#has(point, part, 0.5)) return;
    const anchor = new Anchor(part);
    anchor.setPoint(point);
    this.all = [...this.all.filter(({ space }) => !(space as Part).isRemoved).slice(1 - MOST_LEDGES), anchor];
  }

  /** The step height with which to walk on in a level unit direction: more than usual just before one of the ledges. */
  stepHeightToward(foot: Vector3, direction: Vector3): number {
    const { footing } = this;
    const { stepHeight, maxDrop, radius } = footing;
    const slack = radius * SAME_LEVEL;
    if (!this.#hasAnyAbove(foot)) return stepHeight;
    this.#lowest = foot.y + stepHeight;
    footing.stepHeight = maxDrop + slack;
    const isAhead = footing.findAlong(foot, direction, radius + footing.widestGap, this.#isHitLedge, this.#ahead);
    footing.stepHeight = stepHeight;
    return isAhead ? this.#ahead.point.y - foot.y + slack : stepHeight;
  }

  #hasAnyAbove(foot: Vector3): boolean {
    const { stepHeight, maxDrop } = this.footing;
    for (let index = 0; index < this.all.length; index++) {
      const rise = this.all[index].getPoint(left).y - foot.y;
      if (rise > stepHeight / 2 && rise < maxDrop + stepHeight) return true;
    }
    return false;
  }

  #has(point: Vector3, part: Part | null, share = 1): boolean {
    const { radius, stepHeight } = this.footing;
    for (let index = 0; index < this.all.length; index++) {
      const ledge = this.all[index];
      const apart = Math.abs(ledge.getPoint(left).y - point.y);
      if (ledge.space === part && apart < radius * SAME_LEVEL * share) return true;
      if (apart < stepHeight * share && length2d(left.x - point.x, left.z - point.z) < radius * NEARBY * share)
        return true;
    }
    return false;
  }
}
