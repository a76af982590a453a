import { closestComponent, Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Vessel } from '../../world/hull/vessel';
import { scaleOf } from '../../core/math/transform';
import { Cargo } from '../../world/solids/cargo';
import type { Part } from '../../world/solids/part';
import { Solids } from '../../world/solids/solids';

const attributes = {};

/** On a loose object. When it is not held (the `grabbed` state), it settles on the solid below it, or floats, and is carried like a visitor. */
export class SurfaceRider extends Component<typeof attributes> {
  static attributes = attributes;
  #cargo: Cargo | undefined;

  /** The solid that it rests on, or null. */
  get surface(): Entity | null {
    return this.#cargo?.support?.el ?? null;
  }

  /** Whether it is in the water. */
  get isFloating(): boolean {
    return this.#cargo?.isFloating ?? false;
  }

  /** @internal The boat that carries it. While it is held or afloat it carries itself, and is in no boat's way. */
  get carrier(): Entity | null {
    const support = this.#cargo?.support;
    return support ? (support.boat ?? support.owner.carrier) : this.el;
  }

  /** @internal */
  override start(scope: Scope): void {
    const { el } = this;
    const vessel = scope.use(Vessel, el);
    const cargo = (this.#cargo = new Cargo(el.object3D, scope.use(Solids).world, (part) => this.#bears(part)));
    scope.onClose(() => (this.#cargo = undefined));
    scope.stage.everyFrame(scope, PHASE.cargo, (seconds) => {
      if (el.is('grabbed')) return cargo.letGo();
      const { hull } = vessel;
      const scale = (scaleOf(el.object3D.matrixWorld) * el.object3D.scale.y) / el.object3D.scale.x || 0;
      cargo.below = -hull.bottom * scale;
      cargo.above = hull.top * scale;
      cargo.width = Math.min(hull.width, hull.length) * scaleOf(el.object3D.matrixWorld);
      cargo.update(scope.stage.water, seconds);
    });
  }

  /** Whether a part is this object's own, or is stacked on it, or is in someone's hand. */
  #bears(part: Part): boolean {
    const rider = closestComponent(part.el, 'surface-rider');
    const support = rider && rider.#cargo?.support;
    return rider === this || !!rider?.el.is('grabbed') || (!!support && this.#bears(support));
  }
}

declare module '../../aframe/component' {
  interface Components {
    'surface-rider': SurfaceRider;
  }
}
