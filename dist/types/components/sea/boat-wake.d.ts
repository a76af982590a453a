import { Component } from '../../aframe/component';
declare const attributes: {
    /** How long the foam lasts. */
    duration: import("../../aframe/attributes").Attribute<number>;
    /** The foam's colour. */
    color: import("../../aframe/attributes").Attribute<string>;
};
/** Leaves foam along an entity's path, whatever moves it: on the waves, or at its own mean height with no sea. */
export declare class BoatWake extends Component<typeof attributes> {
    #private;
    static attributes: {
        /** How long the foam lasts. */
        duration: import("../../aframe/attributes").Attribute<number>;
        /** The foam's colour. */
        color: import("../../aframe/attributes").Attribute<string>;
    };
}
declare module '../lookup' {
    interface Components {
        'boat-wake': BoatWake;
    }
}
export {};
