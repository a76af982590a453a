import type { Matrix4 } from 'three';
import type { Entity } from '../core/entity';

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

  /** In m/s along the boat's own axes, so that it turns with the boat. `aside` is to starboard. */
  readonly velocity = { ahead: 0, aside: 0 };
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

export function isMoving({ velocity }: BoatState): boolean {
  return velocity.ahead !== 0 || velocity.aside !== 0;
}

/** The speed ahead as a share of the top speed. */
export function paceOf({ velocity, handling }: BoatState): number {
  return velocity.ahead / handling.maxSpeed || 0;
}
