import { flag } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import type { Solid } from '../../world/solids/solid';
import { Solids } from '../../world/solids/solids';

const attributes = {
  /** False makes it an obstacle only. */
  walkable: flag(true),
};

export interface SolidSurfaceEvents {
  /** New or changed meshes have become solid. A large level takes a moment after it loads. */
  'solid-ready': undefined;
}

/** Makes the meshes of an entity and its descendants solid: visitors stand on them, arcs stop at them and boats bump into them. */
export class SolidSurface extends Component<typeof attributes, SolidSurfaceEvents> {
  static attributes = attributes;
  #solid!: Solid;

  /** @internal */
  override start(scope: Scope): void {
    this.#solid = scope.use(Solids).add(scope);
  }

  /** @internal */
  override configure(): void {
    this.#solid.isWalkable = this.data.walkable;
  }
}

declare module '../lookup' {
  interface Components {
    'solid-surface': SolidSurface;
  }
}
