import type { Axes } from '../core/input-sum';
/** What a navigation mode gets. The axes have had the dead zone taken out. */
export interface Stick extends Axes {
    /** 1 or -1 in the frame in which the raw stick passes halfway that way, and otherwise 0. */
    flickForward: number;
    /** The same, sideways. */
    flickRight: number;
}
/** A radial dead zone, rescaled so that its edge reads 0 and the rim 1. */
export declare function applyDeadZone(raw: Axes, deadZone: number, target: Axes): void;
/** A stick's forward push as a throttle. No thumb pushes exactly sideways, and a trace of astern would reverse the steering. */
export declare function throttleOf({ forward, right }: Axes): number;
/** Makes one stick out of a worn physical one and the exact inputs of keys and scripts. */
export declare class StickReader {
    #private;
    readonly analogue: Axes;
    readonly exact: Axes;
    readonly stick: Stick;
    deadZone: number;
    /** If the stick is pushed now, it reads 0 until it has been let go. */
    awaitCentre(): void;
    /** Takes note of where the stick is, so that a return to the centre counts, but makes no flick. */
    settle(): void;
    read(): Stick;
}
