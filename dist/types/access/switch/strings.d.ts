/** Scanning with a switch, and how a visitor who has only a switch turns it on. */
export declare const SWITCH_STRINGS: {
    switchHow: string;
    switchResting: string;
    switchStop: string;
    switchStepHow: string;
    switchStepUndone: string;
    switchTitle: string;
    switchInvite: string;
    switchWait: string;
    switchWaitDetail: string;
    switchNow: string;
    switchNowDetail: string;
    switchAgain: string;
    switchDeclined: string;
    switchDeclinedDetail: string;
};
export declare const translate: (name: "switchHow" | "switchResting" | "switchStop" | "switchStepHow" | "switchStepUndone" | "switchTitle" | "switchInvite" | "switchWait" | "switchWaitDetail" | "switchNow" | "switchNowDetail" | "switchAgain" | "switchDeclined" | "switchDeclinedDetail", values?: Record<string, string | number>) => string;
