import type { Entity } from '../core/entity';
import type { Scope } from '../core/scope';
import { warnAbout } from '../core/warn';
import { flag, type ValuesOf } from './attributes';

export const commonAttributes = {
  /** False switches the component off, as if it were removed. */
  enabled: flag(true),
};

/**
 * The base of our components. A-Frame makes the instance; a subclass's fields are then added to it
 * and its methods to its prototype, so that `el.components[name]` is an instance in all but ancestry.
 */
export abstract class Component<Declared, Events = Record<never, never>> {
  declare readonly el: Entity;
  declare readonly name: string;
  declare readonly data: Readonly<ValuesOf<Declared & typeof commonAttributes>>;
  declare readonly isPlaying: boolean;
  /** @internal Set from `start` until the component is disabled or removed. */
  declare scope: Scope | undefined;
  /** @internal Events wait here while A-Frame is updating the component, which a listener must not remove under it. */
  declare heldEvents: [string, unknown][] | undefined;

  constructor(host: object) {
    return host as this;
  }

  /** @internal Runs when the component is added or enabled. Whatever it does, it does through `scope`. */
  start?(scope: Scope): void;
  /** @internal Runs after `start`, and after every change to an attribute while running. */
  configure?(): void;
  /** @internal A-Frame's tick, while running, with the time that the frame counts for. */
  step?(seconds: number): void;

  /** @internal */
  emit<Name extends keyof Events & string>(name: Name, detail?: Events[Name]): void {
    if (this.heldEvents) this.heldEvents.push([name, detail]);
    else this.el.emit(name, detail);
  }

  /** @internal */
  warn(message: string, topic?: string): void {
    warnAbout(this.el, this.name, message, topic);
  }
}
