import { Component } from '../../aframe/component';
import type { Entity } from '../../core/entity';
declare const attributes: {};
/** Makes a loose object settle on the solid below it, and be carried like a visitor, or float and drift with the current. It waits while it is held (the `grabbed` state). */
export declare class SurfaceRider extends Component<typeof attributes> {
    #private;
    static attributes: {};
    static isPassenger: boolean;
    /** The solid that it rests on, or null. */
    get surface(): Entity | null;
    /** Whether it is in the water. */
    get isFloating(): boolean;
}
declare module '../lookup' {
    interface Components {
        'surface-rider': SurfaceRider;
    }
}
export {};
