import { Component } from '../../aframe/component';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { scaleOf } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { Vessel } from '../../world/hull/vessel';
import { LOOSE_THINGS } from '../../world/loose-things';
import { Cargo } from '../../world/solids/cargo';
import type { Part } from '../../world/solids/part';
import { Solids } from '../../world/solids/solids';
import { WATERS } from '../../world/water/water';
import { closestComponent } from '../lookup';

const attributes = {};

/** Makes a loose object settle on the solid below it, and be carried like a visitor, or float and drift with the current. It waits while it is held (the `grabbed` state). */
export class SurfaceRider extends Component<typeof attributes> {
  static attributes = attributes;
  static isPassenger = true;
  #cargo: Cargo | undefined;

  /** The solid that it rests on, or null. */
  get surface(): Entity | null {
    return this.#cargo?.support?.el ?? null;
  }

  /** Whether it is in the water. */
  get isFloating(): boolean {
    return this.#cargo?.isFloating ?? false;
  }

  /** @internal */
  get carrier(): Entity | null {
    const support = this.#cargo?.support;
    return support ? (support.boat ?? support.owner.carrier) : this.el;
  }

  /** @internal */
  override start(scope: Scope): void {
    const { el } = this;
    const vessel = scope.use(Vessel, el);
    const cargo = (this.#cargo = new Cargo(el.object3D, scope.use(Solids).world, (part) => this.#bears(part)));
    LOOSE_THINGS.take(scope, this);
    scope.onClose(() => (this.#cargo = undefined));
    scope.everyFrame(PHASE.cargo, (seconds) => {
      if (el.is('grabbed')) return cargo.letGo();
      const { hull } = vessel;
      const scale = (scaleOf(el.object3D.matrixWorld) * el.object3D.scale.y) / el.object3D.scale.x || 0;
      cargo.below = -hull.bottom * scale;
      cargo.above = hull.top * scale;
      cargo.sideX = hull.width * scaleOf(el.object3D.matrixWorld);
      cargo.sideZ = hull.length * scaleOf(el.object3D.matrixWorld);
      cargo.update(WATERS.all(scope.scene), seconds);
    });
  }

  /** Whether a part is this object's own, or is stacked on it, or is in someone's hand. */
  #bears(part: Part): boolean {
    const rider = closestComponent(part.el, 'surface-rider');
    const support = rider && rider.#cargo?.support;
    return rider === this || !!rider?.el.is('grabbed') || (!!support && this.#bears(support));
  }
}

declare module '../lookup' {
  interface Components {
    'surface-rider': SurfaceRider;
  }
}
