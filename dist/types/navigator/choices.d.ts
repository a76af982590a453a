import { type ValuesOf, type Attribute } from '../aframe/attributes';
import { type NavigatorOptions } from './options';
/** What a visitor can choose. These names are the stored format, so they cannot change without a new version. */
export declare const choosable: {
    /** The hand that they use. */
    hand: Attribute<"auto" | "left" | "right">;
    /** The button that changes the mode. */
    modeButton: Attribute<("primary" | "secondary" | "trigger" | "grip" | "thumbstick")[]>;
    /** The modes that they have switched off. */
    modesOff: Attribute<string[]>;
    /** Their walking speed, in m/s. */
    movementSpeed: Attribute<number>;
    /** The size of a snap turn, in degrees. */
    snapRotationAngle: Attribute<number>;
    /** Whether they turn in snaps or smoothly. */
    turnStyle: Attribute<"snap" | "smooth">;
    /** The share of the stick's travel that does nothing. */
    deadZone: Attribute<number>;
    /** How far the edge of the view darkens, from 0 to 1. */
    vignette: Attribute<number>;
    /** Whether the view stays upright on a rocking deck. */
    horizonLock: Attribute<boolean>;
    /** Whether the view rises and falls with a deck. */
    followHeave: Attribute<boolean>;
    /** Whether the throttle stays put at any helm that they take. */
    throttleStyle: Attribute<"hold" | "latch">;
    /** How far the view is raised in VR, in metres. */
    seatedHeight: Attribute<number>;
    /** The loudness of the beep, from 0 to 1. Below 0.5 it turns horns down too. */
    volume: Attribute<number>;
    /** The strength of the pulse, from 0 to 1. */
    haptics: Attribute<number>;
};
/** What a visitor has chosen in their settings. */
export type Choices = Partial<ValuesOf<typeof choosable>>;
/** Reads each choice back from storage as its attribute would from markup. */
export declare const choiceReaders: {
    [k: string]: (saved: unknown) => unknown;
};
/** Whether a mode takes the visitor anywhere by itself, as a helm and a menu do not. */
export declare function getsAbout(name: string): boolean;
/** The markup, under the visitor's wish for less motion, under their own choices if the rig has a menu for them. */
export declare function applyChoices(markup: NavigatorOptions, prefersReducedMotion: boolean, menu?: {
    readonly modeName: string;
    readonly choices: Choices;
}): NavigatorOptions;
