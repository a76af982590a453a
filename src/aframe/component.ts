import { flag, type ValuesOf } from './attributes';
import type { Scope } from '../core/scope';
import type { Entity } from '../core/entity';
import { warnAbout } from '../core/warn';

export const commonAttributes = {
  /** False switches the component off, as if it were removed. */
  enabled: flag(true),
};

// Each component adds itself by declaration merging.
/** Our components, by their names in markup. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Components {}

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

/** One of our components on an entity, if it is there and running. */
export function componentOn<Name extends keyof Components>(
  el: Element | null | undefined,
  name: Name,
): Components[Name] | undefined {
  const component = (el as Partial<Entity> | null | undefined)?.components?.[name] as Components[Name] | undefined;
  return component?.scope ? component : undefined;
}

/** The same, on the entity or the nearest ancestor that has it. */
export function closestComponent<Name extends keyof Components>(
  el: Element | null | undefined,
  name: Name,
): Components[Name] | undefined {
  return el ? (componentOn(el, name) ?? closestComponent(el.parentElement, name)) : undefined;
}
