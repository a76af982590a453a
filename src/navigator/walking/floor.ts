import { Plane, Vector3 } from 'three';
import type { Space } from '../../core/math/space';

const local = new Vector3();

/** The endless floor: a level plane in the space of the rig's parent. */
export class Floor {
  height = 0;
  readonly #plane = new Plane();

  constructor(readonly parent: Space) {}

  /** Moves the floor to pass through a point in world space. */
  passThrough(point: Vector3): void {
    this.height = local.copy(point).applyMatrix4(this.parent.inverse).y;
  }

  /** The plane in world space, as of now. */
  get plane(): Plane {
    const m = this.parent.inverse.elements;
    const length = Math.sqrt(m[1] * m[1] + m[5] * m[5] + m[9] * m[9]);
    const plane = this.#plane;
    plane.normal.x = m[1] / length;
    plane.normal.y = m[5] / length;
    plane.normal.z = m[9] / length;
    plane.constant = (m[13] - this.height) / length;
    return plane;
  }
}
