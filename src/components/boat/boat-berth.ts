import { number } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { Berth } from '../../boat/pilot/berth';
import type { Entity } from '../../core/entity';
import type { Scope } from '../../core/scope';

const attributes = {
  /** A boat that comes this near slowly is drawn alongside. */
  radius: number(3, 'm'),
};

export interface BoatBerthEvents {
  /** On the boat: it has been drawn alongside, and is held. */
  'boat-moor': { berth: Entity };
  /** On the boat: it is free again. */
  'boat-unmoor': { berth: Entity };
}

/** Marks where one boat lies, either way round. A boat that comes slowly is drawn alongside and held, until its throttle frees it. */
export class BoatBerth extends Component<typeof attributes, BoatBerthEvents> {
  static attributes = attributes;
  #berth!: Berth;

  /** The boat that lies here or is being drawn in, or null. */
  get boat(): Entity | null {
    return this.scope ? this.#berth.holder : null;
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#berth = new Berth(scope);
  }

  /** @internal */
  override configure(): void {
    this.#berth.radius = this.data.radius;
  }
}

declare module '../lookup' {
  interface Components {
    'boat-berth': BoatBerth;
  }
}
