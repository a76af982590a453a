import { Component } from '../../aframe/component';
import type { Entity } from '../../core/entity';
declare const attributes: {
    /** Top speed ahead. */
    maxSpeed: import("../../aframe/attributes").Attribute<number>;
    /** Share of maxSpeed astern. */
    reverseFactor: import("../../aframe/attributes").Attribute<number>;
    /** Share of the gap to the target speed that closes every 1/60 s. */
    acceleration: import("../../aframe/attributes").Attribute<number>;
    /** Share of the speed that is lost every 1/60 s with no throttle. */
    deceleration: import("../../aframe/attributes").Attribute<number>;
    /** Turn rate at full steering. */
    turnSpeed: import("../../aframe/attributes").Attribute<number>;
    /** As acceleration, for the turn rate. */
    turnAcceleration: import("../../aframe/attributes").Attribute<number>;
    /** As deceleration, for the turn rate. */
    turnDeceleration: import("../../aframe/attributes").Attribute<number>;
    /** How far it skids in a turn: 0 runs on rails, and 1 keeps going the old way until the water slows it. */
    sideSlip: import("../../aframe/attributes").Attribute<number>;
    /** The share of steering that needs speed. With 1 it cannot turn at rest. */
    steerage: import("../../aframe/attributes").Attribute<number>;
    /** Two boats with mass push each other. With 0 it neither pushes nor is pushed. */
    mass: import("../../aframe/attributes").Attribute<number>;
    /** A standing throttle, ahead positive, for markup and `animation`. */
    throttle: import("../../aframe/attributes").Attribute<number>;
    /** Standing steering, right positive, for markup and `animation`. */
    steer: import("../../aframe/attributes").Attribute<number>;
};
export interface BoatPhysicsEvents {
    /** The boat has begun to make way through the water. A current alone does not send it. */
    'boat-start': undefined;
    /** The boat has stopped dead in the water. */
    'boat-stop': undefined;
    /** The boat has met a solid or another boat, closing at `speed` m/s. Sent once for each contact. */
    'boat-collision': {
        other: Entity;
        speed: number;
    };
}
/** Drives an entity like a motor boat. It owns x, z and yaw, in the parent's space. */
export declare class BoatPhysics extends Component<typeof attributes, BoatPhysicsEvents> {
    #private;
    static attributes: {
        /** Top speed ahead. */
        maxSpeed: import("../../aframe/attributes").Attribute<number>;
        /** Share of maxSpeed astern. */
        reverseFactor: import("../../aframe/attributes").Attribute<number>;
        /** Share of the gap to the target speed that closes every 1/60 s. */
        acceleration: import("../../aframe/attributes").Attribute<number>;
        /** Share of the speed that is lost every 1/60 s with no throttle. */
        deceleration: import("../../aframe/attributes").Attribute<number>;
        /** Turn rate at full steering. */
        turnSpeed: import("../../aframe/attributes").Attribute<number>;
        /** As acceleration, for the turn rate. */
        turnAcceleration: import("../../aframe/attributes").Attribute<number>;
        /** As deceleration, for the turn rate. */
        turnDeceleration: import("../../aframe/attributes").Attribute<number>;
        /** How far it skids in a turn: 0 runs on rails, and 1 keeps going the old way until the water slows it. */
        sideSlip: import("../../aframe/attributes").Attribute<number>;
        /** The share of steering that needs speed. With 1 it cannot turn at rest. */
        steerage: import("../../aframe/attributes").Attribute<number>;
        /** Two boats with mass push each other. With 0 it neither pushes nor is pushed. */
        mass: import("../../aframe/attributes").Attribute<number>;
        /** A standing throttle, ahead positive, for markup and `animation`. */
        throttle: import("../../aframe/attributes").Attribute<number>;
        /** Standing steering, right positive, for markup and `animation`. */
        steer: import("../../aframe/attributes").Attribute<number>;
    };
    static before: string[];
    /** Metres a second through the water, negative astern. */
    get speed(): number;
    /** Metres a second over the ground, in world space, with any skid and current. Each reading is a new object. */
    get velocity(): {
        x: number;
        z: number;
    };
    /** Degrees a second, right positive. */
    get turnRate(): number;
    /** Degrees from 0 to 360, clockwise from -Z. */
    get heading(): number;
    /** The throttle from all sources together, -1 to 1. */
    get throttle(): number;
    /** The steering from all sources together, -1 to 1. */
    get steer(): number;
    /** Sets one source's throttle and steering, which hold until it sets 0, 0. Sources are summed, then clamped. */
    setInput(source: string, forward: number, right: number): void;
    /** Sets one source's push, in m/s² and world space, which holds until it sets 0, 0. Sources are summed. */
    setPush(source: string, x: number, z: number): void;
    /** Zeroes speed, velocity and turnRate at once, and leaves the inputs and pushes alone. */
    stop(): void;
}
declare module '../lookup' {
    interface Components {
        'boat-physics': BoatPhysics;
    }
}
export {};
