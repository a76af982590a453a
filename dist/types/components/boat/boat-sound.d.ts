import { Component } from '../../aframe/component';
declare const attributes: {
    /** How loud the engine, the wash and the bumps are. */
    volume: import("../../aframe/attributes").Attribute<number>;
};
/** Gives a boat an engine that follows its throttle, a wash that follows its speed, and bumps, all heard from where it is. */
export declare class BoatSound extends Component<typeof attributes> {
    #private;
    static attributes: {
        /** How loud the engine, the wash and the bumps are. */
        volume: import("../../aframe/attributes").Attribute<number>;
    };
}
declare module '../lookup' {
    interface Components {
        'boat-sound': BoatSound;
    }
}
export {};
