/** A boat that steers itself, and its berths. */
export declare const PILOT_STRINGS: {
    pilotNoRoute: string;
    pilotWaiting: string;
};
export declare const translate: (name: "pilotNoRoute" | "pilotWaiting", values?: Record<string, string | number>) => string;
