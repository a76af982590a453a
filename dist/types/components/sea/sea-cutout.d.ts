import { Component } from '../../aframe/component';
declare const attributes: {
    /** From bow to stern, ending within the hull's walls. 0 measures it from the hull. */
    length: import("../../aframe/attributes").Attribute<number>;
    /** From side to side, ending within the hull's walls. 0 measures it from the hull. */
    width: import("../../aframe/attributes").Attribute<number>;
    /** Share of the length that curves to a point at the bow. 0 is a rectangle, or with no sizes the hull's own shape. */
    bow: import("../../aframe/attributes").Attribute<number>;
};
/** Keeps the sea and wakes from being drawn inside an open hull. With no sizes given, it follows the hull's own shape. */
export declare class SeaCutout extends Component<typeof attributes> {
    static attributes: {
        /** From bow to stern, ending within the hull's walls. 0 measures it from the hull. */
        length: import("../../aframe/attributes").Attribute<number>;
        /** From side to side, ending within the hull's walls. 0 measures it from the hull. */
        width: import("../../aframe/attributes").Attribute<number>;
        /** Share of the length that curves to a point at the bow. 0 is a rectangle, or with no sizes the hull's own shape. */
        bow: import("../../aframe/attributes").Attribute<number>;
    };
}
declare module '../lookup' {
    interface Components {
        'sea-cutout': SeaCutout;
    }
}
export {};
