import { Component } from '../../aframe/component';
declare const attributes: {};
/** Gives everyone in the room the same waves, and the weather that was last set on any of their pages. */
export declare class SharedSea extends Component<typeof attributes> {
    static attributes: {};
    static dependencies: string[];
}
declare module '../lookup' {
    interface Components {
        'shared-sea': SharedSea;
    }
}
export {};
