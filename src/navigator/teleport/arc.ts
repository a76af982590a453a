import { Vector3 } from 'three';
import { UP } from '../../core/math/transform';
import type { Part } from '../../world/solids/part';
import type { Water } from '../../world/water/water';
import type { WaterFinder } from '../../world/water/water-finder';
import type { Body } from '../walking/body';
import { Landing } from './landing';

const SEGMENTS = 24;
/** A straight ray may pass the range by this much, so that a look at a marker on its very edge still lands. */
const STRAIGHT_SLACK = 1.02;

const SHORT_OF_END = 0.95;

const from = new Vector3();
const to = new Vector3();

/** A thrown arc: origin + direction t, less droop t² in height. Everything is in world space. */
export class Arc {
  readonly origin = new Vector3();
  readonly direction = new Vector3();
  /** True for a ray that does not droop. It reaches whatever a throw could. */
  isStraight = false;
  droop = 0;
  /** The t at which the arc ends. */
  length = 0;
  /** The farthest that it should reach on level ground, at the best angle. */
  range = 10;
  /** Where it ends, whether that is on something, and whether a visitor could stand there. */
  readonly end = new Vector3();
  readonly normal = new Vector3();
  hasLanded = false;
  isValid = false;
  /** Whether a solid stands between the eye and an end that is not valid. */
  isOutOfSight = false;
  /** Null for the endless floor. */
  ground: Part | null = null;
  #landing: Landing | undefined;

  /** Follows the arc from its origin. `eye` is where the body has its head. */
  trace(body: Body, eye: Vector3): void {
    const { origin, direction } = this;
    const { footing } = body;
    const longest = this.#throw(Math.max(origin.y - body.foot.y, 0));

    footing.region.makeEmpty().expandByPoint(eye).expandByPoint(origin).expandByPoint(this.#pointAt(longest, this.end));
    const apex = this.droop && Math.max(direction.y, 0) / (2 * this.droop);
    footing.region.expandByPoint(this.#pointAt(apex, to));
    footing.select();

    this.isValid = this.hasLanded = this.isOutOfSight = false;
    // A hand that is poked through a wall cannot throw from the far side.
    this.length = footing.castAtBarriers(eye, origin) ? 0 : longest;
    if (!this.length) return;

    to.copy(origin);
    for (let segment = 1; segment <= SEGMENTS && !this.hasLanded; segment++) {
      from.copy(to);
      this.hasLanded = footing.cast(from, this.#pointAt((longest * segment) / SEGMENTS, to));
      if (!this.hasLanded) continue;
      this.length = (longest * (segment - 1 + footing.share)) / SEGMENTS;
      this.end.copy(footing.point);
      this.normal.copy(footing.normal);
      this.ground = footing.part;
    }
    this.#land(body);
    const { waters } = footing;
    // A deck may lie below the crests around it, and still be dry.
    const wetLength = this.length - (this.hasLanded && this.ground?.deck ? 1 : 0);
    for (let index = 0; index < waters.all.length; index++)
      this.#endOn(waters.all[index], waters, Math.min(wetLength, this.length));
    if (this.isValid && footing.isOutOfDepth(this.end, this.ground))
      this.isValid = !footing.isInHigherWater(this.end, body.foot);
    if (this.isValid || !this.hasLanded) return;
    footing.selectAlong(eye, to.lerpVectors(eye, this.end, SHORT_OF_END));
    this.isOutOfSight = footing.cast(eye, to);
  }

  /** Moves the end to where the body would stand, if it can. */
  #land(body: Body): void {
    if (this.#landing?.body !== body) this.#landing = new Landing(body);
    const landing = this.#landing;
    const { stepHeight } = body.footing;
    if (this.hasLanded && landing.findAtHit()) this.#endAt(landing);
    if (body.world.isEmpty) return;

    // Good ground has headroom, so a grate over it is within a step, or else is one that the visitor looks down through.
    landing.lowest = this.isValid ? this.end.y + stepHeight / 8 : -Infinity;
    const highest = this.isValid && this.end.y > body.foot.y - stepHeight ? this.end.y + stepHeight : Infinity;
    const { length } = this;
    to.copy(this.origin);
    for (let segment = 1; segment <= SEGMENTS / 2; segment++) {
      from.copy(to);
      this.#pointAt((length * segment) / (SEGMENTS / 2), to);
      if (to.y >= from.y || to.y > highest || !landing.findGapCrossed(from, to)) continue;
      this.length = (length * (segment - 1 + landing.share)) / (SEGMENTS / 2);
      return this.#endAt(landing);
    }
  }

  #endAt({ point, normal, ground }: Landing): void {
    this.end.copy(point);
    this.normal.copy(normal);
    this.ground = ground;
    this.isValid = this.hasLanded = true;
  }

  /** Sets the droop for a throw from this height above the feet, and returns the t at which to give up. */
  #throw(height: number): number {
    const range = Math.max(this.range, 1e-3);
    const rise = this.direction.y;
    // A throw from this height reaches sqrt(k² + 2k height), where k is speed² / gravity.
    const k = Math.sqrt(height * height + range * range) - height;
    this.droop = this.isStraight ? 0 : 0.5 / k;
    // All that such throws can reach lies within k / (1 + rise) of the origin.
    if (this.isStraight)
      return Math.min((STRAIGHT_SLACK * k) / Math.max(1 + rise, 0), (height + range) / Math.max(-rise, 0));
    return (rise + Math.sqrt(rise * rise + 4 * this.droop * (height + range))) / (2 * this.droop);
  }

  /** Cuts the arc short where it falls into a water, if that is within a length. */
  #endOn(water: Water, waters: WaterFinder, length: number): void {
    if (this.end.y > water.level + water.swell) return;
    let above = 0;
    for (let segment = 0; segment <= SEGMENTS; segment++) {
      const t = (length * segment) / SEGMENTS;
      this.#pointAt(t, to);
      const depth = to.y > water.level + 2 * water.swell ? water.level - to.y : water.heightAt(to.x, to.z) - to.y;
      const crossing = t - ((length / SEGMENTS) * depth) / (depth + above);
      if (depth > 0 && above > 0 && waters.reaches(water, this.#pointAt(crossing, to))) {
        this.length = crossing;
        this.end.copy(to);
        this.normal.copy(UP);
        this.hasLanded = true;
        this.isValid = false;
        return;
      }
      above = -depth;
    }
  }

  #pointAt(t: number, target: Vector3): Vector3 {
    const { origin, direction } = this;
    target.x = origin.x + direction.x * t;
    target.y = origin.y + (direction.y - this.droop * t) * t;
    target.z = origin.z + direction.z * t;
    return target;
  }
}
