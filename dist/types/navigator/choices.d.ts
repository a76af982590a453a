import { type ValuesOf } from '../aframe/attributes';
import { type NavigatorOptions } from './options';
/** What a visitor can choose. These names are the stored format, so they cannot change without a new version. */
export declare const choosable: {
    /** The hand that they use. */
    hand: import("../aframe/attributes").Attribute<"auto" | "left" | "right">;
    /** The button that changes the mode. */
    modeButton: import("../aframe/attributes").Attribute<("primary" | "secondary" | "trigger" | "grip" | "thumbstick")[]>;
    /** The modes that they have switched off. */
    modesOff: import("../aframe/attributes").Attribute<string[]>;
    /** Their walking speed, in m/s. */
    movementSpeed: import("../aframe/attributes").Attribute<number>;
    /** The size of a snap turn, in degrees. */
    snapRotationAngle: import("../aframe/attributes").Attribute<number>;
    /** Whether they turn in snaps or smoothly. */
    turnStyle: import("../aframe/attributes").Attribute<"snap" | "smooth">;
    /** Whether they are walked to a place, or jump there. */
    travelStyle: import("../aframe/attributes").Attribute<"walk" | "jump">;
    /** The share of the stick's travel that does nothing. */
    deadZone: import("../aframe/attributes").Attribute<number>;
    /** How far the edge of the view darkens, from 0 to 1. */
    vignette: import("../aframe/attributes").Attribute<number>;
    /** Whether the view stays upright on a rocking deck. */
    horizonLock: import("../aframe/attributes").Attribute<boolean>;
    /** Whether the view rises and falls with a deck. */
    followHeave: import("../aframe/attributes").Attribute<boolean>;
    /** Whether the throttle stays put at any helm that they take. */
    throttleStyle: import("../aframe/attributes").Attribute<"hold" | "latch">;
    /** How far the view is raised in VR, in metres. */
    seatedHeight: import("../aframe/attributes").Attribute<number>;
    /** The loudness of the beep, from 0 to 1. Below 0.5 it turns horns down too. */
    volume: import("../aframe/attributes").Attribute<number>;
    /** The strength of the pulse, from 0 to 1. */
    haptics: import("../aframe/attributes").Attribute<number>;
};
/** What a visitor has chosen in their settings. */
export type Choices = Partial<ValuesOf<typeof choosable>>;
export declare const choiceReaders: Record<string, (saved: unknown) => unknown>;
/** Whether a mode takes the visitor anywhere by itself, as a helm, a menu and a mode that needs things in the scene do not. */
export declare function getsAbout(name: string): boolean;
/** The markup, under the visitor's wish for less motion, under their own choices if the rig has a menu for them. */
export declare function applyChoices(markup: NavigatorOptions, prefersReducedMotion: boolean, menu?: {
    readonly modeName: string;
    readonly choices: Choices;
}): NavigatorOptions;
