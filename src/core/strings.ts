import { warn } from './warn';

type Blanks = Record<string, string | number>;

/** Every feature's words, as they were defined and as the author has replaced them. */
const english = new Map<string, string>();
const replaced = new Map<string, string>();
export const stringListeners: (() => void)[] = [];

/** Whether a name is that of a word whose part is not loaded, or not yet. */
let isExpected: (name: string, known: string[]) => boolean = () => false;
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

/** Lets `setStrings` take some names before any table has them. */
export function expectStrings(test: typeof isExpected): void {
  isExpected = test;
}

export function setStrings(replacements: Record<string, string | undefined>): void {
  const names = [...english.keys()];
  for (const [name, value] of Object.entries(replacements ?? {})) {
    if (!english.has(name) && !isExpected(name, names))
      warn(`setStrings has no string "${name}". Use one of ${names.join(', ')}.`);
    else if (typeof value !== 'string')
      warn(`setStrings needs text for "${name}", so it keeps "${replaced.get(name) ?? english.get(name) ?? name}".`);
    else replaced.set(name, value);
  }
  stringListeners.forEach((listener) => listener());
}
