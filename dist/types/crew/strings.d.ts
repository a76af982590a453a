export declare const CREW_STRINGS: {
    crewSomeone: string;
    crewJoined: string;
    crewHere: string;
    crewHereMany: string;
    crewLeft: string;
    crewHelmTaken: string;
    crewHelmYours: string;
    crewLost: string;
    crewBack: string;
};
