import { Vector3 } from 'three';
import { length2d } from '../../core/math/scalar';
import { highestAt, type Water } from '../water/water';
import type { Obstacle } from './outline';
import type { Part } from './part';
import { Probe } from './probe';
import { Slider } from './slider';
import type { SolidWorld } from './solid-world';

/** In margins. A longer stride could pass through a wall. */
const STRIDE = 0.7;
const MOST_STRIDES = 200;
/** Solids are met from this share of its height under water. What is deeper, such as a beach, it runs aground on. */
const WALL_DEPTH = 0.1;
const WATERS_EDGE = {} as Obstacle;

const beyond = new Vector3();

/** Carries something that floats along with the current, and slides it along solids and the water's edge. */
export class Drift extends Slider {
  /** The thing's whole height, and how much of that is above the water. */
  height = 0;
  freeboard = 0;
  readonly #probe: Probe;

  constructor(
    world: SolidWorld,
    readonly isExcluded: (part: Part) => boolean,
  ) {
    super();
    this.#probe = new Probe(world);
  }

  /** Takes the thing's sides along its own x and z. The margin reaches its corners. */
  shape(width: number, length: number, yaw: number): void {
    const alongX = Math.max(width - length, 0) / 2;
    const alongZ = Math.max(length - width, 0) / 2;
    this.margin = Math.min(width, length) * Math.SQRT1_2;
    this.halfX = alongX * Math.cos(yaw) + alongZ * Math.sin(yaw);
    this.halfZ = alongZ * Math.cos(yaw) - alongX * Math.sin(yaw);
  }

  /** Moves a place on `water`, which is one of `waters`. */
  carry(place: Vector3, water: Water, waters: readonly Water[], seconds: number): void {
    const { x, z } = water.current;
    const strides = Math.ceil((length2d(x, z) * seconds) / (this.margin * STRIDE));
    this.wishX = (x * seconds) / strides;
    this.wishZ = (z * seconds) / strides;
    for (let left = Math.min(strides, MOST_STRIDES); left-- > 0;) {
      this.x = place.x;
      this.z = place.z;
      const reach = length2d(this.halfX, this.halfZ) + 2 * this.margin;
      this.#traceSolids(water, reach);
      this.#traceOutline(water, waters, reach);
      this.measure();
      this.solve();
      this.clear();
      place.x += this.moveX;
      place.z += this.moveZ;
    }
  }

  /** By still water, so that a wave does not let it through. */
  #traceSolids({ level, swell }: Water, reach: number): void {
    const probe = this.#probe;
    this.slab.min.set(this.x - reach, level - this.height * WALL_DEPTH, this.z - reach);
    this.slab.max.set(this.x + reach, level + this.freeboard + swell, this.z + reach);
    probe.region.copy(this.slab);
    probe.select();
    probe.exclude(this.isExcluded);
    for (let index = 0; index < probe.count; index++) this.trace(probe.parts[index]);
  }

  /** A side of the outline is a wall, unless other water goes on from it at about the same level. */
  #traceOutline({ basin, level }: Water, waters: readonly Water[], reach: number): void {
    for (let side = 0; side < 4; side++) {
      const sign = side & 2 ? -1 : 1;
      const outX = sign * (side & 1 ? -basin.acrossZ : basin.acrossX);
      const outZ = sign * (side & 1 ? basin.acrossX : basin.acrossZ);
      const half = side & 1 ? basin.halfLength : basin.halfWidth;
      const distance = half - (this.x - basin.x) * outX - (this.z - basin.z) * outZ;
      if (distance > reach) continue;
      const x = this.x + outX * distance;
      const z = this.z + outZ * distance;
      const next = highestAt(waters, beyond.set(x + outX * 1e-3, 0, z + outZ * 1e-3));
      if (next && Math.abs(next.level - level) <= this.height) continue;
      const edge = this.add(WATERS_EDGE);
      edge.fromX = x - outZ * reach;
      edge.fromZ = z + outX * reach;
      edge.toX = x + outZ * reach;
      edge.toZ = z - outX * reach;
    }
  }
}
