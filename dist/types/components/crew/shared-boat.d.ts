import { Component } from '../../aframe/component';
declare const attributes: {};
export interface SharedBoatEvents {
    /** Someone has taken the helm, or with an `id` of null has left it free. `isMine` is true for this page's visitor. */
    'boat-helmsman': {
        id: string | null;
        name: string;
        isMine: boolean;
    };
}
/** Makes a boat one boat for everyone in the room. Whoever takes the helm sails it, and the other pages follow. */
export declare class SharedBoat extends Component<typeof attributes, SharedBoatEvents> {
    #private;
    static attributes: {};
    static dependencies: string[];
    /** Whether this page moves the boat, as it does while it is alone. A script should steer only then. */
    get isMine(): boolean;
    /** Whether someone on another page has the helm. */
    get isTaken(): boolean;
    /** networked-aframe's id for the page whose visitor has the helm, or null. */
    get helmsman(): string | null;
}
declare module '../lookup' {
    interface Components {
        'shared-boat': SharedBoat;
    }
}
export {};
