export declare const FADE_OUT_SECONDS = 0.06;
/** How dark the view is, over time. */
export declare class Shade {
    #private;
    /** What is asked for in this frame. `advance` zeroes both. */
    wantedVignette: number;
    wantedDimness: number;
    vignette: number;
    /** Over the whole view. */
    darkness: number;
    /** Fades out and back in, or cuts to black if the move has already happened. Returns false if it is too soon for another. */
    blink(isCut?: boolean): boolean;
    advance(seconds: number): void;
}
