/** For visitors who use only their head, and the offer that lets them in. */
export declare const HEAD_STRINGS: {
    headHint: string;
    headPause: string;
    headResume: string;
    headOn: string;
    tapsOn: string;
    offerPointer: string;
    offerHeadset: string;
    offerConfirmHead: string;
    offerConfirmTaps: string;
};
export declare const translate: (name: "headHint" | "headPause" | "headResume" | "headOn" | "tapsOn" | "offerPointer" | "offerHeadset" | "offerConfirmHead" | "offerConfirmTaps", values?: Record<string, string | number>) => string;
