import { Vector3 } from 'three';
import type { Part } from '../../world/solids/part';

/** Somewhere to stand. It is kept in the space of its ground, so it moves with a deck or a lift. */
export class Spot {
  readonly local: Vector3;

  constructor(
    point: Vector3,
    /** Null for the endless floor. */
    readonly ground: Part | null,
  ) {
    this.local = ground ? point.clone().applyMatrix4(ground.inverse) : point.clone();
  }

  /** Where it is now, in world space. */
  read(target = new Vector3()): Vector3 {
    target.copy(this.local);
    return this.ground ? target.applyMatrix4(this.ground.matrix) : target;
  }
}
