import { Component } from '../../aframe/component';
import type { Entity } from '../../core/entity';
import type { Axes } from '../../core/input-sum';
declare const attributes: {
    /** The buttons that sound the horn at the helm, unless they are the mode button. */
    hornButton: import("../../aframe/attributes").Attribute<("primary" | "secondary" | "trigger" | "grip" | "thumbstick")[]>;
    /** With `latch`, the stick moves a lever that stays put, with a detent at zero. Leaving the boat cuts the throttle. */
    throttleStyle: import("../../aframe/attributes").Attribute<"hold" | "latch">;
};
/** Gives a navigator that is aboard this boat the `helm` mode. With no navigator, a controller's or gamepad's stick steers directly. */
export declare class BoatHelm extends Component<typeof attributes> {
    #private;
    static attributes: {
        /** The buttons that sound the horn at the helm, unless they are the mode button. */
        hornButton: import("../../aframe/attributes").Attribute<("primary" | "secondary" | "trigger" | "grip" | "thumbstick")[]>;
        /** With `latch`, the stick moves a lever that stays put, with a detent at zero. Leaving the boat cuts the throttle. */
        throttleStyle: import("../../aframe/attributes").Attribute<"hold" | "latch">;
    };
    static dependencies: string[];
    static before: string[];
    /** Whether a navigator is at this helm, or the scene has none. */
    get isTaken(): boolean;
    /** Whether a navigator is aboard, or the scene has none. */
    get isCrewed(): boolean;
    /** From a mode's tick: uses the navigator's stick as throttle and steering, and its spare buttons for the horn, for one frame. */
    steerFrom(navigator: {
        readonly el: Entity;
    }, stick: Readonly<Axes>): void;
}
declare module '../lookup' {
    interface Components {
        'boat-helm': BoatHelm;
    }
}
export {};
