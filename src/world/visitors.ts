import type { Vector3 } from 'three';
import type { Entity } from '../core/entity';
import { Role } from '../core/role';

/** What the rest of the library knows of someone who gets about with a navigator. */
export interface Visitor {
  /** Their rig. */
  readonly el: Entity;
  /** False while their camera is not the one in use. */
  readonly isLive: boolean;
  readonly showsLabels: boolean;
  /** Where they stand, in world space. */
  readonly foot: Readonly<Vector3>;
  /** The solid that they stand on, and the boat with a helm that they are aboard. */
  readonly surface: Entity | null;
  readonly boat: Entity | null;
  /** Whether their stick is at that helm, or in a menu. */
  readonly isSteering: boolean;
  readonly isInMenu: boolean;
  /** Whether they are asking for the horn, where `buttons` has a bit for each of a hand's that sounds it. */
  holdsHorn(buttons: number): boolean;
}

export const VISITORS = new Role<Visitor>();
