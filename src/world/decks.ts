import type { Object3D, Vector3 } from 'three';
import { Role } from '../core/role';

/** Something afloat, which knows its own pose on still water. */
export interface Deck {
  readonly object: Object3D;
  readonly hull: { readonly top: number };
  meanHeightOf(point: Vector3): number;
}

export const DECKS = new Role<Deck>();
