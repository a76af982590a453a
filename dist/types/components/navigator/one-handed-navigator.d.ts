import { Vector3 } from 'three';
import type { Point } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { Entity } from '../../core/entity';
import type { Side } from '../../input/hand';
import { type Blockage } from '../../navigator/navigator-body';
import { type NavigatorOptions } from '../../navigator/options';
import type { BoatHelm } from '../boat/boat-helm';
declare const attributes: {
    inputStyle: import("../../aframe/attributes").Attribute<"head" | "stick" | "taps" | "switch">;
    scanSeconds: import("../../aframe/attributes").Attribute<number>;
    dwellSeconds: import("../../aframe/attributes").Attribute<number>;
    steadying: import("../../aframe/attributes").Attribute<number>;
    guidance: import("../../aframe/attributes").Attribute<"off" | "reader" | "voice">;
    modes: import("../../aframe/attributes").Attribute<string[]>;
    hand: import("../../aframe/attributes").Attribute<"auto" | "left" | "right">;
    modeButton: import("../../aframe/attributes").Attribute<("primary" | "secondary" | "trigger" | "grip" | "thumbstick")[]>;
    modeKeys: import("../../aframe/attributes").Attribute<string[]>;
    useKeys: import("../../aframe/attributes").Attribute<string[]>;
    keyScope: import("../../aframe/attributes").Attribute<"auto" | "page" | "focus">;
    touch: import("../../aframe/attributes").Attribute<"auto" | "always" | "never">;
    movementSpeed: import("../../aframe/attributes").Attribute<number>;
    moveRelativeTo: import("../../aframe/attributes").Attribute<"head" | "hand" | "rig">;
    deadZone: import("../../aframe/attributes").Attribute<number>;
    snapRotationAngle: import("../../aframe/attributes").Attribute<number>;
    turnStyle: import("../../aframe/attributes").Attribute<"snap" | "smooth">;
    smoothTurnSpeed: import("../../aframe/attributes").Attribute<number>;
    teleportRange: import("../../aframe/attributes").Attribute<number>;
    teleportFacing: import("../../aframe/attributes").Attribute<boolean>;
    travelStyle: import("../../aframe/attributes").Attribute<"walk" | "jump">;
    showLabel: import("../../aframe/attributes").Attribute<boolean>;
    volume: import("../../aframe/attributes").Attribute<number>;
    haptics: import("../../aframe/attributes").Attribute<number>;
    floor: import("../../aframe/attributes").Attribute<"auto" | "always" | "never">;
    radius: import("../../aframe/attributes").Attribute<number>;
    stepHeight: import("../../aframe/attributes").Attribute<number>;
    maxDrop: import("../../aframe/attributes").Attribute<number>;
    maxSlope: import("../../aframe/attributes").Attribute<number>;
    horizonLock: import("../../aframe/attributes").Attribute<boolean>;
    followHeave: import("../../aframe/attributes").Attribute<boolean>;
    seatedHeight: import("../../aframe/attributes").Attribute<number>;
    vignette: import("../../aframe/attributes").Attribute<number>;
    fade: import("../../aframe/attributes").Attribute<boolean>;
    pinch: import("../../aframe/attributes").Attribute<boolean>;
};
export interface OneHandedNavigatorEvents {
    /** The mode has changed. */
    'navigator-mode': {
        mode: string | null;
        previous: string | null;
    };
    /** The visitor has turned by `angle` degrees, right positive. A smooth turn sends one in every frame. */
    'navigator-turn': {
        angle: number;
    };
    /** The visitor's feet have jumped between two points in world space. */
    'navigator-teleport': {
        from: Vector3;
        to: Vector3;
    };
    /** The other hand has taken over. */
    'navigator-hand': {
        hand: Side;
    };
    /** The visitor stands on another solid, or on none. */
    'navigator-surface': {
        surface: Entity | null;
    };
    /** The visitor's walk has been stopped by a `wall`, an `edge` of the ground or of deep water, or a no-go `zone`. Sent once for each contact. */
    'navigator-blocked': {
        reason: Blockage;
    };
    /** A journey has reached its place, or come as near as ground and water allow. */
    'navigator-arrive': {
        place: Entity;
    };
    /** There is no way to the place, or the way has closed and there is no other. */
    'navigator-no-route': {
        place: Entity;
    };
}
/** Lets a visitor walk, turn, teleport and take a helm with one stick and one button. It goes on the camera rig. */
export declare class OneHandedNavigator extends Component<typeof attributes, OneHandedNavigatorEvents> {
    #private;
    static attributes: {
        inputStyle: import("../../aframe/attributes").Attribute<"head" | "stick" | "taps" | "switch">;
        scanSeconds: import("../../aframe/attributes").Attribute<number>;
        dwellSeconds: import("../../aframe/attributes").Attribute<number>;
        steadying: import("../../aframe/attributes").Attribute<number>;
        guidance: import("../../aframe/attributes").Attribute<"off" | "reader" | "voice">;
        modes: import("../../aframe/attributes").Attribute<string[]>;
        hand: import("../../aframe/attributes").Attribute<"auto" | "left" | "right">;
        modeButton: import("../../aframe/attributes").Attribute<("primary" | "secondary" | "trigger" | "grip" | "thumbstick")[]>;
        modeKeys: import("../../aframe/attributes").Attribute<string[]>;
        useKeys: import("../../aframe/attributes").Attribute<string[]>;
        keyScope: import("../../aframe/attributes").Attribute<"auto" | "page" | "focus">;
        touch: import("../../aframe/attributes").Attribute<"auto" | "always" | "never">;
        movementSpeed: import("../../aframe/attributes").Attribute<number>;
        moveRelativeTo: import("../../aframe/attributes").Attribute<"head" | "hand" | "rig">;
        deadZone: import("../../aframe/attributes").Attribute<number>;
        snapRotationAngle: import("../../aframe/attributes").Attribute<number>;
        turnStyle: import("../../aframe/attributes").Attribute<"snap" | "smooth">;
        smoothTurnSpeed: import("../../aframe/attributes").Attribute<number>;
        teleportRange: import("../../aframe/attributes").Attribute<number>;
        teleportFacing: import("../../aframe/attributes").Attribute<boolean>;
        travelStyle: import("../../aframe/attributes").Attribute<"walk" | "jump">;
        showLabel: import("../../aframe/attributes").Attribute<boolean>;
        volume: import("../../aframe/attributes").Attribute<number>;
        haptics: import("../../aframe/attributes").Attribute<number>;
        floor: import("../../aframe/attributes").Attribute<"auto" | "always" | "never">;
        radius: import("../../aframe/attributes").Attribute<number>;
        stepHeight: import("../../aframe/attributes").Attribute<number>;
        maxDrop: import("../../aframe/attributes").Attribute<number>;
        maxSlope: import("../../aframe/attributes").Attribute<number>;
        horizonLock: import("../../aframe/attributes").Attribute<boolean>;
        followHeave: import("../../aframe/attributes").Attribute<boolean>;
        seatedHeight: import("../../aframe/attributes").Attribute<number>;
        vignette: import("../../aframe/attributes").Attribute<number>;
        fade: import("../../aframe/attributes").Attribute<boolean>;
        pinch: import("../../aframe/attributes").Attribute<boolean>;
    };
    static isPassenger: boolean;
    /** The attributes as they apply: with `prefers-reduced-motion` and the visitor's own settings laid over the markup. */
    options: Readonly<NavigatorOptions>;
    /** The current mode's name in lower case, or null if none is available. */
    get mode(): string | null;
    /** The hand in use. */
    get activeHand(): Side;
    /** The arc's valid landing point in world space, or null. */
    get target(): Vector3 | null;
    /** The solid that is stood on, or null. */
    get surface(): Entity | null;
    /** The `boat-helm` of the boat that the visitor is aboard, or null. */
    get helm(): BoatHelm | null;
    /** The `usable-object` that has the focus, or null. */
    get focus(): Entity | null;
    /** Where the visitor is being taken, or null. */
    get destination(): Entity | null;
    /** The label of the action that the scan or the gaze is on, or null. */
    get highlighted(): string | null;
    /** Whether a mode is in the cycle and can be used now. */
    isAvailable(name: string): boolean;
    /** Changes to a mode in the cycle. Returns false, with a warning, if it is not available. */
    setMode(name: string): boolean;
    /** Changes to the next available mode. */
    nextMode(): void;
    /** Sets one source's stick, which holds until it sets 0, 0. Sources are summed, then clamped. */
    setInput(source: string, forward: number, right: number): void;
    /** Walks so many of the rig's metres, as `moveRelativeTo` has it, as far as walls and ground allow. */
    walk(forward: number, right: number): void;
    /** Turns about the head, right positive. */
    turn(degrees: number): void;
    /** From a mode's tick: shows the arc for this frame, and sets `target`. With no hand to point, it follows the view, swung to the right and shortened as given. With `turnDegrees`, an arrow on the marker shows a turn to the right, which is made on landing. */
    aim(swingDegrees?: number, shareOfRange?: number, turnDegrees?: number): void;
    /** Teleports to `target`, behind the fade if there is one. Returns false if there is no target. */
    teleportToTarget(): boolean;
    /** Puts the feet at a point in world space at once, and on the ground there if there is any. Nothing in the way stops it. With a `heading`, in degrees clockwise from -Z, the visitor then faces that way. */
    teleportTo(worldPoint: Point, heading?: number): void;
    /** Uses the object that has the focus. Returns false if none has. */
    use(): boolean;
    /** Finds a way to an entity and takes it: on foot, by lift, and by a boat with `boat-pilot` where water lies between. */
    goTo(place: Entity): void;
    /** Ends a journey at once, and stops the boat that was sent for it. */
    stopTravel(): void;
    /** Announces and returns where the visitor is and what is near, each with its distance and clock direction. */
    describe(): string;
    /** Goes back to the starting pose. */
    reset(): void;
    /** As `reset`, and puts the boats that the visitor has steered or been piloted in back where they found them. The settings' "Back to start" calls it. */
    backToStart(): void;
}
declare module '../lookup' {
    interface Components {
        'one-handed-navigator': OneHandedNavigator;
    }
}
export {};
