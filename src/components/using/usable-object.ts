import { flag, number, text } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { Entity } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { Usable, USABLES } from '../../using/usable';
import { Using } from './using';

const attributes = {
  /** What the prompt says, such as "Ring the bell". With `carry` it is the thing's name, after "Pick up" or "Put down". */
  label: text(),
  /** A second line for the prompt. */
  description: text(),
  /** How near its nearest point must be to the visitor, or to the hull of the boat that they steer. It never reaches through a solid. */
  range: number(2, 'm'),
  /** One use picks it up, and the next puts it down. It needs `surface-rider`. */
  carry: flag(false),
};

export interface UsableObjectEvents {
  /** It has become what a press would use. */
  'usable-focus': undefined;
  /** It no longer is. */
  'usable-blur': undefined;
  /** It has been used, by a navigator's rig or by a boat with no navigator. One `click` follows. */
  'usable-use': { by: Entity };
}

/** Lets a visitor use an entity with any device and no aiming, on foot or from a helm. */
export class UsableObject extends Component<typeof attributes, UsableObjectEvents> {
  static attributes = attributes;
  #usable!: Usable;
  #using!: Using;

  /** Whether the visitor is carrying it. */
  get isCarried(): boolean {
    return !!this.scope && this.#using.user?.carried === this.#usable;
  }

  /** @internal */
  override start(scope: Scope): void {
    const using = (this.#using = scope.use(Using));
    const usable = (this.#usable = new Usable(this.el, this.data, this));
    USABLES.take(scope, usable);
    scope.onClose(() => using.user?.forget(usable));
  }

  /** @internal */
  override configure(): void {
    this.#usable.settings = { ...this.data };
    this.#usable.radius = 0;
  }
}

declare module '../lookup' {
  interface Components {
    'usable-object': UsableObject;
  }
}
