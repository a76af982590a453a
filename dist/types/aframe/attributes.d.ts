export interface Attribute<Value> {
    /** A-Frame's property type, which the Inspector reads along with `min`, `max` and `oneOf`. */
    type: 'number' | 'boolean' | 'string' | 'color' | 'array' | 'vec3' | 'asset';
    default: Value;
    unit?: string;
    min?: number;
    max?: number;
    oneOf?: readonly string[];
    /** The words that a list may hold, where they are fixed. */
    items?: readonly string[];
    /** Ends the sentence "Use ...". */
    allowed: string;
    /** The value that was meant, not yet clamped, or undefined if it is unreadable. */
    read(written: unknown): Value | undefined;
}
export type Attributes = Record<string, Attribute<unknown>>;
export type ValuesOf<Declared> = {
    [Name in keyof Declared]: Declared[Name] extends Attribute<infer Value> ? Value : never;
};
export declare function number(fallback: number, unit?: string, min?: number, max?: number): Attribute<number>;
export declare function share(fallback: number): Attribute<number>;
export declare function flag(fallback: boolean): Attribute<boolean>;
/** One of a few words. The first is the default. */
export declare function choice<const Word extends string>(...oneOf: Word[]): Attribute<Word>;
export declare function text(fallback?: string): Attribute<string>;
/** A colour that both CSS and three.js understand. */
export declare function color(fallback: string): Attribute<string>;
/** A URL, `url(...)` or the `#id` of an asset. `assetUrl` resolves it, when the asset has had time to appear. */
export declare function asset(): Attribute<string>;
/** The URL behind an `asset` value, or '' if it names no element with a `src`. */
export declare function assetUrl(value: string): string;
export interface Point {
    x: number;
    y: number;
    z: number;
}
export declare function point(): Attribute<Point>;
export declare function list<Item extends string>(fallback: Item[], itemsAllowed: string, readItem: (written: string) => Item | undefined): Attribute<Item[]>;
export declare function choices<const Word extends string>(items: readonly Word[], ...fallback: NoInfer<Word>[]): Attribute<Word[]>;
export declare function keys(...fallback: string[]): Attribute<string[]>;
/** The value to use for what was written: clamped into range, or the default if it is unreadable. */
export declare function valueOf<Value>(attribute: Attribute<Value>, written: unknown): Value;
/** For each attribute, what reads a visitor's saved value as it would markup, and gives undefined if it cannot. */
export declare function savedReaders(attributes: Attributes): Record<string, (saved: unknown) => unknown>;
/** A value as it is written in markup. */
export declare function asMarkup(value: unknown): string;
