import { Registry } from '../core/registry';
import type { Scope } from '../core/scope';
/** A line of the settings: a choice among `options`, or with none, an action. */
export interface Row {
    label: string;
    options: string[];
    index: number;
    /** Shown while the line is highlighted. */
    note?: string;
    /** On a flat screen, stands above each run of lines that share it. */
    heading?: string;
    /** For a row that leads to a page of its own, in place of an action. The page's way back is not among them. */
    rows?(): Row[];
    /** For such a row: how things stand on its page. */
    value?: string;
    choose(index: number): void;
}
/** What a row can do to the menu that it is in. */
export interface Menu {
    close(): void;
    /** Shows and announces an answer, such as why a change was not made. */
    reply(text: string): void;
    /** Asks for the rows again. */
    refresh(): void;
}
/** Where a group of rows stands, from the top down. */
export declare const PLACE: {
    readonly close: 0;
    readonly urgent: 1;
    readonly aboard: 2;
    readonly start: 3;
    readonly access: 4;
    readonly moving: 5;
    readonly boat: 6;
    readonly comfort: 7;
    readonly page: 8;
    readonly restore: 9;
    readonly places: 10;
};
export interface RowGroup {
    place: (typeof PLACE)[keyof typeof PLACE];
    /** Called whenever the menu is drawn. */
    rows(): (Row | false)[];
    /** Called for "Restore defaults". */
    restore?(): void;
}
/** What features and authors add to the settings. Each is started for every rig or boat that offers them, in a scope on it. */
export declare const settingsRows: Registry<(scope: Scope, menu: Menu) => RowGroup[]>;
export declare function actionRow(label: string, act: () => void, note?: string): Row;
/** A menu tells its pages apart by their labels. */
export declare function pageRow(label: string, rows: () => (Row | false)[], value?: string): Row;
export declare function choiceRow<Value>(label: string, current: Value, values: readonly Value[], nameOf: (value: Value) => string, choose: (value: Value) => void): Row;
export declare function toggleRow(label: string, isOn: boolean, choose: (isOn: boolean) => void): Row;
export declare const percent: (share: number) => string;
/** The steps of a scale, with the value that applies among them. */
export declare const including: (current: number, steps: number[]) => number[];
