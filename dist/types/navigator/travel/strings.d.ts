/** What a visitor is told on the way to a place. */
export declare const TRAVEL_STRINGS: {
    travelStyle: string;
    travelWalk: string;
    travelJump: string;
    travelThere: string;
    travelFinding: string;
    travelGoing: string;
    travelHowToStop: string;
    travelArrived: string;
    travelAsNear: string;
    travelNoRoute: string;
    travelShut: string;
    travelStopped: string;
    travelDoor: string;
    travelLift: string;
    travelBoat: string;
};
export declare const translate: (name: "travelStyle" | "travelWalk" | "travelJump" | "travelThere" | "travelFinding" | "travelGoing" | "travelHowToStop" | "travelArrived" | "travelAsNear" | "travelNoRoute" | "travelShut" | "travelStopped" | "travelDoor" | "travelLift" | "travelBoat", values?: Record<string, string | number>) => string;
