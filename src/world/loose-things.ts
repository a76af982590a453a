import type { Entity } from '../core/entity';
import { Role } from '../core/role';

/** Cargo, which falls, floats and can be picked up. */
export interface Loose {
  readonly el: Entity;
  /** The boat that carries it. While it is held or afloat it carries itself, and is in no boat's way. */
  readonly carrier: Entity | null;
}

export const LOOSE_THINGS = new Role<Loose>();
