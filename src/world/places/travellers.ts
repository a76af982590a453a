import type { Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import type { Axes } from '../../core/input-sum';
import { Role } from '../../core/role';
import type { Job } from '../../core/slices';

/** Whoever can be sent to an entity. */
export interface Traveller {
  readonly el: Entity;
  readonly destination: Entity | null;
  goTo(place: Entity): void;
  stopTravel(): void;
}

/** The navigators' rigs. */
export const TRAVELLERS = new Role<
  Traveller & {
    /** Whether the journey is waiting for a door to open. */
    readonly isAtDoor: boolean;
    /** Told of each push of the stick, before the mode is. */
    hear(stick: Readonly<Axes>, isAtHelm: boolean): void;
  }
>();

/** Destinations that a visitor has pointed at. They see where they are going, and no author can mend a way there. */
export const TAPPED_SPOTS = new WeakSet<Entity>();

/** The visitors who have a beacon, by which they can make their own way. With `isWanted`, they would rather. */
export const BEACONS = new Role<Traveller & { readonly isWanted: boolean }>();

/** A way by water. */
export interface Passage {
  /** Where the boat would stop, in world space. */
  readonly end: Vector3;
  readonly length: number;
}

/** A boat that steers itself. */
export interface Pilot extends Traveller {
  /** The stops of the `route` that it is running. Empty for a boat that is free to be sent anywhere. */
  readonly stops: readonly Entity[];
  /** The berth that it is held at. */
  readonly berth: Entity | null;
  /** How `goTo(place)` would go from where the boat lies, with no side effects. Null if it would find no route. */
  findPassage(place: Entity): Job<Passage | null>;
  /** As `goTo`, for one leg of a visitor's journey: the pilot tells them nothing, and warns of nothing. */
  carryTo(place: Entity, onEnd: (outcome: 'arrived' | 'no-route' | 'stopped') => void): void;
  /** For "Back to start": ends its trip. False for a boat that is running its route, and is to be left where it is. */
  recall(): boolean;
}

export const PILOTS = new Role<Pilot>();

/** `holder` is the boat that lies there, for which any other has to wait. */
export const BERTHS = new Role<{ readonly el: Entity; readonly holder: Entity | null }>();
