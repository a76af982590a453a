import { Component } from '../../aframe/component';
import type { Entity } from '../../core/entity';
declare const attributes: {
    /** A boat that comes this near slowly is drawn alongside. */
    radius: import("../../aframe/attributes").Attribute<number>;
};
export interface BoatBerthEvents {
    /** On the boat: it has been drawn alongside, and is held. */
    'boat-moor': {
        berth: Entity;
    };
    /** On the boat: it is free again. */
    'boat-unmoor': {
        berth: Entity;
    };
}
/** Marks where one boat lies, either way round. A boat that comes slowly is drawn alongside and held, until its throttle frees it. */
export declare class BoatBerth extends Component<typeof attributes, BoatBerthEvents> {
    #private;
    static attributes: {
        /** A boat that comes this near slowly is drawn alongside. */
        radius: import("../../aframe/attributes").Attribute<number>;
    };
    /** The boat that lies here or is being drawn in, or null. */
    get boat(): Entity | null;
}
declare module '../lookup' {
    interface Components {
        'boat-berth': BoatBerth;
    }
}
export {};
