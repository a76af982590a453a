import { Vector3 } from 'three';
import { HeadTracker } from '../aframe/head-tracker';
import type { Entity } from '../core/entity';
import type { Scope } from '../core/scope';
import type { InputRouter } from '../input/router';
import { Veil } from '../ui/veil';
import type { NavigatorOptions } from './options';
import { Aim } from './teleport/aim';
import { Walker } from './walking/walker';
/** What has stopped a walk. */
export type Blockage = 'wall' | 'edge' | 'zone';
/** A navigator's walker in a scene: it joins the simulation to the headset, the solids, the arc and the comfort veil. */
export declare class NavigatorBody {
    #private;
    readonly scope: Scope;
    options: NavigatorOptions;
    readonly router: InputRouter;
    readonly walker: Walker;
    readonly head: HeadTracker;
    readonly aim: Aim;
    readonly veil: Veil;
    constructor(scope: Scope, options: NavigatorOptions, router: InputRouter);
    get surface(): Entity | null;
    /** The boat with a helm that the visitor is aboard: on its deck, on its cargo, or nested in it with no solid underfoot. */
    get boat(): Entity | null;
    /** Catches up with the head and the ground. With `exactly`, also with whatever a script has just added or moved. */
    update(seconds: number, exactly?: boolean): void;
    /** In the rig's metres. Returns what has stopped it, if that is a new contact. */
    walk(forward: number, right: number): Blockage | undefined;
    /** By a level offset in world space. */
    walkBy(offset: Vector3): void;
    /** `heading` is in degrees clockwise from -Z. */
    place(foot: Vector3, heading?: number): void;
    turn(radians: number): void;
    /** `swing` and `reach` apply only when there is no hand to point with. */
    point(swing: number, reach: number, turn?: number): void;
    /** Starts to fade out for a teleport to the arc's target. Returns false if there is to be no fade. */
    fadeToTarget(): boolean;
    /** Hides a jump that has just happened. */
    cut(): void;
    endFrame(seconds: number): void;
}
