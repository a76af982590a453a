import type { Entity } from '../../core/entity';
import { Role } from '../../core/role';

/** Somewhere that a visitor can ask to be taken to. */
export interface Place {
  readonly el: Entity;
  readonly title: string;
  /** Within this many metres, the visitor is there. */
  readonly radius: number;
  /** What the visitor faces on arrival. */
  readonly face: Entity | null;
}

export const PLACES = new Role<Place>();
