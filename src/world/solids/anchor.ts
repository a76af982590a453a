import { Vector3 } from 'three';
import type { Space } from '../../core/math/space';
import { UP } from '../../core/math/transform';

/** A pose kept in the space of whatever carries it. Reading it never changes it, so it cannot drift. */
export class Anchor {
  readonly #point = new Vector3();
  readonly #back = new Vector3(0, 0, 1);
  readonly #up = UP.clone();

  constructor(public space: Space) {}

  setPoint(world: Vector3): void {
    this.#point.copy(world).applyMatrix4(this.space.inverse);
  }

  getPoint(target: Vector3): Vector3 {
    return target.copy(this.#point).applyMatrix4(this.space.matrix);
  }

  /** Radians about the world's vertical. It is kept as a direction, since a mesh's own axes may point anywhere. */
  get yaw(): number {
    const { x, y, z } = this.#back;
    const m = this.space.matrix.elements;
    return Math.atan2(m[0] * x + m[4] * y + m[8] * z, m[2] * x + m[6] * y + m[10] * z);
  }

  set yaw(yaw: number) {
    this.#back.set(Math.sin(yaw), 0, Math.cos(yaw)).transformDirection(this.space.inverse);
  }

  setUp(world: Vector3): void {
    this.#up.copy(world).transformDirection(this.space.inverse);
  }

  getUp(target: Vector3): Vector3 {
    return target.copy(this.#up).transformDirection(this.space.matrix);
  }
}
