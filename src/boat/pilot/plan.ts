// Points on the plan: world positions with y = 0. A yaw is as in three.js, left positive from -Z.
import { type Object3D, Vector3 } from 'three';
import { currentMatrix, yawOf, yawToward } from '../../core/math/transform';
import type { HullShape } from '../collisions/hull-shape';

type Point = { readonly x: number; readonly z: number };

export const ORIGIN: Point = { x: 0, z: 0 };
export const QUARTER_TURN = Math.PI / 2;

export function pointOf(object: Object3D, target = new Vector3()): Vector3 {
  return target.setFromMatrixPosition(currentMatrix(object)).setY(0);
}

/** The point that lies a distance from another, along a yaw. */
export function along({ x, z }: Point, yaw: number, distance: number, target = new Vector3()): Vector3 {
  return target.set(x - Math.sin(yaw) * distance, 0, z - Math.cos(yaw) * distance);
}

export function bearing(from: Point, to: Point): number {
  return yawToward(to.x - from.x, to.z - from.z);
}

/** The yaw of a boat in world space. */
export function headingOf({ boat, parent }: HullShape): number {
  return boat.state.yaw + yawOf(parent);
}
