import { Box3, Vector3 } from 'three';
import { length2d } from '../../core/math/scalar';
import { yawToward } from '../../core/math/transform';
import type { Obstacle } from '../../world/solids/outline';
import { type Part, transformBox } from '../../world/solids/part';
import { Probe } from '../../world/solids/probe';
import { Slider } from '../../world/solids/slider';
import { areNested, type Collisions } from '../collisions/collisions';
import { type Collider, HullShape } from '../collisions/hull-shape';
import { AWASH, Obstacles } from '../collisions/obstacles';

/** A sounding looks less far rather than read more triangles than this, which keeps it to about 0.1 ms. */
const MOST_TRIANGLES = 120;
/** Higher than any hill, in metres. */
const SKY = 1e4;

/** Something afloat, as a line on the plan with a radius around it. */
export type Capsule = Pick<HullShape, 'x' | 'z' | 'halfX' | 'halfZ' | 'radius'> & { boat?: Collider };

const box = new Box3();
const low = new Vector3();
const high = new Vector3();

/** The water as one boat finds it. Land is whatever its collisions would meet. */
export class Chart {
  /** The boat, as of the last `locate`: its shape, its middle on the plan, and its length. */
  readonly hull = new HullShape();
  readonly middle = new Vector3();
  length = 0;
  /** The edges that were last outlined. Each one's margin is where the hull would touch it. */
  readonly slider = new Slider();
  /** What soundings count besides land. */
  afloat: Capsule[] = [];
  /** The yaw away from the nearest edge, as last measured. */
  away = 0;
  readonly #area = new HullShape();
  readonly #obstacles: Obstacles;
  readonly #probe: Probe;

  constructor(
    readonly collisions: Collisions,
    readonly boat: Collider,
  ) {
    this.#obstacles = new Obstacles(collisions.world, this.slider);
    this.#probe = new Probe(collisions.world);
  }

  locate(): HullShape {
    const { x, z, halfX, halfZ, radius } = this.hull.locate(this.boat);
    this.middle.set(x, 0, z);
    this.length = 2 * (length2d(halfX, halfZ) + radius);
    return this.hull;
  }

  /** Whether another boat is one that this could hit. */
  meets(other: HullShape): boolean {
    const { boat, hull } = this;
    return (
      other.boat !== boat &&
      other.radius > 0 &&
      other.bottom < hull.top &&
      other.top > hull.bottom &&
      !areNested(boat, other.boat)
    );
  }

  /** Outlines the land about the boat, or about a point. Returns how far it looked, which is less among many triangles. */
  outline(range: number, about?: Vector3, mostTriangles = MOST_TRIANGLES): number {
    const { slider, hull } = this;
    const area = Object.assign(this.#area, hull);
    area.x = (about ?? hull).x;
    area.z = (about ?? hull).z;
    const shortest = about ? 2 * hull.radius : this.length;
    for (area.reach = range; area.reach > shortest && this.#countTriangles(area) > mostTriangles;)
      area.reach = Math.max(area.reach / 2, shortest);
    const { reach } = area;
    slider.clear();
    slider.margin = hull.radius;
    this.#obstacles.outline(area, !!about);
    return reach;
  }

  add({ x, z, halfX, halfZ, radius, boat }: Capsule, slider = this.slider): void {
    const edge = slider.add(boat as Obstacle);
    edge.fromX = x - halfX;
    edge.fromZ = z - halfZ;
    edge.toX = x + halfX;
    edge.toZ = z + halfZ;
    edge.margin = this.hull.radius + radius;
  }

  /** The least gap to the outlined edges, for a hull's width swept between two points. */
  gap(from: Vector3, to = from, slider = this.slider): number {
    slider.halfX = (to.x - from.x) / 2;
    slider.halfZ = (to.z - from.z) / 2;
    slider.x = from.x + slider.halfX;
    slider.z = from.z + slider.halfZ;
    slider.measure();
    let least = Infinity;
    for (let index = 0; index < slider.count; index++) {
      const { distance, margin, normalX, normalZ } = slider.edges[index];
      if (!margin || distance - margin >= least) continue;
      least = distance - margin;
      this.away = yawToward(normalX, normalZ);
    }
    return least;
  }

  /** The water to spare about the hull's width at a point, as far as `range`. Negative where it would not fit. */
  sound(point: Vector3, range = this.length): number {
    const { radius } = this.hull;
    const reach = this.outline(range + radius, point);
    for (const other of this.afloat) {
      const { x, z, halfX, halfZ } = other;
      if (length2d(x - point.x, z - point.z) < reach + length2d(halfX, halfZ) + other.radius) this.add(other);
    }
    return Math.min(this.gap(point), reach - radius);
  }

  /** An outline shows only the shore. Behind it, there is ground within the hull's height, or the inside of a solid overhead. */
  isLand(point: Vector3): boolean {
    const probe = this.#probe;
    const { bottom, top, waterline } = this.hull;
    // The boat itself may be on a solid sheet of water, or under a sky dome.
    const floor = this.#cast(this.middle, waterline + AWASH, bottom) ? probe.point.y + AWASH : bottom;
    const roof = this.#cast(this.middle, floor, SKY) && probe.isBackFace && probe.part;
    return this.#cast(point, floor, SKY) && (probe.point.y < top || (probe.isBackFace && probe.part !== roof));
  }

  /** Whether the boat could lie at a point. */
  isWater(point: Vector3): boolean {
    return this.sound(point) > 0.1 * this.hull.radius && !this.isLand(point);
  }

  #cast(point: Vector3, from: number, to: number): boolean {
    const probe = this.#probe;
    probe.region.setFromPoints([low.copy(point).setY(from), high.copy(point).setY(to)]);
    probe.select(false);
    probe.exclude((part: Part) => part.owner.isCargo);
    return probe.cast(low, high);
  }

  #countTriangles({ x, z, reach, bottom, top }: HullShape): number {
    const probe = this.#probe;
    probe.region.set(low.set(x - reach, bottom, z - reach), high.set(x + reach, top, z + reach));
    probe.select(false);
    let count = 0;
    for (let index = 0; index < probe.count; index++) {
      const { tree, inverse } = probe.parts[index];
      transformBox(box.copy(probe.region), inverse);
      count += tree?.collect(box) ?? 0;
    }
    return count;
  }
}
