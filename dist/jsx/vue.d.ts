import type { HTMLAttributes, PublicProps } from 'vue';
import type { AttributeInput, Entity, Events } from '../aframe-singlehanded.js';
import type { ComponentAttributes, OtherAttributes, Tags } from './tags.js';

type Camel<Name> = Name extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<Camel<Rest>>}` : Name & string;
type Components = { [Name in keyof ComponentAttributes as Camel<Name>]?: string | boolean | AttributeInput<Name> };
type Listeners = { [Name in keyof Events as Camel<`on-${Name}`>]?: (event: Events[Name]) => void };
type OrBoolean<Value> = Value extends 'true' ? Value | boolean : Value;
type Own<Attributes> = { [Name in keyof Attributes as Camel<Name>]: OrBoolean<Attributes[Name]> };
type Common = HTMLAttributes & PublicProps & Components & Listeners & OtherAttributes;
type Elements = { [Tag in keyof Tags]: new () => Entity & { $props: Common & Own<Tags[Tag]> } };

declare module 'vue' {
  interface GlobalComponents extends Elements {}
}
