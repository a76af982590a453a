import type { Components } from '../components/lookup';
import type { Entity as BareEntity } from '../core/entity';
export type { Components };
/** The name of one of our components, as in markup. */
export type ComponentName = keyof Components;
/** Every attribute of a component, as `data` and `getAttribute` give them. */
export type AttributeValues<Name extends ComponentName> = Components[Name]['data'];
/** Some attributes of a component, as `setAttribute` takes them. */
export type AttributeInput<Name extends ComponentName> = {
    -readonly [Key in keyof AttributeValues<Name>]?: AttributeValues<Name>[Key];
};
type ElementOr<Tag, Fallback> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : Fallback;
/** An entity: that of `@types/aframe` if it is in use, and otherwise the part of one that we rely on. */
export type Entity = ElementOr<'a-entity', BareEntity & {
    components: Partial<Components>;
}>;
/** What each of our events carries, by the event's name. */
export interface EventDetails {
}
type WithEntity<Value> = Value extends BareEntity ? Entity : Value;
type Delivered<Detail> = Detail extends undefined ? null : {
    [Key in keyof Detail]: WithEntity<Detail[Key]>;
};
/** Each of our events as a listener gets it, by the event's name. */
export type Events = {
    [Name in keyof EventDetails]: CustomEvent<Delivered<EventDetails[Name]>> & {
        target: Entity;
    };
};
declare global {
    interface GlobalEventHandlersEventMap extends Events {
    }
}
/** @ts-ignore With A-Frame installed but not its types, there is nothing to extend. */
declare module 'aframe' {
    interface DefaultComponents extends Partial<Components> {
    }
    interface EntityEventMap extends Events {
    }
    interface Entity<C> {
        getAttribute<Name extends ComponentName>(name: Name): AttributeValues<Name> | null;
        setAttribute<Name extends ComponentName>(name: Name, values: AttributeInput<Name>): void;
        setAttribute<Name extends ComponentName, Key extends keyof AttributeValues<Name>>(name: Name, attribute: Key, value: AttributeValues<Name>[Key]): void;
    }
    interface Scene {
        addEventListener<Name extends keyof Events>(type: Name, listener: (event: Events[Name]) => void, useCapture?: boolean): void;
    }
}
