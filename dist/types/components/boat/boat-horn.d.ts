import { Component } from '../../aframe/component';
declare const attributes: {
    /** The author's own sound, looped while the horn is held. Without it the sound is synthesised. */
    src: import("../../aframe/attributes").Attribute<string>;
    /** The horn's loudness. */
    volume: import("../../aframe/attributes").Attribute<number>;
};
export interface BoatHornEvents {
    /** The horn has begun to sound. */
    'boat-horn-start': undefined;
    /** The horn has stopped. */
    'boat-horn-end': undefined;
}
/** A horn that sounds from the boat while it is held, with a cue on screen. */
export declare class BoatHorn extends Component<typeof attributes, BoatHornEvents> {
    #private;
    static attributes: {
        /** The author's own sound, looped while the horn is held. Without it the sound is synthesised. */
        src: import("../../aframe/attributes").Attribute<string>;
        /** The horn's loudness. */
        volume: import("../../aframe/attributes").Attribute<number>;
    };
    /** Starts the horn. */
    press(): void;
    /** Undoes `press`. The horn goes on while a key or a button still holds it. */
    release(): void;
}
declare module '../lookup' {
    interface Components {
        'boat-horn': BoatHorn;
    }
}
export {};
