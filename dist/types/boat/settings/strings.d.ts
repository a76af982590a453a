/** The visitor's own settings for a boat. */
export declare const BOAT_SETTINGS_STRINGS: {
    boatSpeed: string;
    boatAcceleration: string;
    boatTurning: string;
    boatRocking: string;
    boatPaint: string;
    settingsAfterPlaces: string;
    paintOriginal: string;
    paintRed: string;
    paintYellow: string;
    paintGreen: string;
    paintBlue: string;
    paintWhite: string;
    paintBlack: string;
    lang: string;
    on: string;
    off: string;
    metres: string;
    metresPerSecond: string;
    degrees: string;
    percent: string;
};
export declare const translate: (name: "degrees" | "off" | "lang" | "on" | "metres" | "metresPerSecond" | "percent" | "boatSpeed" | "boatAcceleration" | "boatTurning" | "boatRocking" | "boatPaint" | "settingsAfterPlaces" | "paintOriginal" | "paintRed" | "paintYellow" | "paintGreen" | "paintBlue" | "paintWhite" | "paintBlack", values?: Record<string, string | number>) => string, translateOrOmit: (name: "degrees" | "off" | "lang" | "on" | "metres" | "metresPerSecond" | "percent" | "boatSpeed" | "boatAcceleration" | "boatTurning" | "boatRocking" | "boatPaint" | "settingsAfterPlaces" | "paintOriginal" | "paintRed" | "paintYellow" | "paintGreen" | "paintBlue" | "paintWhite" | "paintBlack", values?: Record<string, string>) => string;
