import type { Entity } from '../core/entity';
import { type ValuesOf } from './attributes';
export declare const commonAttributes: {
    /** False switches the component off, as if it were removed. */
    enabled: import("./attributes").Attribute<boolean>;
};
/**
 * The base of our components. A-Frame makes the instance; a subclass's fields are then added to it
 * and its methods to its prototype, so that `el.components[name]` is an instance in all but ancestry.
 */
export declare abstract class Component<Declared, Events = Record<never, never>> {
    readonly el: Entity;
    readonly name: string;
    readonly data: Readonly<ValuesOf<Declared & typeof commonAttributes>>;
    readonly isPlaying: boolean;
    constructor(host: object);
}
export * from '../components/lookup';
