import { Box3, Plane, Vector3 } from 'three';
import { type Part, transformBox } from './part';
import { collected } from './triangle-tree';

const localBox = new Box3();
const localPlane = new Plane();
const corners = [new Vector3(), new Vector3(), new Vector3()];

/** An upright cut through solids along a level line, and the distances at which it crosses the edges of their triangles. */
export class Section {
  readonly start = new Vector3();
  /** Level, and of unit length. */
  readonly direction = new Vector3();
  /** Where `cut` looks. */
  readonly box = new Box3();
  readonly #crossings: number[] = [];
  #count = 0;

  clear(): void {
    this.#count = 0;
  }

  cut(part: Part): void {
    if (!part.tree || !part.box.intersectsBox(this.box)) return;
    const { start, direction } = this;
    const m = part.matrix.elements;
    transformBox(localBox.copy(this.box), part.inverse);
    localPlane.normal.x = m[2] * direction.x - m[0] * direction.z;
    localPlane.normal.y = m[6] * direction.x - m[4] * direction.z;
    localPlane.normal.z = m[10] * direction.x - m[8] * direction.z;
    localPlane.constant = (m[14] - start.z) * direction.x - (m[12] - start.x) * direction.z;
    for (let index = part.tree.collect(localBox, localPlane); index--;) {
      for (let corner = 0; corner < 3; corner++)
        corners[corner]
          .fromArray(part.tree.triangles, collected[index] + 3 * corner)
          .applyMatrix4(part.matrix)
          .sub(start);
      for (let corner = 0; corner < 3; corner++) this.#cutEdge(corners[corner], corners[(corner + 1) % 3]);
    }
  }

  /** The first crossing at or past a distance, or Infinity. */
  nextCrossing(past: number): number {
    let nearest = Infinity;
    for (let index = 0; index < this.#count; index++) {
      const distance = this.#crossings[index];
      if (distance >= past && distance < nearest) nearest = distance;
    }
    return nearest;
  }

  /** The ends are measured from the start. */
  #cutEdge(from: Vector3, to: Vector3): void {
    const { x, z } = this.direction;
    const fromAside = from.z * x - from.x * z;
    const toAside = to.z * x - to.x * z;
    if (fromAside * toAside > 0 || fromAside === toAside) return;
    const share = fromAside / (fromAside - toAside);
    this.#crossings[this.#count++] = (from.x + (to.x - from.x) * share) * x + (from.z + (to.z - from.z) * share) * z;
  }
}
