import type { Matrix4 } from 'three';
import type { Entity } from '../core/entity';
import { clamp } from '../core/math/scalar';
import type { OnPlan } from './water/water';

export const STILL: OnPlan = { x: 0, z: 0 };

export const flows = ({ x, z }: OnPlan) => x !== 0 || z !== 0;

/** How a boat answers its controls. A decay is the rate, per second, at which a gap closes. */
export class Handling {
  /** In m/s, and degrees a second. */
  maxSpeed = 0;
  asternSpeed = 0;
  turnSpeed = 0;
  driveDecay = 0;
  coastDecay = 0;
  turnDriveDecay = 0;
  turnCoastDecay = 0;
  sideDecay = 0;
  /** As boat-physics has them. */
  sideSlip = 0;
  steerage = 0;
  mass = 0;
}

/** All that there is to know about a boat's motion, as plain data. `Vessel` keeps an entity in step with it. */
export class BoatState {
  /** The pose in the parent's space: metres, and radians to the left. */
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  scaleX = 1;
  scaleY = 1;
  scaleZ = 1;
  /** From the parent's space to the world's, if there is a parent, and whether that is other than the scene. */
  parent: Matrix4 | null = null;
  isNested = false;
  isInScene = true;

  /** In m/s through the water, along the boat's own axes, so that it turns with the boat. `aside` is to starboard. */
  readonly velocity = { ahead: 0, aside: 0 };
  /** In m/s and world space: the current that it lies in, and as much of that as it has taken up. */
  current = STILL;
  readonly drift = { x: 0, z: 0 };
  /** From all sources together, in m/s² and world space. */
  readonly push = { x: 0, z: 0 };
  /** Whether more than its engine moves it in this step. A contact then acts on its whole velocity. */
  isLoose = false;
  /** Nothing carries, pushes or shoves such a boat. */
  isPaused = false;
  isMoored = false;
  /** Degrees a second, right positive. */
  turnRate = 0;
  /** From all sources together, -1 to 1. */
  throttle = 0;
  steer = 0;
  readonly handling = new Handling();

  /** What it touches. */
  contacts: Entity[] = [];
  /** An obstacle on the side that `blockedWay` gives (1 ahead, -1 astern) leaves this share of the thrust. */
  freeShare = 1;
  blockedWay = 0;
  /** The way that it then slides in world space, for each m/s ahead. */
  slideX = 0;
  slideZ = 0;
  /** For how many more steps it counts as shoving or shoved, and which boat is shoving it, from which way. */
  shoveSteps = 0;
  shover: BoatState | null = null;
  shoveX = 0;
  shoveZ = 0;
  /** While it is aground, the height of the highest ground that it can drag over. */
  dragsUpTo = -Infinity;
  /** Whether it was placed in a solid, and has yet to get clear. */
  isEmbedded = false;
  /** Whether another page sails it, and this one only follows. */
  isRemote = false;
  /** Its place in the list of boats that it can meet. */
  index = 0;

  /** The contacts that the page has yet to be told of, and whether it was last told that the boat is moving. */
  newContacts: { other: Entity; speed: number }[] = [];
  wasMoving = false;
}

/** Whether it is making way through the water. Boats in a jam gain and lose a trace of speed by turns, which is no stop. */
export function isMoving({ velocity, wasMoving, shoveSteps }: BoatState): boolean {
  return velocity.ahead !== 0 || velocity.aside !== 0 || (wasMoving && shoveSteps > 0);
}

/** The speed ahead as a share of the top speed, which a push can take it past. */
export function paceOf({ velocity, handling }: BoatState): number {
  return clamp(velocity.ahead / handling.maxSpeed || 0, -1, 1);
}

/** Whether a boat turns too slowly at rest for that to be worth waiting for. */
export const needsWay = ({ steerage }: Handling) => steerage > 0.7;

/** The share of turnSpeed that full steering gives at its present speed. */
export function steeringShare(boat: BoatState): number {
  const { steerage } = boat.handling;
  return 1 - steerage + steerage * Math.abs(paceOf(boat));
}
