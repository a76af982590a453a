import { Vector3 } from 'three';
import { RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { alongLine, Foothold, GroundFinder, LEVEL, LINES } from '../../world/solids/ground-finder';
import type { Part } from '../../world/solids/part';
import { WaterFinder } from '../../world/water/water-finder';

export interface Build {
  radius: number;
  stepHeight: number;
  maxDrop: number;
  maxSlope: number;
}

/** In radii: a gap that is stepped across, such as that between a dock and a boat; a hole in a grate; a dip that a foot spans. */
const WIDEST_GAP = 1.4;
const WIDEST_HOLE = 2;
const WIDEST_DIP = 0.8;
/** In radii: how far the feet keep from a no-go zone. It is more than half a stride, so the thinnest zone holds. */
const ZONE_MARGIN = 0.4;
const THINNEST = 0.05;
/** Water is waded up to this share of the body's height, which keeps the eyes clear of ordinary waves. */
const WADING_SHARE = 0.4;

const from = new Vector3();
const to = new Vector3();
const way = new Vector3();
const anyGround = () => true;
const isHeld = (part: Part) => part.owner.isHeld;

/** Answers "could a body stand here?", with no effect on the body. Lengths are in world metres. */
export class Footing extends GroundFinder {
  radius = 0.25;
  /** The headroom that the body needs. */
  height = 1.7;
  /** The least upward share that the ground's normal may have, and the rise per metre of that slope. */
  flattest = 0.7;
  steepestRise = 1;
  readonly waters = new WaterFinder(this.world);
  /** Parts that are taken not to be there, as a door is by a search that expects it to open. */
  ignored: ((part: Part) => boolean) | undefined;
  readonly #beside = new Foothold();

  /** `unit` is the length of one of the visitor's metres in the world. */
  size(build: Build, unit: number): void {
    this.radius = Math.max(build.radius, THINNEST) * unit;
    this.widestGap = this.radius * WIDEST_GAP;
    this.widestHole = this.radius * WIDEST_HOLE;
    this.widestDip = this.radius * WIDEST_DIP;
    this.stepHeight = (build.stepHeight + 1e-4) * unit;
    this.maxDrop = (build.maxDrop + 1e-4) * unit;
    this.flattest = Math.cos(build.maxSlope * RADIANS_PER_DEGREE) - 1e-6;
    this.steepestRise = Math.min(Math.tan(build.maxSlope * RADIANS_PER_DEGREE), 3);
  }

  /** What a visitor carries is not in their way, and cannot be stood on. */
  override select(): void {
    super.select();
    this.exclude(isHeld);
    if (this.ignored) this.exclude(this.ignored);
  }

  /** Selects whatever a body at this point could meet within a stride. */
  selectAround({ x, y, z }: Vector3): void {
    const { min, max } = this.region;
    const reach = this.radius + this.widestGap;
    min.x = x - reach;
    max.x = x + reach;
    min.z = z - reach;
    max.z = z + reach;
    min.y = y - this.maxDrop;
    max.y = y + this.stepHeight + this.height;
    this.run = 0;
    this.select();
  }

  /** The top of a one-sided ceiling is not drawn, so it is not ground. All of a nav mesh is, by its author's word. */
  override get isHitGround(): boolean {
    const { part, normal } = this;
    if (!part) return true;
    if (!part.owner.isWalkable) return false;
    return part.owner.isNavMesh ? normal.y > 0 : normal.y >= this.flattest && !(this.isBackFace && part.isOneSided);
  }

  /** Finds ground, with headroom, for feet that are now at the height of `foot` to stand at its x and z. */
  override findGround(foot: Vector3): boolean {
    if (!super.findGround(foot)) return false;
    // A gap may lie over what is not walkable, but a strip of that, flush with the ground, is a barrier.
    const isBarred = !this.isStanceDirect && this.castDown(foot) && this.part?.owner.isWalkable === false;
    if (isBarred && this.point.y > this.stance.y - 2 * LEVEL) return false;
    // The ray that found the ground has already shown the way down to it to be clear.
    return this.#hasHeadroom(this.isStanceDirect && !this.engulfing ? foot.y + this.stepHeight : -Infinity);
  }

  /** Whether feet at a point would be too deep to wade. A deck may lie below the water, and still be dry. */
  isOutOfDepth(foot: Vector3, ground: Part | null): boolean {
    return !ground?.deck && this.waters.levelAt(foot) - foot.y > this.height * WADING_SHARE;
  }

  /** Whether a point is in higher water than feet are, as it is past the side of a lake that has no bank. */
  isInHigherWater(point: Vector3, foot: Vector3): boolean {
    return this.waters.levelAt(point) > this.waters.levelAt(foot);
  }

  /** Whether a no-go zone keeps feet from a point. Feet that walk `from` within a zone, or away from it, are free to. */
  isInZone(foot: Vector3, from?: Vector3): boolean {
    const { zones } = this.world;
    for (let index = 0; index < zones.length; index++) {
      const clearance = zones[index].clearance(foot, this.height);
      if (clearance >= this.radius * ZONE_MARGIN) continue;
      const before = from ? zones[index].clearance(from, this.height) : Infinity;
      if (before > 0 && clearance < before - 1e-9) return true;
    }
    return false;
  }

  /** Whether there is ground within a gap's width, in a level unit direction. */
  hasGroundToward(foot: Vector3, direction: Vector3): boolean {
    return this.findAlong(foot, direction, this.widestGap, anyGround, this.#beside);
  }

  /** The same in any direction, as for feet that are just over an edge. */
  hasGroundBeside(foot: Vector3): boolean {
    for (let line = 0; line < 2 * LINES; line++) if (this.hasGroundToward(foot, alongLine(line, way))) return true;
    return false;
  }

  /** Whether the body fits over the stance, given a height up to which it is known to. */
  #hasHeadroom(clearUpTo: number): boolean {
    const { stance } = this;
    from.copy(stance).y = Math.max(stance.y + this.radius / 100, clearUpTo);
    to.copy(stance).y += this.height;
    return from.y >= to.y || !this.castAtBarriers(from, to);
  }

  /** A nav mesh marks ground, and is not a ceiling to what lies under it. */
  castAtBarriers(start: Vector3, end: Vector3): boolean {
    this.ignoresNavMeshes = true;
    const isHit = this.cast(start, end);
    this.ignoresNavMeshes = false;
    return isHit;
  }
}
