import { Vector3 } from 'three';
import { length2d } from '../../core/math/scalar';
import type { Part } from './part';
import { Probe } from './probe';
import { Section } from './section';

/** The lines, evenly spread round the compass, along which a gap is measured. */
export const LINES = 8;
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
const section = new Section();

/**
 * Finds what would hold something up at a point: the ground straight below, or the two sides of a gap.
 * Rays at fixed spacings would miss thin bars, so they go just past each edge of the triangles nearby.
 */
export class GroundFinder extends Probe {
  /** How far above and below the point to look, in world metres like the rest. */
  stepHeight = 0.35;
  maxDrop = 1;
  /** The widest that are bridged: a gap, a hole with ground all round it, and either with a bottom within a step. */
  widestGap = 0.35;
  widestHole = 0.5;
  widestDip = 0.2;
  /** How far the point is from the last ground, on the level. It tells a slope from a step down. */
  run = 0;
  /** What `findGround` found. The support is null for the endless floor. */
  readonly stance = new Vector3();
  support: Part | null = null;
  /** False if the stance bridges a gap, or something too steep to stand on. */
  isStanceDirect = true;
  readonly #sides = [new Foothold(), new Foothold()];
  /** The height of what is straight below the point, and whether it is ground. */
  #bottom = 0;
  #isBottomGround = false;
  readonly #isSide = () => !this.#isBottomGround || this.point.y > this.#bottom + LEVEL;

  /** Whether the last hit is ground. */
  get isHitGround(): boolean {
    return this.normal.y > 0;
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
    this.#cutAlong(start, direction, reach);
    for (let distance = 0; (distance = section.nextCrossing(distance)) <= reach;) {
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
    let leastRise = Infinity;
    for (let line = 0; line < LINES && leastRise > LEVEL; line++) {
      if (!this.#findSides(point, line)) continue;
      const { point: top, part } = first.point.y > second.point.y ? first : second;
      const width = first.distance + second.distance;
      const depth = top.y - this.#bottom;
      const height = Math.max(top.y, this.#bottom);
      const isWideDip = this.#isBottomGround && depth <= this.stepHeight && width > this.widestDip;
      if (isWideDip || depth < -this.stepHeight || Math.abs(height - point.y) >= leastRise) continue;
      // A hole, unlike a gap, has sides the other way too.
      if (width > widthAlongLine(this.widestGap) && !this.#findSides(point, line + LINES / 2)) continue;
      leastRise = Math.abs(height - point.y);
      this.stance.y = height;
      this.support = part;
    }
    return leastRise < Infinity;
  }

  #findSides(point: Vector3, line: number): boolean {
    const [first, second] = this.#sides;
    const reach = widthAlongLine(this.widestHole);
    return (
      this.findAlong(point, alongLine(line, way), reach, this.#isSide, first) &&
      this.findAlong(point, way.negate(), reach - first.distance, this.#isSide, second)
    );
  }

  #cutAlong(start: Vector3, direction: Vector3, reach: number): void {
    const { min, max } = section.box;
    section.clear();
    section.start.copy(start);
    section.direction.copy(direction);
    section.box.makeEmpty().expandByPoint(start).expandByPoint(sample.copy(start).addScaledVector(direction, reach));
    min.y -= this.maxDrop;
    max.y += this.stepHeight;
    for (let index = 0; index < this.count; index++) section.cut(this.parts[index]);
  }
}

/** The direction of one of the `LINES`. The next so many point the other way. */
export function alongLine(line: number, target: Vector3): Vector3 {
  target.x = Math.cos((line * Math.PI) / LINES);
  target.y = 0;
  target.z = Math.sin((line * Math.PI) / LINES);
  return target;
}

/** The most that a gap can measure along the nearest of the lines, from just inside the ground on each side. */
function widthAlongLine(width: number): number {
  return width / Math.cos(Math.PI / LINES / 2) + LEVEL / 5;
}
