import type { HTMLAttributes } from 'preact';
import type { ComponentAttributes, Listeners, OtherAttributes, Tags } from './tags.js';

type Common = HTMLAttributes<HTMLElement> & ComponentAttributes & Listeners & OtherAttributes;
type Elements = { [Tag in keyof Tags]: Common & Tags[Tag] };

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
