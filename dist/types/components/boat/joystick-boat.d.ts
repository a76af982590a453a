import { Component } from '../../aframe/component';
declare const attributes: {
    /** The stick's colour. */
    color: import("../../aframe/attributes").Attribute<string>;
    /** The stick's diameter. */
    size: import("../../aframe/attributes").Attribute<number>;
    /** The opacity of the ring that shows where to touch. */
    restOpacity: import("../../aframe/attributes").Attribute<number>;
    /** Share of the stick's travel that does nothing. */
    deadZone: import("../../aframe/attributes").Attribute<number>;
    /** When to show the controls. `auto` means on touch devices. */
    show: import("../../aframe/attributes").Attribute<"auto" | "always" | "never">;
    /** The half of the scene in which a touch makes the stick appear. */
    zone: import("../../aframe/attributes").Attribute<"left" | "right" | "bottom" | "all">;
    /** `buttons` replaces the stick with Faster, Slower, Left and Right, which need only taps. */
    layout: import("../../aframe/attributes").Attribute<"stick" | "buttons">;
};
/** Sails a boat by touch, with a stick that appears under the finger and a horn button. */
export declare class JoystickBoat extends Component<typeof attributes> {
    #private;
    static attributes: {
        /** The stick's colour. */
        color: import("../../aframe/attributes").Attribute<string>;
        /** The stick's diameter. */
        size: import("../../aframe/attributes").Attribute<number>;
        /** The opacity of the ring that shows where to touch. */
        restOpacity: import("../../aframe/attributes").Attribute<number>;
        /** Share of the stick's travel that does nothing. */
        deadZone: import("../../aframe/attributes").Attribute<number>;
        /** When to show the controls. `auto` means on touch devices. */
        show: import("../../aframe/attributes").Attribute<"auto" | "always" | "never">;
        /** The half of the scene in which a touch makes the stick appear. */
        zone: import("../../aframe/attributes").Attribute<"left" | "right" | "bottom" | "all">;
        /** `buttons` replaces the stick with Faster, Slower, Left and Right, which need only taps. */
        layout: import("../../aframe/attributes").Attribute<"stick" | "buttons">;
    };
    static dependencies: string[];
    static before: string[];
}
declare module '../lookup' {
    interface Components {
        'joystick-boat': JoystickBoat;
    }
}
export {};
