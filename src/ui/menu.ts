import { Registry } from '../core/registry';
import type { Scope } from '../core/scope';
import { translate } from './strings';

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
export const PLACE = {
  close: 0,
  urgent: 1,
  aboard: 2,
  start: 3,
  access: 4,
  moving: 5,
  boat: 6,
  comfort: 7,
  page: 8,
  restore: 9,
  places: 10,
} as const;

export interface RowGroup {
  place: (typeof PLACE)[keyof typeof PLACE];
  /** Called whenever the menu is drawn. */
  rows(): (Row | false)[];
  /** Called for "Restore defaults". */
  restore?(): void;
}

/** What features and authors add to the settings. Each is started for every rig or boat that offers them, in a scope on it. */
export const settingsRows = new Registry<(scope: Scope, menu: Menu) => RowGroup[]>();

export function actionRow(label: string, act: () => void, note?: string): Row {
  return { label, options: [], index: 0, note, choose: act };
}

/** A menu tells its pages apart by their labels. */
export function pageRow(label: string, rows: () => (Row | false)[], value?: string): Row {
  return { ...actionRow(label, () => undefined), rows: () => rows().filter((row) => !!row), value };
}

export function choiceRow<Value>(
  label: string,
  current: Value,
  values: readonly Value[],
  nameOf: (value: Value) => string,
  choose: (value: Value) => void,
): Row {
  const index = Math.max(values.indexOf(current), 0);
  return { label, options: values.map(nameOf), index, choose: (chosen) => choose(values[chosen]) };
}

export function toggleRow(label: string, isOn: boolean, choose: (isOn: boolean) => void): Row {
  return choiceRow(label, isOn, [false, true], (value) => translate(value ? 'on' : 'off'), choose);
}

export const percent = (share: number) =>
  share ? translate('percent', { value: Math.round(share * 100) }) : translate('off');

/** The steps of a scale, with the value that applies among them. */
export const including = (current: number, steps: number[]) => [...new Set([...steps, current])].sort((a, b) => a - b);
