import { Component } from '../../aframe/component';
declare const attributes: {
    /** How far behind the boat the chase view is. Left out, it grows for a boat that would not fit in the view. */
    distance: import("../../aframe/attributes").Attribute<number>;
    /** How far above the boat the chase view is. Left out, it grows along with a `distance` that is left out. */
    height: import("../../aframe/attributes").Attribute<number>;
    /** Where the feet go in VR when there is no navigator, in the boat's space. `<a-boat>` puts it behind the wheel. */
    seat: import("../../aframe/attributes").Attribute<import("../../aframe/attributes").Point>;
};
/** Follows a boat with a chase view on a flat screen, with drag to orbit. In VR, it gives a place aboard instead. */
export declare class BoatCamera extends Component<typeof attributes> {
    #private;
    static attributes: {
        /** How far behind the boat the chase view is. Left out, it grows for a boat that would not fit in the view. */
        distance: import("../../aframe/attributes").Attribute<number>;
        /** How far above the boat the chase view is. Left out, it grows along with a `distance` that is left out. */
        height: import("../../aframe/attributes").Attribute<number>;
        /** Where the feet go in VR when there is no navigator, in the boat's space. `<a-boat>` puts it behind the wheel. */
        seat: import("../../aframe/attributes").Attribute<import("../../aframe/attributes").Point>;
    };
}
declare module '../lookup' {
    interface Components {
        'boat-camera': BoatCamera;
    }
}
export {};
