import { Component } from '../../aframe/component';
declare const attributes: {
    /** From bow to stern. 0 measures it from the meshes. */
    length: import("../../aframe/attributes").Attribute<number>;
    /** From side to side. 0 measures it from the meshes. */
    width: import("../../aframe/attributes").Attribute<number>;
    /** Up from the keel; anything higher passes overhead. 0 measures it from the meshes, mast and all. */
    height: import("../../aframe/attributes").Attribute<number>;
};
/** Gives a boat's size, for collisions, floating and the wake, where its meshes would mislead. It lies about their hull's middle. */
export declare class BoatHull extends Component<typeof attributes> {
    #private;
    static attributes: {
        /** From bow to stern. 0 measures it from the meshes. */
        length: import("../../aframe/attributes").Attribute<number>;
        /** From side to side. 0 measures it from the meshes. */
        width: import("../../aframe/attributes").Attribute<number>;
        /** Up from the keel; anything higher passes overhead. 0 measures it from the meshes, mast and all. */
        height: import("../../aframe/attributes").Attribute<number>;
    };
}
declare module '../lookup' {
    interface Components {
        'boat-hull': BoatHull;
    }
}
export {};
