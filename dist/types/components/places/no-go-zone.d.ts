import { Component } from '../../aframe/component';
declare const attributes: {
    /** The box's size along the entity's X axis. */
    width: import("../../aframe/attributes").Attribute<number>;
    /** Its size along the Y axis. It keeps out a visitor if it reaches any part of them, from the feet to the head. */
    height: import("../../aframe/attributes").Attribute<number>;
    /** Its size along the Z axis. */
    depth: import("../../aframe/attributes").Attribute<number>;
};
/** An invisible box about the entity. Visitors cannot walk, teleport or be routed into it, and can always leave it. */
export declare class NoGoZone extends Component<typeof attributes> {
    #private;
    static attributes: {
        /** The box's size along the entity's X axis. */
        width: import("../../aframe/attributes").Attribute<number>;
        /** Its size along the Y axis. It keeps out a visitor if it reaches any part of them, from the feet to the head. */
        height: import("../../aframe/attributes").Attribute<number>;
        /** Its size along the Z axis. */
        depth: import("../../aframe/attributes").Attribute<number>;
    };
}
declare module '../lookup' {
    interface Components {
        'no-go-zone': NoGoZone;
    }
}
export {};
