import { type ValuesOf } from '../aframe/attributes';
/** The other ways to give input. They are here, below the features, since a navigator and a boat's settings both have them. */
export declare const accessAttributes: {
    /** `taps` shows named buttons, with no dragging or holding. With `switch`, a highlight steps through the actions, and one press takes the current one. With `head`, resting the gaze or the pointer on an action takes it. */
    inputStyle: import("../aframe/attributes").Attribute<"head" | "stick" | "taps" | "switch">;
    /** The highlight's time on each action. */
    scanSeconds: import("../aframe/attributes").Attribute<number>;
    /** How long the gaze rests on an action to take it. */
    dwellSeconds: import("../aframe/attributes").Attribute<number>;
    /** Filters tremor from the stick and the aim, and ignores repeated presses. */
    steadying: import("../aframe/attributes").Attribute<number>;
    /** Tells the visitor what is around them, and adds guiding sounds and the `listen` mode. `reader` speaks through the live region, and `voice` through speech synthesis. */
    guidance: import("../aframe/attributes").Attribute<"off" | "reader" | "voice">;
};
export type AccessMarkup = ValuesOf<typeof accessAttributes>;
