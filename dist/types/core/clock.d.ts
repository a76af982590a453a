import type { Entity } from './entity';
/** The order of a frame's work. aframe/system.ts says where each phase falls among the components' ticks. */
export declare const PHASE: {
    readonly input: 0;
    readonly boatControls: 1;
    readonly boats: 2;
    readonly floating: 3;
    readonly solids: 4;
    readonly cargo: 5;
    readonly visitors: 6;
    readonly cameras: 7;
    readonly feedback: 8;
};
export type Phase = (typeof PHASE)[keyof typeof PHASE];
/** Runs one scene's frames. */
export declare class Clock {
    #private;
    /** Rises whenever things may have moved: once the components have ticked, and again at the end of the frame. */
    halfFrames: number;
    /** Whether the visitor has asked their system for less motion. */
    prefersReducedMotion: boolean;
    /** Calls `run` in every frame in which the entity is playing. Returns what ends that. */
    add(phase: Phase, el: Entity, run: (seconds: number) => void): () => void;
    /** Runs the phases from `first` to `last`. */
    run(first: Phase, last: Phase, seconds: number): void;
}
