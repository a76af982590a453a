/** The visitor's setting for the sounds of boats and water. */
export declare const SOUND_STRINGS: {
    ambientVolume: string;
};
export declare const translate: (name: "ambientVolume", values?: Record<string, string | number>) => string;
