import { Box3, Vector3 } from 'three';
import type { Entity } from '../../core/entity';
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
  /** Whether there is no standing room anywhere near it, so that the nearest ground will do. */
  readonly takesNearest?: boolean;
  /** Whether feet at a point would do, once a search has found nothing nearer. */
  isInView?(foot: Vector3): boolean;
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
/** In the visitor's heights: how far off an exhibit can still be looked at. */
const VIEWING = 3;
const WAYS_AROUND = 16;

const nearest = new Vector3();

/** A point that an author has chosen. It may be in mid-air, on a plinth, inside a solid, roped off or afloat. */
export class PlaceGoal implements Goal {
  spot: Spot | null = null;
  /** Whether it lies on deep water, or on something that floats there and goes nowhere. */
  isAfloat = false;
  /** Whether it is afloat only in that it is itself the ground there: an island or a quay, wider than it is high. */
  isLand = false;
  takesNearest = false;
  /** Whether it is an exhibit, which can be seen from behind a rope. */
  isLookedAt = false;
  /** What is solid of the place itself. Being beside that is being there. */
  readonly #box = new Box3();
  readonly #point: Vector3;
  #reach: number;
  /** Of the water that it is afloat on. */
  #waterLevel = -Infinity;
  /** What can be seen from some standing room is not reached from behind a wall. */
  #canBeSeen = true;
  /** The boat that it is on. Lying alongside in any other is not being there. */
  #boat: Entity | null | undefined;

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
    const point = this.#point;
    const farthest = AROUND * scout.body.height;
    // Before any single ray, which can pass between planks.
    this.spot = scout.findSpot(point) ?? this.#findSpotBelow(point);
    const below = this.spot ? [this.spot] : scout.findStoreys(point, point.y + farthest, point.y - farthest);
    this.#boat = below.find(({ ground }) => ground?.boat)?.ground?.boat;
    if (!this.spot && !(yield* this.#findRoomAround(this.#reach))) this.#moveToGround();
    if (this.spot) this.isAfloat = !!this.spot.ground?.deck && !this.spot.ground.boat;
    this.#box.expandByPoint(point);
    let count = 0;
    for (const part of scout.body.world.ashore.parts) {
      if (this.isOwn(part)) this.#box.union(part.box);
      if (++count % 256 === 0) yield;
    }
    if (this.spot) return;

    const { min, max } = this.#box;
    const width = Math.max(max.x - min.x, max.z - min.z);
    this.isLand = this.isAfloat && width > 2 * Math.max(max.y - this.#waterLevel, scout.body.height);
    const inSight = this.isAfloat ? 0 : yield* this.#findRoomAround(farthest, true);
    const room = this.isAfloat ? 0 : inSight || (yield* this.#findRoomAround(farthest));
    this.#canBeSeen = inSight > 0;
    this.#reach = Math.max(this.#reach, room);
    this.takesNearest = !room;
  }

  isNear(foot: Vector3, ground: Part | null): boolean {
    if (!this.isAfloat && this.#isOtherBoat(ground)) return false;
    const { height } = this.scout.body;
    const { x, y, z } = this.#box.clampPoint(foot, nearest);
    const rise = Math.min(y, this.spot?.read().y ?? Infinity) - foot.y;
    const isOnStorey = rise <= (this.spot ? 1 : OVERHEAD) * height && foot.y - y <= height;
    return (
      isOnStorey && length2d(x - foot.x, z - foot.z) <= this.#reach && (!this.#canBeSeen || this.#isSeenFrom(foot))
    );
  }

  isInView(foot: Vector3): boolean {
    const { height } = this.scout.body;
    const { x, y, z } = this.#box.clampPoint(foot, nearest).sub(foot);
    const isClose = length2d(x, z) < VIEWING * height && Math.abs(y) < OVERHEAD * height;
    return this.isLookedAt && isClose && this.#isSeenFrom(foot);
  }

  /** Whether feet that can get no nearer have come to it at all. */
  isAbout(foot: Vector3): boolean {
    const { x, z } = this.#box.clampPoint(foot, nearest);
    return length2d(x - foot.x, z - foot.z) <= this.#reach + AROUND * this.scout.body.height;
  }

  #isOtherBoat(ground: Part | null): boolean {
    return !!ground?.boat && ground.boat !== this.#boat;
  }

  #isSeenFrom(foot: Vector3): boolean {
    this.#box.clampPoint(foot, nearest).y += this.scout.radius;
    // A picture may lie in the very face of its wall.
    nearest.lerp(foot, 0.01);
    const between = this.scout.findInSight(foot, nearest);
    return !between || this.isOwn(between);
  }

  /** For a point with no standing room near it, which is at the wrong height or else at sea. */
  #moveToGround(): void {
    const { scout } = this;
    const { footing, height } = scout.body;
    const point = this.#point;
    // A place is oftener above its ground than below it.
    const distanceTo = ({ y }: Vector3) => (y > point.y ? 3 * (y - point.y) : point.y - y);
    const [storey] = scout
      .findStoreys(point, point.y + ABOVE * height, point.y - BELOW * height)
      .filter((spot) => !spot.ground || !this.isOwn(spot.ground))
      .sort((one, other) => distanceTo(one.read()) - distanceTo(other.read()));
    const isDry = storey && !footing.isOutOfDepth(storey.read(), storey.ground);
    this.#waterLevel = footing.waters.at(storey?.read() ?? point)?.level ?? -Infinity;
    this.isAfloat = !isDry && this.#waterLevel > -Infinity;
    if (isDry) this.spot = scout.findSpot(storey.read(point));
  }

  /** Standing room from which a point is no higher than a sign would hang. */
  #findSpotBelow(point: Vector3): Spot | null {
    const { scout } = this;
    const { footing, height } = scout.body;
    const [storey] = scout.findStoreys(point, point.y + footing.stepHeight, point.y - OVERHEAD * height);
    return storey ? scout.findSpot(storey.read()) : null;
  }

  /** How far off the nearest standing room is, with some to spare. 0 if there is none within `farthest`. */
  *#findRoomAround(farthest: number, mustSee = false): Job<number> {
    const step = 2 * this.scout.radius;
    const around = new Vector3();
    for (let distance = step; distance <= farthest; distance += step) {
      for (let way = 0; way < WAYS_AROUND; way++, yield) {
        around.setFromCylindricalCoords(distance, (way * FULL_TURN) / WAYS_AROUND, 0).add(this.#point);
        const spot = this.#findSpotBelow(around);
        if (!spot || this.#isOtherBoat(spot.ground) || (spot.ground && this.isOwn(spot.ground))) continue;
        if (!mustSee || this.#isSeenFrom(spot.read())) return distance + 2 * step;
      }
    }
    return 0;
  }
}
