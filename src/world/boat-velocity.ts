// A boat's velocity is kept along its own axes, in its parent's space. Currents, pushes and contacts are in the world's.
import { Matrix4 } from 'three';
import type { BoatState } from './boat-state';

/** A vector on the plan, to write to. */
export interface PlanVector {
  x: number;
  z: number;
}

const IDENTITY = new Matrix4();
const local = { x: 0.5, z: 0.5 };

const parentOf = ({ isNested, parent }: BoatState) => ((isNested && parent) || IDENTITY).elements;

/** A vector of the world's, in the space of the boat's parent. A parent that is scaled to nothing makes it 0. */
export function toParentSpace(boat: BoatState, x: number, z: number, target: PlanVector): PlanVector {
  const m = parentOf(boat);
  const area = m[0] * m[10] - m[8] * m[2];
  const share = Math.abs(area) > 1e-12 ? 1 / area : 0;
  target.x = (m[10] * x - m[8] * z) * share || 0;
  target.z = (m[0] * z - m[2] * x) * share || 0;
  return target;
}

/** The velocity over the ground, in m/s and world space. */
export function groundVelocity<Target extends PlanVector>(boat: BoatState, target: Target): Target {
  const { velocity, drift, yaw } = boat;
  const { ahead, aside } = velocity;
  const m = parentOf(boat);
  const x = aside * Math.cos(yaw) - ahead * Math.sin(yaw);
  const z = -aside * Math.sin(yaw) - ahead * Math.cos(yaw);
  const isSliding = !boat.isLoose && ahead * boat.blockedWay > 0;
  target.x = (isSliding ? ahead * boat.slideX : m[0] * x + m[8] * z) + drift.x || 0;
  target.z = (isSliding ? ahead * boat.slideZ : m[2] * x + m[10] * z) + drift.z || 0;
  return target;
}

/** Changes the velocity through the water by one in world space. */
export function addVelocity(boat: BoatState, worldX: number, worldZ: number): void {
  const { velocity, yaw } = boat;
  const { x, z } = toParentSpace(boat, worldX, worldZ, local);
  velocity.ahead -= x * Math.sin(yaw) + z * Math.cos(yaw);
  velocity.aside += x * Math.cos(yaw) - z * Math.sin(yaw);
}
