import type { Object3D, Texture } from 'three';
import { Role } from '../../core/role';

/** A hull's inside, in its object's space. No water is drawn within the outline and above the floor. */
export interface DryOutline {
  readonly length: number;
  readonly width: number;
  readonly centreX: number;
  readonly centreZ: number;
  readonly floor: number;
  /** The share of the length that narrows to a point at the bow. */
  readonly bow: number;
  /** Over the rectangle, the height above the floor at which each point becomes dry. It takes the place of `bow`. */
  readonly underside?: Texture;
}

export interface Cutout {
  readonly object: Object3D;
  /** Undefined while there is nothing to cut. */
  outline(): DryOutline | undefined;
}

/** The hulls of one scene that keep the water out. */
export class Cutouts {
  readonly all: Cutout[] = [];
}

/** Entities whose author has given them a cutout, which takes the place of a fitted model's. */
export const OWN_CUTOUTS = new Role<Cutout>();
