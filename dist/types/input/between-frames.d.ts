import type { Axes } from '../core/input-sum';
import type { InputSource } from './intent';
/** Where one source's stick was at some time between two frames. */
export interface Sample {
    source: InputSource;
    stick: Axes;
    /** A push is acted on. Any other sample only shows that the stick had come back. */
    isPush: boolean;
    /** Whether it has a share of the frame's time. */
    lasts: boolean;
    /** How often the mode button had been pressed by then. */
    modePresses: number;
}
/** Keeps, in order, the taps and flicks that one look a frame would lose or merge. */
export declare class BetweenFrames {
    readonly countModePresses: () => number;
    readonly samples: Sample[];
    constructor(countModePresses: () => number);
    /** Whether the last thing to happen was a key going down, so that it stands for the frame even if it is up again. */
    get endsWithKey(): boolean;
    pressKey(source: InputSource, before: Axes, after: Axes): void;
    /** A finger that has been lifted still flicks, but walks no farther. */
    touch(source: InputSource, { forward, right }: Axes): void;
    countLasting(): number;
    clear(): void;
}
