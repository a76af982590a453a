import type { Box3 } from 'three';
import type { Part } from './part';
/**
 * The broad phase: every part's world box in one flat array. Working out a thousand transforms afresh
 * would cost more than all the rest, so a part at rest is only compared with how it was last rendered.
 * Parts near a query are always exact.
 */
export declare class PartList {
    #private;
    readonly clock: {
        readonly halfFrames: number;
    };
    readonly parts: Part[];
    /** Rises whenever a part comes, goes or moves. */
    revision: number;
    /** The last half frame in which a part appeared. */
    grewAt: number;
    constructor(clock: {
        readonly halfFrames: number;
    });
    add(part: Part): void;
    /** Call after marking parts as removed. */
    tidy(): void;
    /** Brings the boxes up to date, at most once in a half frame unless `exactly`. */
    look(exactly?: boolean): void;
    /** Writes the parts that touch a box into `found`, from `count` on, and returns the new count. */
    select({ min, max }: Box3, found: Part[], count: number): number;
}
