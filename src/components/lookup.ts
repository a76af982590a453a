import type { Entity } from '../core/entity';

// Each component adds itself by declaration merging.
/** Our components, by their names in markup. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Components {}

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
