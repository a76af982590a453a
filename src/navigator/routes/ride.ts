import type { Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import type { Part } from '../../world/solids/part';
import type { Spot } from './spot';

/** Somewhere to get on or off a ride. */
export interface Landing {
  readonly spot: Spot;
  /** What getting on here costs, as metres of walking. */
  readonly wait: number;
  /** For a boat: the berth or the place that it stops at. */
  readonly stop?: Entity;
  /** Where the boat then lies, if the stop is no berth. */
  readonly lying?: Vector3;
  /** The journey ends aboard, with the place reached. */
  readonly isEnd?: boolean;
}

/** A lift or a boat, which carries a visitor from any of its landings to any other. */
export interface Ride {
  readonly landings: readonly Landing[];
  /** Whether someone on this ground is already aboard. */
  carries(ground: Part | null): boolean;
}

/** One use of a ride. `from` is null for someone who is aboard. */
export interface Trip<Kind extends Ride = Ride> {
  readonly ride: Kind;
  readonly from: Landing | null;
  readonly to: Landing;
}
