// A boat's set: the motion over the ground that a current and pushes give it, whichever way it heads. In m/s.
import type { Vector3 } from 'three';
import { clamp, length2d } from '../../core/math/scalar';
import type { BoatState } from '../../world/boat-state';
import type { OnPlan } from '../../world/water/water';

/** A set that is slower than this needs no thought. */
const SLACK = 0.05;

export function setOf({ current, push, handling }: BoatState, target: Vector3): Vector3 {
  return target.set(current.x + push.x / handling.sideDecay, 0, current.z + push.z / handling.sideDecay);
}

export function isInSet({ current, push, handling }: BoatState): boolean {
  return length2d(current.x, current.z) + length2d(push.x, push.z) / handling.sideDecay > SLACK;
}

/** How much of a vector lies along a yaw. */
export const partAlong = ({ x, z }: OnPlan, yaw: number) => -x * Math.sin(yaw) - z * Math.cos(yaw);

/** The most speed that an engine good for `top` can make over the ground along a yaw. Negative if the set is too much. */
export function bestSpeed({ push, handling }: BoatState, set: OnPlan, yaw: number, top: number): number {
  const across = partAlong(set, yaw + Math.PI / 2);
  const pushed = partAlong(push, yaw - Math.asin(clamp(across / top, -1, 1) || 0));
  // The set counts a push as the keel resists it, but along the keel it is the engine that does.
  const through = top + (pushed && pushed * (1 / handling.driveDecay - 1 / handling.sideDecay));
  return through > Math.abs(across) ? Math.sqrt(through ** 2 - across ** 2) + partAlong(set, yaw) : -1;
}
