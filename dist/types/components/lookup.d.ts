/** Our components, by their names in markup. */
export interface Components {
}
/** One of our components on an entity, if it is there and running. */
export declare function componentOn<Name extends keyof Components>(el: Element | null | undefined, name: Name): Components[Name] | undefined;
/** The same, on the entity or the nearest ancestor that has it. */
export declare function closestComponent<Name extends keyof Components>(el: Element | null | undefined, name: Name): Components[Name] | undefined;
