// What a contact does to the velocities of loose boats. A normal is in world space, and points at the boat that moved.
import { length2d } from '../../core/math/scalar';
import type { BoatState } from '../../world/boat-state';
import { addVelocity, groundVelocity } from '../../world/boat-velocity';

/** What a contact leaves of a speed is rounding if it is less than this, in m/s. */
const REST = 1e-4;
/** A shove is remembered through this many of the boat's own steps, whichever of the two boats is stepped first. */
const SHOVE_STEPS = 3;

const ground = { x: 0.5, z: 0.5 };

/** The speed over the ground along a normal. */
export function speedAlong(boat: BoatState, normalX: number, normalZ: number): number {
  const { x, z } = groundVelocity(boat, ground);
  return boat.isPaused || boat.isMoored ? 0 : x * normalX + z * normalZ;
}

export function isShovable({ handling, isPaused, isMoored }: BoatState): boolean {
  return handling.mass > 0 && !isPaused && !isMoored;
}

/** Gives two boats that are closing one speed along the normal. Their momentum is kept, and nothing bounces. */
export function shove(boat: BoatState, other: BoatState, normalX: number, normalZ: number): void {
  boat.isLoose = other.isLoose = true;
  boat.shoveSteps = other.shoveSteps = SHOVE_STEPS;
  other.shover = boat;
  other.shoveX = normalX;
  other.shoveZ = normalZ;
  const closing = Math.max(speedAlong(other, normalX, normalZ) - speedAlong(boat, normalX, normalZ), 0);
  const lost = (closing * other.handling.mass) / (boat.handling.mass + other.handling.mass);
  addVelocity(boat, lost * normalX, lost * normalZ);
  addVelocity(other, (lost - closing) * normalX, (lost - closing) * normalZ);
}

/** Takes away a boat's speed into something that does not give, though it may be drawing away at `retreat` m/s. */
export function block(boat: BoatState, normalX: number, normalZ: number, retreat = 0): void {
  const { drift, velocity, shover, shoveX, shoveZ } = boat;
  const closing = -speedAlong(boat, normalX, normalZ) - Math.max(retreat, 0);
  if (!(closing > 0)) return;
  // The drift goes first, so that a boat which a current holds to a quay is not making way.
  const drifting = Math.min(Math.max(-drift.x * normalX - drift.z * normalZ, 0), closing);
  drift.x += drifting * normalX;
  drift.z += drifting * normalZ;
  addVelocity(boat, (closing - drifting) * normalX, (closing - drifting) * normalZ);
  if (length2d(velocity.ahead, velocity.aside) < REST) velocity.ahead = velocity.aside = 0;
  if (!shover) return;
  // Whatever is pushing this boat is stopped with it. Boats may be pushing each other in a ring.
  boat.shover = null;
  block(shover, shoveX, shoveZ, -speedAlong(boat, shoveX, shoveZ));
  boat.shover = shover;
}

/** Takes away all of a boat's speed over the ground. */
export function jam(boat: BoatState): void {
  const { x, z } = groundVelocity(boat, ground);
  block(boat, -x / length2d(x, z), -z / length2d(x, z));
}
