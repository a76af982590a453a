import type { Matrix4, Vector3 } from 'three';
import type { Phase } from '../core/clock';
import type { Entity, Scene } from '../core/entity';
import type { Scope } from '../core/scope';
import type { Translator } from '../core/strings';
/** Set on the global object by the crew's script, even if it could not start. */
export declare const LOADED = "aframe-singlehanded/networked";
/** What the full library does for the crew's script. A boat's numbers are in its parent's space, and radians to the left. */
export interface Seam {
    /** Returns what ends it. */
    everyFrame(el: Entity, phase: Phase, run: (seconds: number) => void): () => void;
    /** Begins to fade a sea to its waves at another time. False while it is fading already. */
    fadeSea(sea: Entity, time: number): boolean;
    /** Keeps this page's visitor from picking a thing up, and their "Back to start" from moving it. */
    setInUse(el: Entity, isInUse: boolean): void;
    cargoIn(scene: Scene): Entity[];
    /** Gives a navigator's feet and head in world space, if the rig has one. */
    readVisitor(rig: Entity, foot: Vector3, head: Matrix4): boolean;
    /** `sailor` is the visitor of a scene with no navigator, for a boat with controls. */
    visitorsPlace(boat: Entity): 'helm' | 'aboard' | 'sailor' | 'away';
    /** While a boat is remote, this page's engine, pilot and berths leave it alone. */
    setRemote(boat: Entity, isRemote: boolean): void;
    /** Moves it as far as there is room, and returns whether it touches anything. */
    moveBoat(boat: Entity, x: number, z: number, turn: number, seconds: number): boolean;
    /** Its speeds over the ground. */
    setSpeeds(boat: Entity, x: number, z: number, turn: number, isUnderWay: boolean): void;
    showInput(boat: Entity, throttle: number, steer: number): void;
    /** Words to show at its helm in place of the throttle, or ''. */
    noteAtHelm(boat: Entity, text: string): void;
    unlatch(boat: Entity): void;
    /** 0 is free, 1 is being drawn in, and 2 is held. */
    mooringOf(boat: Entity): number;
    mirrorMooring(boat: Entity, mooring: number, x: number, z: number): void;
    isPiloted(boat: Entity): boolean;
    /** How many stops of its route it has called at, or -1 if it is running none, and the seconds until it leaves. */
    stopOf(boat: Entity): number;
    waitOf(boat: Entity): number;
    /** Rises whenever its pilot is told to stop or to resume. */
    ordersOf(boat: Entity): number;
    mirrorRoute(boat: Entity, stop: number, wait: number): void;
}
interface Library {
    version: string;
    crewSeam?: Seam;
    announce(text: string, options: {
        topic: string;
    }): void;
    defineStrings<Name extends string>(table: Record<Name, string>): Translator<Name>;
}
export declare function findLibrary(): Library | undefined;
/** These are for code that runs only once the full library is known to be there. */
export declare const library: () => Library;
export declare const seam: () => Seam;
/** As `scope.everyFrame`, on the library's clock. This bundle's own never runs. */
export declare function everyFrame(scope: Scope, phase: Phase, run: (seconds: number) => void): void;
export {};
