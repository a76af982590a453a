/** The settings panel itself. Each row brings its own words. */
export declare const SETTINGS_STRINGS: {
    settings: string;
    close: string;
    settingsBack: string;
    restoreDefaults: string;
    settingsHelp: string;
    settingsKeys: string;
    settingsAct: string;
    settingsRestored: string;
};
export declare const translate: (name: "settings" | "close" | "settingsBack" | "restoreDefaults" | "settingsHelp" | "settingsKeys" | "settingsAct" | "settingsRestored", values?: Record<string, string | number>) => string, translateOrOmit: (name: "settings" | "close" | "settingsBack" | "restoreDefaults" | "settingsHelp" | "settingsKeys" | "settingsAct" | "settingsRestored", values?: Record<string, string>) => string;
