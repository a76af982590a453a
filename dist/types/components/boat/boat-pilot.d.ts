import { Component } from '../../aframe/component';
import type { Entity } from '../../core/entity';
declare const attributes: {
    /** The stops, in order. A selector may match several entities, or one that is added later. */
    route: import("../../aframe/attributes").Attribute<string[]>;
    /** Goes on from the last stop to the first. */
    loop: import("../../aframe/attributes").Attribute<boolean>;
    /** The time spent at each stop. With 0, a stop that is not a berth is passed at speed. */
    wait: import("../../aframe/attributes").Attribute<number>;
    /** Share of maxSpeed to cruise at. */
    speed: import("../../aframe/attributes").Attribute<number>;
};
export interface BoatPilotEvents {
    /** The boat has stopped at a place, is held at a berth, or is passing a mark. */
    'boat-arrive': {
        place: Entity;
    };
    /** There is no way by water, or the boat is stuck. */
    'boat-no-route': {
        place: Entity;
    };
}
/** Steers a boat through its throttle and steering, round land and other boats. Any other input takes over at once. */
export declare class BoatPilot extends Component<typeof attributes, BoatPilotEvents> {
    #private;
    static attributes: {
        /** The stops, in order. A selector may match several entities, or one that is added later. */
        route: import("../../aframe/attributes").Attribute<string[]>;
        /** Goes on from the last stop to the first. */
        loop: import("../../aframe/attributes").Attribute<boolean>;
        /** The time spent at each stop. With 0, a stop that is not a berth is passed at speed. */
        wait: import("../../aframe/attributes").Attribute<number>;
        /** Share of maxSpeed to cruise at. */
        speed: import("../../aframe/attributes").Attribute<number>;
    };
    static dependencies: string[];
    /** Where the boat is bound, or null. */
    get destination(): Entity | null;
    /** Whether it is working through its `route`, under way or at a stop. */
    get isOnRoute(): boolean;
    /** Sails to an entity, or as near as water allows. It sets the `route` aside. */
    goTo(place: Entity): void;
    /** Ends the trip and brings the boat to rest. It sets the `route` aside. */
    stopTravel(): void;
    /** Takes up the `route` again at the stop that it was bound for, or from the start if it was over. */
    resume(): void;
}
declare module '../lookup' {
    interface Components {
        'boat-pilot': BoatPilot;
    }
}
export {};
