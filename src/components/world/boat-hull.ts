import { number } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { Vessel } from '../../world/hull/vessel';

const attributes = {
  /** From bow to stern. 0 measures it from the meshes. */
  length: number(0, 'm'),
  /** From side to side. 0 measures it from the meshes. */
  width: number(0, 'm'),
  /** Up from the keel; anything higher passes overhead. 0 measures it from the meshes, mast and all. */
  height: number(0, 'm'),
};

/** Gives a boat's size, for collisions, floating and the wake, where its meshes would mislead. It lies about their hull's middle. */
export class BoatHull extends Component<typeof attributes> {
  static attributes = attributes;
  #vessel!: Vessel;

  /** @internal */
  override start(scope: Scope): void {
    this.#vessel = scope.use(Vessel, this.el);
    scope.onClose(() => {
      this.#vessel.givenSize = undefined;
      this.#vessel.remeasure();
    });
  }

  /** @internal */
  override configure(): void {
    this.#vessel.givenSize = this.data;
    this.#vessel.remeasure();
  }
}

declare module '../lookup' {
  interface Components {
    'boat-hull': BoatHull;
  }
}
