import type { Entity } from '../core/entity';
import { Role } from '../core/role';

/** What the rest of the library knows of a boat under power. */
export interface Boat {
  readonly el: Entity;
  /** Metres a second, negative astern, and the same as a share of the top speed. */
  readonly speed: number;
  readonly pace: number;
  /** Degrees a second, right positive. */
  readonly turnRate: number;
  /** From all sources together, -1 to 1. */
  readonly throttle: number;
  readonly steer: number;
  /** Whether an obstacle takes nearly all of the thrust. */
  readonly isBlocked: boolean;
  /** The share of the full turn rate that it has at its present speed, and whether that is too little at rest. */
  readonly steeringShare: number;
  readonly needsWay: boolean;
  setInput(source: string, forward: number, right: number): void;
  stop(): void;
}

export const BOATS = new Role<Boat>();

/** The boats whose helm a visitor can take. */
export const HELMS = new Role<{ readonly el: Entity }>();

/** The navigators' rigs, each of which remembers where it found the boats that took it away. */
export const BORROWERS = new Role<{ borrow(boat: Entity): void }>();

/** The boats that have controls of any kind for the visitor. */
export const STEERED = new Role<true>();
