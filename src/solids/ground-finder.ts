import { Vector3 } from 'three';
import { length2d } from '../math/scalar';
import { Outline } from './outline';
import type { Part } from './part';
import { Probe } from './probe';

/** The lines, evenly spread round the compass, along which a gap is measured. */
export const LINES = 8;
/** A gap is this much wider along the nearest line than straight across. */
const LONGEST_WAY_ACROSS = 1 / Math.cos(Math.PI / LINES / 2);
/** Heights within this many metres are level, and edges within a tenth of it are one. */
export const LEVEL = 0.01;

/** Ground that has been found some way off. */
export class Foothold {
  readonly point = new Vector3();
  part: Part | null = null;
  distance = 0;
}

const from = new Vector3();
const to = new Vector3();
const way = new Vector3();
const sample = new Vector3();

/**
 * Finds what would hold something up at a point: the ground straight below, or the two sides of a gap.
 * Rays at fixed spacings would miss thin bars, so they go just past each edge of the triangles nearby.
 */
export class GroundFinder extends Probe {
  /** How far above and below the point to look, in world metres like the rest. */
  stepHeight = 0.35;
  maxDrop = 1;
  /** The widest gap that is bridged, and the widest whose bottom is within a step. */
  widestGap = 0.35;
  widestDip = 0.2;
  /** How far the point is from the last ground, on the level. It tells a slope from a step down. */
  run = 0;
  /** What `findGround` found. The support is null for the endless floor. */
  readonly stance = new Vector3();
  support: Part | null = null;
  /** False if the stance bridges a gap, or something too steep to stand on. */
  isStanceDirect = true;
  readonly #plan = new Outline();
  #isPlanned = false;
  readonly #sides = [new Foothold(), new Foothold()];
  /** The height of what is straight below the point, and whether it is ground. */
  #bottom = 0;
  #isBottomGround = false;
  readonly #isSide = () => !this.#isBottomGround || this.point.y > this.#bottom + LEVEL;

  /** Whether the last hit is ground. */
  get isHitGround(): boolean {
    return this.normal.y > 0;
  }

  override select(includesBoats = true): void {
    super.select(includesBoats);
    this.#plan.clear();
    this.#isPlanned = false;
  }

  /** Finds ground at the x and z of `point`, from a step above it to a drop below. */
  findGround(point: Vector3): boolean {
    const { normal, stance } = this;
    const isHit = this.castDown(point);
    const isGround = (this.#isBottomGround = isHit && this.isHitGround);
    stance.copy(point).y = this.#bottom = isHit ? this.point.y : -Infinity;
    this.support = this.part;
    const isLevel = isGround && point.y - stance.y <= LEVEL + (this.run * length2d(normal.x, normal.z)) / normal.y;
    this.isStanceDirect = isLevel || !this.#bridge(point);
    return isGround || !this.isStanceDirect;
  }

  castDown(point: Vector3): boolean {
    from.copy(point).y += this.stepHeight;
    to.copy(point).y -= this.maxDrop;
    return this.cast(from, to);
  }

  /** Finds the nearest ground that `accept` takes, within `reach` along a level unit `direction`, and not behind a wall. */
  findAlong(start: Vector3, direction: Vector3, reach: number, accept: () => boolean, found: Foothold): boolean {
    const plan = this.#getPlan();
    for (let distance = 0; (distance = plan.nextCrossing(start, direction, distance)) <= reach;) {
      distance += LEVEL / 10;
      sample.copy(start).addScaledVector(direction, distance);
      if (!this.castDown(sample) || !this.isHitGround || !accept()) continue;
      found.point.copy(this.point);
      found.part = this.part;
      found.distance = distance;
      to.copy(start).y += this.stepHeight;
      return !this.cast(to, from);
    }
    return false;
  }

  /** Of the lines that have ground at both ends, takes the one whose higher end is nearest to the point's height. */
  #bridge(point: Vector3): boolean {
    const [first, second] = this.#sides;
    const reach = this.widestGap * LONGEST_WAY_ACROSS + LEVEL / 5;
    let leastRise = Infinity;
    for (let line = 0; line < LINES && leastRise > LEVEL; line++) {
      alongLine(line, way);
      if (!this.findAlong(point, way, reach, this.#isSide, first)) continue;
      if (!this.findAlong(point, way.negate(), reach - first.distance, this.#isSide, second)) continue;
      const higher = first.point.y > second.point.y ? first : second;
      const depth = higher.point.y - this.#bottom;
      const isWideDip =
        this.#isBottomGround && depth <= this.stepHeight && first.distance + second.distance > this.widestDip;
      const height = Math.max(higher.point.y, this.#bottom);
      if (isWideDip || depth < -this.stepHeight || Math.abs(height - point.y) >= leastRise) continue;
      leastRise = Math.abs(height - point.y);
      this.stance.y = height;
      this.support = higher.part;
    }
    return leastRise < Infinity;
  }

  /** The edges in the selected region, seen from above. Most points need none, so they are traced on demand. */
  #getPlan(): Outline {
    const plan = this.#plan;
    if (this.#isPlanned) return plan;
    this.#isPlanned = true;
    plan.slab.copy(this.region);
    for (let index = 0; index < this.count; index++) plan.trace(this.parts[index]);
    return plan;
  }
}

/** The direction of one of the `LINES`. The next so many point the other way. */
export function alongLine(line: number, target: Vector3): Vector3 {
  target.x = Math.cos((line * Math.PI) / LINES);
  target.y = 0;
  target.z = Math.sin((line * Math.PI) / LINES);
  return target;
}
