import { Component } from '../../aframe/component';
declare const attributes: {
    /** False makes it an obstacle only. */
    walkable: import("../../aframe/attributes").Attribute<boolean>;
};
export interface SolidSurfaceEvents {
    /** New or changed meshes have become solid. A large level takes a moment after it loads. */
    'solid-ready': undefined;
}
/** Makes the meshes of an entity and its descendants solid: visitors stand on them, arcs stop at them and boats bump into them. */
export declare class SolidSurface extends Component<typeof attributes, SolidSurfaceEvents> {
    #private;
    static attributes: {
        /** False makes it an obstacle only. */
        walkable: import("../../aframe/attributes").Attribute<boolean>;
    };
}
declare module '../lookup' {
    interface Components {
        'solid-surface': SolidSurface;
    }
}
export {};
