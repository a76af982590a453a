import { Box3, Quaternion, Vector3 } from 'three';
import { placeInWorld, scaleOf, UP, yawOf } from '../core/math/transform';
import type { Water } from '../world/water/water';
import { WaterFinder } from '../world/water/water-finder';
import type { Reach } from './reach';
import type { Usable } from './usable';

/** From the eyes to the near side and to the top of what is carried, which keeps it under the line of sight. In the rig's metres. */
const AHEAD = 0.4;
const BELOW = 0.45;
/** From the eyes to the near side of what is put down: in view if it can be, and at the least clear of the body. */
const GAPS = [1, 0.65, 0.35];
/** The ways to try for a place to put it, in eighths of a turn. */
const TURNS = [0, -1, 1, -2, 2, -3, 3, 4];
/** It is not put down over a drop deeper than this below the feet, in metres. */
const DEEPEST_DROP = 1.5;

const size = new Vector3();
const scale = new Vector3();
const spot = new Vector3();
const end = new Vector3();
const rim = new Vector3();
const room = new Box3();
const rotation = new Quaternion();

/** Where a thing is as it is carried, and where it goes when it is put down. */
export class Carry {
  #radius = 0;
  #unit = 1;
  #yaw = 0;

  constructor(
    readonly usable: Usable,
    readonly reach: Reach,
  ) {}

  /** It draws back from a wall rather than go into it. */
  follow(): void {
    const { probe } = this.reach;
    this.#prepare();
    let ahead = AHEAD * this.#unit + this.#radius;
    const length = ahead + this.#radius;
    if (probe.cast(this.#aim(0, 0), this.#step(end.copy(spot), 0, length)))
      ahead = Math.max(probe.share * length - this.#radius, 0);
    this.#aim(0, ahead);
    this.#place();
  }

  /** Leaves it over the first place that will do, for `surface-rider` to settle. */
  putDown(waters: readonly Water[]): void {
    const { probe, feet } = this.reach;
    const lowest = feet - DEEPEST_DROP;
    const hasSolidBelow = () => probe.cast(spot, end.copy(spot).setY(lowest));
    const finder = new WaterFinder(probe.world);
    finder.all = waters;
    const hasWaterBelow = () => (finder.at(spot)?.level ?? -Infinity) > lowest;
    this.#prepare();
    this.#aim(0, 0);
    // On a navigator's endless floor there is no solid to look for, nor any to fall to.
    const isOnFloor = !hasSolidBelow();
    const fitsAt = (turn: number, isBorne: () => boolean) =>
      GAPS.some((gap) => {
        this.#aim(turn, gap * this.#unit + this.#radius);
        return this.#hasRoom() && isBorne();
      });
    // It goes into the water only for someone who faces that from the very edge.
    const fits = (turn: number) => fitsAt(turn, () => isOnFloor || hasSolidBelow()) || fitsAt(turn, hasWaterBelow);
    if (!TURNS.some(fits)) this.#aim(0, 0);
    if (isOnFloor && !hasSolidBelow()) spot.y = feet + size.y / 2;
    this.#squareOnCargo(lowest);
    this.#place();
  }

  #prepare(): void {
    const { usable, reach } = this;
    usable.box.getSize(size).multiply(usable.object.getWorldScale(scale));
    this.#radius = Math.max(Math.abs(size.x), size.z) / 2;
    this.#unit = scaleOf(reach.head);
    this.#yaw = yawOf(reach.head);
    reach.selectAround(reach.eye, 3 * this.#unit + size.length() + DEEPEST_DROP, usable);
  }

  /** Sets `spot`, which is where its middle would be. A seated visitor's load stays above the floor. */
  #aim(turn: number, metres: number): Vector3 {
    const { eye, feet } = this.reach;
    spot.copy(eye).y = Math.max(eye.y - BELOW * this.#unit - size.y / 2, feet + Math.min(size.y, eye.y - feet) / 2);
    return this.#step(spot, turn, metres);
  }

  #hasRoom(): boolean {
    const { probe, eye } = this.reach;
    return (
      !probe.cast(end.copy(eye).setY(spot.y), spot) &&
      TURNS.every((turn) => !probe.cast(spot, this.#step(end.copy(spot), turn, this.#radius)))
    );
  }

  /** What would land half over other cargo goes wholly onto it. */
  #squareOnCargo(lowest: number): void {
    const { probe } = this.reach;
    for (const turn of TURNS) {
      this.#step(rim.copy(spot), turn, Math.SQRT2 * this.#radius);
      if (!probe.cast(rim, end.copy(rim).setY(lowest)) || !probe.part?.owner.isCargo) continue;
      room.copy(probe.part.box).expandByScalar(-this.#radius).clampPoint(spot, end);
      return void spot.copy(end.setY(spot.y));
    }
  }

  /** Moves a point on the level, so many eighths of a turn left of straight ahead. */
  #step(point: Vector3, turn: number, metres: number): Vector3 {
    const yaw = this.#yaw + (turn * Math.PI) / 4;
    point.x -= Math.sin(yaw) * metres;
    point.z -= Math.cos(yaw) * metres;
    return point;
  }

  #place(): void {
    const { box, object } = this.usable;
    rotation.setFromAxisAngle(UP, this.#yaw);
    placeInWorld(object, spot.sub(box.getCenter(end).multiply(scale).applyQuaternion(rotation)), rotation);
  }
}
