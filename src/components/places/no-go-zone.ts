import { number } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { BoxZone } from '../../world/places/zone';
import { Solids } from '../../world/solids/solids';

const attributes = {
  /** The box's size along the entity's X axis. */
  width: number(1, 'm'),
  /** Its size along the Y axis. It keeps out a visitor if it reaches any part of them, from the feet to the head. */
  height: number(1, 'm'),
  /** Its size along the Z axis. */
  depth: number(1, 'm'),
};

/** An invisible box about the entity. Visitors cannot walk, teleport or be routed into it, and can always leave it. */
export class NoGoZone extends Component<typeof attributes> {
  static attributes = attributes;
  #zone!: BoxZone;

  /** @internal */
  override start(scope: Scope): void {
    this.#zone = scope.enlist(scope.use(Solids).world.zones, new BoxZone(this.el.object3D, scope.clock)) as BoxZone;
  }

  /** @internal */
  override configure(): void {
    const { width, height, depth } = this.data;
    this.#zone.size.set(width, height, depth);
    const written = Object.keys(attributes).filter((name) => this.el.hasAttribute(name));
    if (written.length && width === 1 && height === 1 && depth === 1) {
      const sizes = written.map((name) => `${name}: ${this.el.getAttribute(name)}`).join('; ');
      this.warn(`it is a 1 m cube, whatever the element's size. Write no-go-zone="${sizes}".`);
    }
  }
}

declare module '../lookup' {
  interface Components {
    'no-go-zone': NoGoZone;
  }
}
