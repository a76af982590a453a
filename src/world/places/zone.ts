import { type Object3D, Vector3 } from 'three';
import { Space } from '../../core/math/space';
import { currentMatrix, isInScene, withDepth } from '../../core/math/transform';
import type { Zone } from '../solids/solid-world';

/** Feet on a floor are clear of a zone that ends at that floor from below. */
const SOLE = 1e-3;

const low = new Vector3();
const high = new Vector3();
const scale = new Vector3();

/** A box about an object, which visitors are kept out of. */
export class BoxZone implements Zone {
  readonly size = new Vector3(1, 1, 1);
  readonly #space = new Space();
  #isThere = false;
  #lookedAt = -1;

  constructor(
    readonly object: Object3D,
    readonly clock: { readonly halfFrames: number },
  ) {}

  clearance(foot: Vector3, height: number): number {
    const { size } = this;
    const { matrix, inverse } = this.#space;
    if (this.#lookedAt !== this.clock.halfFrames) this.#look();
    if (!this.#isThere) return Infinity;
    low
      .copy(foot)
      .setY(foot.y + SOLE)
      .applyMatrix4(inverse);
    high
      .copy(foot)
      .setY(foot.y + height)
      .applyMatrix4(inverse);
    scale.setFromMatrixScale(matrix);
    let clearance = -Infinity;
    for (let axis = 0; axis < 3; axis++) {
      const from = low.getComponent(axis);
      const to = high.getComponent(axis);
      const nearest = from * to < 0 ? 0 : Math.min(Math.abs(from), Math.abs(to));
      const gap = (nearest - size.getComponent(axis) / 2) * scale.getComponent(axis);
      // A body that is above or below the box is not beside it.
      const isUpright = Math.abs(matrix.elements[4 * axis + 1]) > 0.9 * scale.getComponent(axis);
      if (!isUpright) clearance = Math.max(clearance, gap);
      else if (gap > 0) return Infinity;
    }
    return clearance;
  }

  #look(): void {
    this.#lookedAt = this.clock.halfFrames;
    this.#space.follow(withDepth(currentMatrix(this.object)));
    this.#isThere = isInScene(this.object) && this.#space.matrix.determinant() !== 0;
  }
}
