import { type ValuesOf } from '../aframe/attributes';
/** The modes that other modules bring. Without its module, each is skipped in silence. */
export declare const OPTIONAL_MODES: string[];
export declare const navigatorAttributes: {
    inputStyle: import("../aframe/attributes").Attribute<"head" | "stick" | "taps" | "switch">;
    scanSeconds: import("../aframe/attributes").Attribute<number>;
    dwellSeconds: import("../aframe/attributes").Attribute<number>;
    steadying: import("../aframe/attributes").Attribute<number>;
    guidance: import("../aframe/attributes").Attribute<"off" | "reader" | "voice">;
    /** The cycle, starting with the first. A mode that is unavailable is skipped. */
    modes: import("../aframe/attributes").Attribute<string[]>;
    /** `auto` follows whichever hand was last used. A hand that is not there is not waited for. */
    hand: import("../aframe/attributes").Attribute<"auto" | "left" | "right">;
    /** The buttons that change the mode. `primary` is A or X; where there is none, the stick's or touchpad's click, then the trigger. */
    modeButton: import("../aframe/attributes").Attribute<("primary" | "secondary" | "trigger" | "grip" | "thumbstick")[]>;
    /** The keys that change the mode. They are ignored while a button has focus. */
    modeKeys: import("../aframe/attributes").Attribute<string[]>;
    /** The keys that use the `usable-object` that has the focus, in any mode. */
    useKeys: import("../aframe/attributes").Attribute<string[]>;
    /** Where keys are heard. With `auto`, anywhere in a full-page scene, and in an embedded one only while it is hovered or focused. */
    keyScope: import("../aframe/attributes").Attribute<"auto" | "page" | "focus">;
    /** When to show the touch stick and the mode button. `auto` means on touch devices. */
    touch: import("../aframe/attributes").Attribute<"auto" | "always" | "never">;
    /** Walking speed at full deflection, diagonals too. */
    movementSpeed: import("../aframe/attributes").Attribute<number>;
    /** What forward means when walking. */
    moveRelativeTo: import("../aframe/attributes").Attribute<"head" | "hand" | "rig">;
    /** Share of the stick's travel that does nothing. It is radial, and the rest is rescaled. */
    deadZone: import("../aframe/attributes").Attribute<number>;
    /** The size of one snap turn. */
    snapRotationAngle: import("../aframe/attributes").Attribute<number>;
    /** Whether turns come in snaps or smoothly. */
    turnStyle: import("../aframe/attributes").Attribute<"snap" | "smooth">;
    /** The rate of a smooth turn at full deflection. */
    smoothTurnSpeed: import("../aframe/attributes").Attribute<number>;
    /** The arc's farthest reach on level ground. */
    teleportRange: import("../aframe/attributes").Attribute<number>;
    /** In VR, sideways flicks turn an arrow on the teleport marker, and the visitor lands facing it. */
    teleportFacing: import("../aframe/attributes").Attribute<boolean>;
    /** How `goTo` and the `places` mode travel. `jump` fades straight to a place that has a route. */
    travelStyle: import("../aframe/attributes").Attribute<"walk" | "jump">;
    /** Shows the mode's name and icon when it changes, and the first-time hint. */
    showLabel: import("../aframe/attributes").Attribute<boolean>;
    /** The loudness of the mode's beep. */
    volume: import("../aframe/attributes").Attribute<number>;
    /** The strength of the mode's pulse. */
    haptics: import("../aframe/attributes").Attribute<number>;
    /** An endless level floor at the rig's starting height. With `auto` it lasts until a walkable solid is found at the starting point. */
    floor: import("../aframe/attributes").Attribute<"auto" | "always" | "never">;
    /** The body's radius. Gaps up to 1.4 times this, and holes up to twice, are stepped across. */
    radius: import("../aframe/attributes").Attribute<number>;
    /** The highest step that can be walked up. */
    stepHeight: import("../aframe/attributes").Attribute<number>;
    /** The deepest drop that can be walked off, and climbed back up afterwards. */
    maxDrop: import("../aframe/attributes").Attribute<number>;
    /** The steepest ground that can be stood on. A nav mesh has no limit. */
    maxSlope: import("../aframe/attributes").Attribute<number>;
    /** Keeps the rig upright on a rocking deck. Always true under `prefers-reduced-motion`, unless the visitor chooses otherwise. */
    horizonLock: import("../aframe/attributes").Attribute<boolean>;
    /** False holds the head at the deck's mean height. Always false under `prefers-reduced-motion`, unless the visitor chooses otherwise. */
    followHeave: import("../aframe/attributes").Attribute<boolean>;
    /** Raises the view in VR, for a seated visitor. */
    seatedHeight: import("../aframe/attributes").Attribute<number>;
    /** How far the edge of the view darkens in VR while sliding, turning smoothly or sailing. */
    vignette: import("../aframe/attributes").Attribute<number>;
    /** Fades the view around a teleport in VR. */
    fade: import("../aframe/attributes").Attribute<boolean>;
    /** With bare hands or gaze, pinch-and-drag is the stick, and two quick pinches are the mode button. */
    pinch: import("../aframe/attributes").Attribute<boolean>;
};
export type NavigatorOptions = ValuesOf<typeof navigatorAttributes>;
