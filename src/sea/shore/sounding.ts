import { Box3, Vector3 } from 'three';
import { length2d } from '../../core/math/scalar';
import type { Job } from '../../core/slices';
import { type Part, transformBox } from '../../world/solids/part';
import { BOUNDS, LINKS, TRIANGLE } from '../../world/solids/triangle-tree';

/** Points: few enough to be quick even before the browser has compiled this. A triangle counts as several. */
const WORK_PER_YIELD = 1000;
const TRIANGLE_WORK = 12;
/** A face is level from this upward share of its normal, and ground from this. */
const LEVEL = 0.995;
const GROUND = 0.5;
/** A level sheet this far over a bed is a deck that has no underside. */
const HEADROOM = 0.25;
/** Keeps a point that falls exactly between two triangles from missing both. */
const SEAM = 1e-9;

const region = new Box3();
const a = new Vector3();
const b = new Vector3();
const c = new Vector3();
const from = new Vector3();
const to = new Vector3();

/** Where an edge, with its ends on either side of the water, meets it. */
function crossing(one: Vector3, other: Vector3, target: Vector3): void {
  target.lerpVectors(one, other, one.y / (one.y - other.y));
}

/** The upward share of the triangle's normal. */
function facingOf(part: Part): number {
  const normal = from.subVectors(b, a).cross(to.subVectors(c, a));
  return (part.isMirrored ? -normal.y : normal.y) / normal.length();
}

/** Whether the triangle is a slope, or a sunken floor. */
function isGround(facing: number): boolean {
  return facing > GROUND && (facing <= LEVEL || a.y < 0);
}

/** Measures the water at a square of points: its depth over the solids, and the way to their nearest waterline. */
export class Sounding {
  /** The first point, and the way between points, in world space. */
  x = 0;
  z = 0;
  cell = 1;
  level = 0;
  /** How far off a waterline is still looked for. */
  reach = 0;
  /** Row by row. A depth is negative on land, and Infinity with no bed. */
  readonly depths: Float32Array;
  readonly gaps: Float32Array;
  /** For the part being read: its nearest faces over and under each point, and the upward share of their normals. */
  readonly #over: Float32Array;
  readonly #under: Float32Array;
  readonly #overFacing: Float32Array;
  readonly #underFacing: Float32Array;
  #work = 0;

  constructor(readonly size: number) {
    const points = () => new Float32Array(size * size);
    this.depths = points();
    this.gaps = points();
    this.#over = points();
    this.#under = points();
    this.#overFacing = points();
    this.#underFacing = points();
  }

  clear(): void {
    this.depths.fill(Infinity);
    this.gaps.fill(this.reach);
  }

  /** Whether a box comes near enough to matter. */
  meets({ min, max }: Box3): boolean {
    const { x, z, reach } = this;
    const far = (this.size - 1) * this.cell + reach;
    return max.x >= x - reach && min.x <= x + far && max.z >= z - reach && min.z <= z + far;
  }

  /**
   * Takes a part into the result. A hidden one may be a wall that keeps boats in, or may stand in for what is drawn,
   * so only its slopes and its sunken floors count.
   */
  *add(part: Part, isHidden = false): Job<void> {
    this.#over.fill(Infinity);
    this.#under.fill(-Infinity);
    yield* this.#eachTriangle(part, 0, part.box.min.y, part.box.max.y, () => {
      const facing = facingOf(part);
      if (facing && (!isHidden || isGround(facing))) this.#cover(facing);
    });
    this.#judge();
    if (!this.reach) return;
    yield* this.#eachTriangle(part, this.reach, this.level, this.level, () => {
      const isCrossing = a.y < 0 !== b.y < 0 || a.y < 0 !== c.y < 0;
      if (isCrossing && (!isHidden || isGround(facingOf(part)))) this.#markWaterline();
    });
  }

  /** Puts in `a`, `b` and `c` each triangle that may come within a margin of the points, between two heights. */
  *#eachTriangle(part: Part, margin: number, low: number, high: number, visit: () => void): Job<void> {
    if (!part.tree) return;
    const { bounds, links, triangles } = part.tree;
    const far = (this.size - 1) * this.cell + margin;
    region.min.set(this.x - margin, low, this.z - margin);
    region.max.set(this.x + far, high, this.z + far);
    transformBox(region, part.inverse);
    const { x: minX, y: minY, z: minZ } = region.min;
    const { x: maxX, y: maxY, z: maxZ } = region.max;
    // The tree's own `collect` cannot be paused, and one square may hold a whole model.
    for (let node = 0; node * LINKS < links.length;) {
      const at = node * BOUNDS;
      const isBeyond = bounds[at] > maxX || bounds[at + 1] > maxY || bounds[at + 2] > maxZ;
      if (isBeyond || bounds[at + 3] < minX || bounds[at + 4] < minY || bounds[at + 5] < minZ) {
        node = links[node * LINKS];
        continue;
      }
      for (let triangle = links[node * LINKS + 1]; triangle < links[node * LINKS + 2]; triangle++) {
        this.#place(a.fromArray(triangles, triangle * TRIANGLE), part);
        this.#place(b.fromArray(triangles, triangle * TRIANGLE + 3), part);
        this.#place(c.fromArray(triangles, triangle * TRIANGLE + 6), part);
        visit();
        this.#work += TRIANGLE_WORK;
        if (this.#work < WORK_PER_YIELD) continue;
        this.#work = 0;
        yield;
      }
      node++;
    }
  }

  /** Measures a corner from the first point, on the still water. */
  #place(corner: Vector3, part: Part): void {
    corner.applyMatrix4(part.matrix);
    corner.x -= this.x;
    corner.y -= this.level;
    corner.z -= this.z;
  }

  #firstAt(metres: number): number {
    return Math.max(Math.ceil(metres / this.cell - SEAM), 0);
  }

  #lastAt(metres: number): number {
    return Math.min(Math.floor(metres / this.cell + SEAM), this.size - 1);
  }

  /** Notes the triangle's height at each point that it lies over or under. */
  #cover(facing: number): void {
    const { size, cell } = this;
    const firstColumn = this.#firstAt(Math.min(a.x, b.x, c.x));
    const lastColumn = this.#lastAt(Math.max(a.x, b.x, c.x));
    if (firstColumn > lastColumn) return;
    const lastRow = this.#lastAt(Math.max(a.z, b.z, c.z));
    const area = (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
    for (let row = this.#firstAt(Math.min(a.z, b.z, c.z)); row <= lastRow; row++) {
      this.#work += lastColumn - firstColumn + 1;
      for (let column = firstColumn; column <= lastColumn; column++) {
        const x = column * cell - a.x;
        const z = row * cell - a.z;
        const towardB = (x * (c.z - a.z) - z * (c.x - a.x)) / area;
        const towardC = (z * (b.x - a.x) - x * (b.z - a.z)) / area;
        if (!(towardB >= -SEAM && towardC >= -SEAM && towardB + towardC <= 1 + SEAM)) continue;
        const height = a.y + towardB * (b.y - a.y) + towardC * (c.y - a.y);
        const point = row * size + column;
        if (height >= 0 && height < this.#over[point]) {
          this.#over[point] = height;
          this.#overFacing[point] = facing;
        } else if (height < 0 && height > this.#under[point]) {
          this.#under[point] = height;
          this.#underFacing[point] = facing;
        }
      }
    }
  }

  #markWaterline(): void {
    const { size, cell, reach, gaps } = this;
    if (a.y < 0 !== b.y < 0) crossing(a, b, from);
    else crossing(b, c, from);
    if (a.y < 0 !== c.y < 0) crossing(a, c, to);
    else crossing(b, c, to);
    const wayX = to.x - from.x;
    const wayZ = to.z - from.z;
    const squared = wayX * wayX + wayZ * wayZ || 1;
    const firstColumn = this.#firstAt(Math.min(from.x, to.x) - reach);
    const lastColumn = this.#lastAt(Math.max(from.x, to.x) + reach);
    const lastRow = this.#lastAt(Math.max(from.z, to.z) + reach);
    for (let row = this.#firstAt(Math.min(from.z, to.z) - reach); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++, this.#work++) {
        const x = column * cell - from.x;
        const z = row * cell - from.z;
        const along = Math.min(Math.max((x * wayX + z * wayZ) / squared, 0), 1);
        const gap = length2d(x - along * wayX, z - along * wayZ);
        if (gap < gaps[row * size + column]) gaps[row * size + column] = gap;
      }
    }
  }

  /** A point is on land if the nearest face over it looks up. Under a pier or an arch, that face looks down. */
  #judge(): void {
    const { depths } = this;
    this.#work += depths.length;
    for (let point = 0; point < depths.length; point++) {
      const over = this.#over[point];
      const under = this.#under[point];
      const facing = this.#overFacing[point];
      const isDeck = facing > LEVEL && over > HEADROOM && under > -Infinity && this.#underFacing[point] > 0;
      const depth = over < Infinity && facing > 0 && !isDeck ? -over : -under;
      if (depth < depths[point]) depths[point] = depth;
    }
  }
}
