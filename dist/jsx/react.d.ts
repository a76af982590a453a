import type { HTMLAttributes, RefAttributes } from 'react';
import type { ComponentAttributes, Listeners, OtherAttributes, Tags } from './tags.js';

type Common = HTMLAttributes<HTMLElement> & RefAttributes<HTMLElement> & ComponentAttributes & Listeners & OtherAttributes;
type Elements = { [Tag in keyof Tags]: Common & Tags[Tag] };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}

declare global {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
