import { Box3, Vector3 } from 'three';
import { FULL_TURN, length2d } from '../../core/math/scalar';
import type { Job } from '../../core/slices';
import type { Part } from '../../world/solids/part';
import type { Scout } from './scout';
import type { Spot } from './spot';

/** What a search heads for. */
export interface Goal {
  /** In world space, as of now. */
  readonly point: Vector3;
  /** Where to stand, if there is room there. */
  readonly spot: Spot | null;
  /** Whether feet at a point would do, for want of the spot itself. */
  isNear(foot: Vector3, ground: Part | null): boolean;
}

export function spotGoal(spot: Spot, isNear: Goal['isNear'] = () => false): Goal {
  const point = new Vector3();
  return {
    get point() {
      return spot.read(point);
    },
    spot,
    isNear,
  };
}

/** In the visitor's heights: how far above and below a place its ground is looked for, and how far round it. */
const ABOVE = 12;
const BELOW = 30;
const AROUND = 8;
/** In the visitor's heights: a point this high above the feet is still on their storey. */
const OVERHEAD = 1.5;
const WAYS_AROUND = 16;

const nearest = new Vector3();

/** A point that an author has chosen. It may be in mid-air, on a plinth, inside a solid, roped off or afloat. */
export class PlaceGoal implements Goal {
  spot: Spot | null = null;
  /** Whether it lies on deep water, or on something that floats there and goes nowhere. */
  isAfloat = false;
  /** What is solid of the place itself. Being beside that is being there. */
  readonly #box = new Box3();
  readonly #point: Vector3;
  #reach: number;

  constructor(
    readonly scout: Scout,
    point: Vector3,
    radius: number,
    readonly isOwn: (part: Part) => boolean,
  ) {
    this.#point = point.clone();
    this.#reach = radius;
  }

  get point(): Vector3 {
    return this.spot?.ground?.deck ? this.spot.read(this.#point) : this.#point;
  }

  /** Call it before a search. */
  *survey(): Job<void> {
    const { scout } = this;
    // Before any single ray, which can pass between planks.
    this.spot = scout.findSpot(this.#point) ?? this.#findSpotBelow(this.#point);
    if (!this.spot) yield* this.#findGround();
    if (this.spot) this.isAfloat = !!this.spot.ground?.deck && !this.spot.ground.boat;
    this.#box.expandByPoint(this.#point);
    let count = 0;
    for (const part of scout.body.world.ashore.parts) {
      if (this.isOwn(part)) this.#box.union(part.box);
      if (++count % 256 === 0) yield;
    }
  }

  isNear(foot: Vector3): boolean {
    const { scout } = this;
    const { height } = scout.body;
    this.#box.clampPoint(foot, nearest);
    const rise = Math.min(nearest.y, this.spot?.read().y ?? Infinity) - foot.y;
    const fall = foot.y - nearest.y;
    if (
      length2d(nearest.x - foot.x, nearest.z - foot.z) > this.#reach ||
      rise > (this.spot ? 1 : OVERHEAD) * height ||
      fall > height
    )
      return false;
    if (!this.spot) return true;
    // What can be stood on is not reached from behind a wall.
    const between = scout.findInSight(foot, nearest.setY(nearest.y + scout.radius));
    return !between || this.isOwn(between);
  }

  /** For a point that is not over standing room. It may be beside some, or at the wrong height, or at sea. */
  *#findGround(): Job<void> {
    const { scout } = this;
    const { footing, height } = scout.body;
    const point = this.#point;
    if (yield* this.#findRoomAround(this.#reach)) return;
    // A place is oftener above its ground than below it.
    const distanceTo = ({ y }: Vector3) => (y > point.y ? 3 * (y - point.y) : point.y - y);
    const [storey] = scout
      .findStoreys(point, point.y + ABOVE * height, point.y - BELOW * height)
      .filter((spot) => !spot.ground || !this.isOwn(spot.ground))
      .sort((one, other) => distanceTo(one.read()) - distanceTo(other.read()));
    const isDry = storey && !footing.isOutOfDepth(storey.read(), storey.ground);
    this.isAfloat = !isDry && footing.waterLevel > -Infinity;
    if (this.isAfloat) return;
    if (storey) this.spot = scout.findSpot(storey.read(point));
    if (!this.spot) this.#reach = Math.max(this.#reach, yield* this.#findRoomAround(AROUND * height));
  }

  /** Standing room from which a point is no higher than a sign would hang. */
  #findSpotBelow(point: Vector3): Spot | null {
    const { scout } = this;
    const { footing, height } = scout.body;
    const [storey] = scout.findStoreys(point, point.y + footing.stepHeight, point.y - OVERHEAD * height);
    return storey ? scout.findSpot(storey.read()) : null;
  }

  /** How far off the nearest standing room is, with some to spare. 0 if there is none within `farthest`. */
  *#findRoomAround(farthest: number): Job<number> {
    const step = 2 * this.scout.radius;
    const around = new Vector3();
    for (let distance = step; distance <= farthest; distance += step) {
      for (let way = 0; way < WAYS_AROUND; way++, yield) {
        around.setFromCylindricalCoords(distance, (way * FULL_TURN) / WAYS_AROUND, 0).add(this.#point);
        const spot = this.#findSpotBelow(around);
        if (spot && !(spot.ground && this.isOwn(spot.ground))) return distance + 2 * step;
      }
    }
    return 0;
  }
}
