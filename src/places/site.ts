import { Box3, type Object3D } from 'three';
import type { Entity } from '../core/entity';
import { currentMatrix, scaleOf } from '../core/math/transform';
import type { Scope } from '../core/scope';

const box = new Box3();

/** A named place as the loops over all of them read it: plain fields, and how high its meshes reach. */
export class Site {
  readonly el: Entity;
  readonly object: Object3D;
  radius = 0;
  /** From its origin, in its own units, or NaN until someone asks while it has a size. */
  #bottom = NaN;
  #top = NaN;

  constructor(scope: Scope) {
    this.el = scope.el;
    this.object = scope.el.object3D;
    scope.listen(scope.el, 'object3dset object3dremove componentchanged', ({ detail }: CustomEvent) => {
      if (!detail?.name || detail.name === 'geometry') this.#top = NaN;
    });
  }

  /** Metres from its origin down to the lowest point of its meshes, and up to the highest. Both are 0 if it has none. */
  get depth(): number {
    return this.#measure() * -this.#bottom || 0;
  }

  get height(): number {
    return this.#measure() * this.#top || 0;
  }

  /** Returns the scale. */
  #measure(): number {
    const { object } = this;
    const scale = scaleOf(object.matrixWorld);
    if (!Number.isNaN(this.#top)) return scale;
    const y = currentMatrix(object).elements[13];
    const scaleNow = scaleOf(object.matrixWorld);
    box.setFromObject(object);
    this.#bottom = Math.min(box.min.y - y, 0) / scaleNow;
    this.#top = Math.max(box.max.y - y, 0) / scaleNow;
    return scaleNow;
  }
}
