/** For visitors who tap, and for looking about with no drag. */
export declare const TAP_STRINGS: {
    tapWater: string;
    tapSky: string;
    tapNoPassage: string;
    scrollUp: string;
    scrollDown: string;
    look: string;
    lookUp: string;
    lookDown: string;
    lookLeft: string;
    lookRight: string;
    lookLevel: string;
};
export declare const translate: (name: "tapWater" | "tapSky" | "tapNoPassage" | "scrollUp" | "scrollDown" | "look" | "lookUp" | "lookDown" | "lookLeft" | "lookRight" | "lookLevel", values?: Record<string, string | number>) => string;
