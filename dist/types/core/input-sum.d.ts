export interface Axes {
    /** From -1 (back) to 1 (forward). */
    forward: number;
    /** From -1 (left) to 1 (right). */
    right: number;
}
/** The inputs of any number of named sources, added up. The sum is not clamped. */
export declare class InputSum implements Axes {
    #private;
    readonly most: number;
    forward: number;
    right: number;
    /** No source gives more than `most` on either axis. */
    constructor(most?: number);
    /** Holds until the same source sets 0, 0. Anything but a number counts as 0. */
    set(name: string | symbol, forward: number, right: number): void;
}
