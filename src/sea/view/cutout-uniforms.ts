import { Matrix4, type Object3D, type Texture, type Vector3 } from 'three';
import { Nearest } from '../../core/nearest';
import type { Cutout } from '../../world/water/cutouts';

/** Every pixel of water tests each of them, so only the nearest hulls get one. */
export const MOST_CUTOUTS = 4;

const toHull = new Matrix4();

function isShown(object: Object3D | null): boolean {
  return !object || (object.visible && isShown(object.parent));
}

/** Tells the water's shaders of the cutouts nearest to the camera. */
export class CutoutUniforms {
  readonly uniforms = {
    cutoutCount: { value: 0 },
    cutouts: { value: new Float32Array(16 * MOST_CUTOUTS) },
    undersides: { value: new Array<Texture | null>(MOST_CUTOUTS).fill(null) },
  };
  readonly #nearest = new Nearest<Cutout>(MOST_CUTOUTS);

  constructor(readonly all: readonly Cutout[]) {}

  /** Brings the uniforms up to date, for a camera at `eye`. */
  show(eye: Vector3, origin: Vector3): void {
    this.uniforms.cutoutCount.value = this.write(this.uniforms.cutouts.value, eye, origin);
  }

  /**
   * Writes a matrix for each of the hulls nearest to `eye`, and returns how many. It takes a point measured from
   * `origin` to where the outline spans -1 to 1 and the floor is 0. Its unused last row holds the bow's share,
   * or -1 for a hull with an `underside`.
   */
  write(matrices: Float32Array, eye: Vector3, origin: Vector3): number {
    const nearest = this.#nearest;
    nearest.clear(Infinity);
    for (const cutout of this.all) {
      const { elements } = cutout.object.matrixWorld;
      const distance = (elements[12] - eye.x) ** 2 + (elements[14] - eye.z) ** 2;
      if (distance < nearest.distances[MOST_CUTOUTS - 1] && isShown(cutout.object)) nearest.add(cutout, distance);
    }
    const undersides = this.uniforms.undersides.value.fill(null);
    let written = 0;
    for (let place = 0; place < MOST_CUTOUTS; place++) {
      const cutout = nearest.items[place];
      const outline = cutout?.outline();
      if (!cutout || !outline) continue;
      const { elements } = toHull
        .makeScale(outline.width / 2, 1, outline.length / 2)
        .setPosition(outline.centreX, outline.floor, outline.centreZ)
        .premultiply(cutout.object.matrixWorld);
      // A hull that is scaled to nothing has no inside.
      if (!toHull.determinant()) continue;
      elements[12] -= origin.x;
      elements[13] -= origin.y;
      elements[14] -= origin.z;
      toHull.invert();
      elements[3] = outline.underside ? -1 : outline.bow;
      undersides[written] = outline.underside ?? null;
      matrices.set(elements, 16 * written++);
    }
    return written;
  }
}
