import { type Matrix4, Vector3 } from 'three';
import type { Part } from '../../world/solids/part';

const steady = new Vector3();

/** The cells of one size that a search has been to. */
export class Cells {
  readonly #seen = new Set<number>();
  /** From the space of each part that is afloat to where it first was, so that a deck under way keeps its cells. */
  readonly #firstPoses = new Map<Part, Matrix4>();

  constructor(
    readonly origin: Vector3,
    readonly width: number,
    readonly height: number,
  ) {}

  has(point: Vector3, ground: Part | null): boolean {
    return this.#seen.has(this.#keyOf(point, ground));
  }

  /** Returns false if the cell has been seen before. */
  add(point: Vector3, ground: Part | null): boolean {
    const { size } = this.#seen;
    return this.#seen.add(this.#keyOf(point, ground)).size > size;
  }

  #keyOf(point: Vector3, ground: Part | null): number {
    steady.copy(point);
    if (ground?.deck) {
      if (!this.#firstPoses.has(ground)) this.#firstPoses.set(ground, ground.matrix.clone());
      steady.applyMatrix4(ground.inverse).applyMatrix4(this.#firstPoses.get(ground) as Matrix4);
    }
    const { x, y, z } = steady.sub(this.origin);
    // A small integer, which a Set keeps unboxed. Only cells 4,096 apart, or 64 one above the other, share one.
    return (
      (Math.round(x / this.width) & 4095) |
      ((Math.round(z / this.width) & 4095) << 12) |
      ((Math.round(y / this.height) & 63) << 24)
    );
  }
}
