import type { BoatState } from '../world/boat-state';
import { toParentSpace } from '../world/boat-velocity';
import type { Move } from './drive';

/** The rate, per second, at which a boat takes up the water's motion. It is slow enough not to jerk anyone aboard. */
const TAKE_UP = 0.8;
/** Within this many m/s, it has the water's motion exactly. */
const TAKEN_UP = 1e-4;

const way = { x: 0.5, z: 0.5 };

/** Eases a boat's drift toward the current that it lies in, and adds the way that this makes to `move`. */
export function carry(boat: BoatState, seconds: number, move: Move): void {
  const { drift, current } = boat;
  const gapX = drift.x - current.x;
  const gapZ = drift.z - current.z;
  const left = Math.abs(gapX) + Math.abs(gapZ) > TAKEN_UP ? Math.exp(-TAKE_UP * seconds) : 0;
  const lag = left && (1 - left) / TAKE_UP;
  drift.x = current.x + gapX * left;
  drift.z = current.z + gapZ * left;
  toParentSpace(boat, current.x * seconds + gapX * lag, current.z * seconds + gapZ * lag, way);
  move.x += way.x;
  move.z += way.z;
}
