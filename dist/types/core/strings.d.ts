export declare const stringListeners: (() => void)[];
/** Whether a name is that of a word whose part is not loaded, or not yet. */
declare let isExpected: (name: string, known: string[]) => boolean;
/** Reads the words of one table, in the page's language. */
export interface Translator<Name> {
    /** The text with its blanks, the words in braces, filled in. */
    translate(name: Name, values?: Record<string, string | number>): string;
    /** The same, for what a visitor can do without. It is empty if a blank is, or if it has not been translated. */
    translateOrOmit(name: Name, values?: Record<string, string>): string;
}
/** Adds English words that `setStrings` can replace. Tables may share a word. */
export declare function defineStrings<Name extends string>(table: Record<Name, string>): Translator<Name>;
/** Lets `setStrings` take some names before any table has them. */
export declare function expectStrings(test: typeof isExpected): void;
export declare function setStrings(replacements: Record<string, string | undefined>): void;
export {};
