import { warn } from './warn';

type Blanks = Record<string, string | number>;

/** Every feature's words, as they were defined and as the author has replaced them. */
const english = new Map<string, string>();
const replaced = new Map<string, string>();
export const stringListeners: (() => void)[] = [];

/** The names of the words whose part may not be loaded, or not yet. */
let expected: string[] = [];
const missed = new Set<string>();

function textOf(name: string): string {
  const text = replaced.get(name) ?? english.get(name);
  if (text === undefined && !missed.has(name)) {
    missed.add(name);
    warn(`translate has no string "${name}". Add it with defineStrings.`);
  }
  return text ?? '';
}

function translate(name: string, values?: Blanks): string {
  return values ? textOf(name).replace(/{(\w+)}/g, (blank, key: string) => String(values[key] ?? blank)) : textOf(name);
}

function translateOrOmit(name: string, values: Record<string, string> = {}): string {
  const isUnderstood = replaced.has(name) || /^en\b/i.test(textOf('lang'));
  const isWhole = Object.keys(values).every((key) => values[key] || !textOf(name).includes(`{${key}}`));
  return isUnderstood && isWhole ? translate(name, values) : '';
}

/** Reads the words of one table, in the page's language. */
export interface Translator<Name> {
  /** The text with its blanks, the words in braces, filled in. */
  translate(name: Name, values?: Record<string, string | number>): string;
  /** The same, for what a visitor can do without. It is empty if a blank is, or if it has not been translated. */
  translateOrOmit(name: Name, values?: Record<string, string>): string;
}

/** Adds English words that `setStrings` can replace. Tables may share a word. */
export function defineStrings<Name extends string>(table: Record<Name, string>): Translator<Name> {
  for (const [name, text] of Object.entries(table ?? {})) {
    if (typeof text !== 'string') warn(`defineStrings needs text for "${name}", so it is left out.`);
    else if ((english.get(name) ?? text) !== text) warn(`defineStrings: the name "${name}" is taken. Choose another.`);
    else english.set(name, text);
  }
  return { translate, translateOrOmit };
}

/** Lets `setStrings` take these names, which have spaces between them, before any table has them. */
export function expectStrings(names: string): void {
  expected = names.match(/\S+/g) ?? [];
}

export function setStrings(replacements: Record<string, string | undefined>): void {
  const names = new Set([...english.keys(), ...expected]);
  for (const [name, value] of Object.entries(replacements ?? {})) {
    if (!names.has(name)) warn(`setStrings has no string "${name}". Use one of ${[...names].join(', ')}.`);
    else if (typeof value !== 'string')
      warn(`setStrings needs text for "${name}", so it keeps "${replaced.get(name) ?? english.get(name) ?? name}".`);
    else replaced.set(name, value);
  }
  stringListeners.forEach((listener) => listener());
}
