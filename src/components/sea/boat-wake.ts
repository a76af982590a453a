import { color, number } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import type { Wake } from '../../sea/wake/wake';
import { Wakes } from '../../sea/wake/wakes';

const attributes = {
  /** How long the foam lasts. */
  duration: number(4, 's'),
  /** The foam's colour. */
  color: color('white'),
};

/** Leaves foam along an entity's path, whatever moves it: on the waves, or at its own mean height with no sea. */
export class BoatWake extends Component<typeof attributes> {
  static attributes = attributes;
  #wake!: Wake;

  /** @internal */
  override start(scope: Scope): void {
    this.#wake = scope.use(Wakes).add(scope);
  }

  /** @internal */
  override configure(): void {
    this.#wake.trail.duration = this.data.duration;
    this.#wake.color.set(this.data.color);
  }
}

declare module '../lookup' {
  interface Components {
    'boat-wake': BoatWake;
  }
}
