/**
 * The kinds of attribute. One declaration gives A-Frame's schema, the validation and the TypeScript type.
 * Its help is the doc comment above it, which editors show and the bundle leaves out.
 */
import { Color } from 'three';
import { clamp } from '../core/math/scalar';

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

/** Larger than anything a scene needs, and small enough that no product of attributes overflows. */
const LARGEST = 1e6;

const lowerCase = (written: unknown) =>
  String(written)
    .replace(/^\s+|[\s;]+$/g, '')
    .toLowerCase();

function readNumber(written: unknown): number | undefined {
  if (typeof written === 'number') return Number.isNaN(written) ? undefined : written;
  const typed = lowerCase(written).replace('\u2212', '-');
  const mayBeThousands = /^[+-]?[1-9]\d{0,2},\d{3}$/.test(typed);
  const isNumber = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/.test(typed);
  return isNumber && !mayBeThousands ? Number(typed.replace(',', '.')) : undefined;
}

function matchWord<Word extends string>(words: readonly Word[], written: unknown): Word | undefined {
  return words.find((word) => word.toLowerCase() === lowerCase(written));
}

export function number(fallback: number, unit = '', min = 0, max = LARGEST): Attribute<number> {
  const allowed = `a number from ${min} to ${max}${unit && ` (${unit})`}`;
  return { type: 'number', default: fallback, unit, min, max, allowed, read: readNumber };
}

export function share(fallback: number): Attribute<number> {
  return number(fallback, '', 0, 1);
}

export function flag(fallback: boolean): Attribute<boolean> {
  const read = (written: unknown) => {
    if (matchWord(['true', 'yes', 'on', '1'], written)) return true;
    return matchWord(['false', 'no', 'off', '0'], written) ? false : undefined;
  };
  return { type: 'boolean', default: fallback, allowed: 'true or false', read };
}

/** One of a few words. The first is the default. */
export function choice<const Word extends string>(...oneOf: Word[]): Attribute<Word> {
  const read = (written: unknown) => matchWord(oneOf, written);
  return { type: 'string', default: oneOf[0], oneOf, allowed: `one of ${oneOf.join(', ')}`, read };
}

export function text(fallback = ''): Attribute<string> {
  return { type: 'string', default: fallback, allowed: 'text', read: (written) => String(written).trim() };
}

/** A colour that both CSS and three.js understand. */
export function color(fallback: string): Attribute<string> {
  const read = (written: unknown) => {
    const typed = lowerCase(written);
    const isColor = /^(#([\da-f]{3}){1,2}|(rgb|hsl)a?\(\s*[\d.]+%?(\s*,\s*[\d.]+%?){2,3}\s*\))$/.test(typed);
    return isColor || Object.hasOwn(Color.NAMES, typed) ? typed : undefined;
  };
  return { type: 'color', default: fallback, allowed: 'a colour such as gold or #ffd700', read };
}

/** A URL, `url(...)` or the `#id` of an asset. `assetUrl` resolves it, when the asset has had time to appear. */
export function asset(): Attribute<string> {
  const read = (written: unknown) =>
    written instanceof Element ? (written.getAttribute('src') ?? undefined) : String(written).trim();
  return { type: 'asset', default: '', allowed: 'a URL or the #id of an asset', read };
}

/** The URL behind an `asset` value, or '' if it names no element with a `src`. */
export function assetUrl(value: string): string {
  if (value.startsWith('#')) return document.getElementById(value.slice(1))?.getAttribute('src') ?? '';
  return value.replace(/^url\(\s*["']?|["']?\s*\)$/gi, (match) => (/^url\(/i.test(value) ? '' : match));
}

export interface Point {
  x: number;
  y: number;
  z: number;
}

export function point(): Attribute<Point> {
  const read = (written: unknown) => {
    const { x, y, z } = written as Partial<Point>;
    const parts = typeof written === 'string' ? written.trim().split(/,?\s+/) : [x, y, z];
    const numbers = parts.map((part) => readNumber(part) ?? NaN);
    if (numbers.length !== 3 || !numbers.every((part) => Math.abs(part) <= LARGEST)) return undefined;
    return { x: numbers[0], y: numbers[1], z: numbers[2] };
  };
  return { type: 'vec3', default: { x: 0, y: 0, z: 0 }, unit: 'm', allowed: 'three numbers such as 0 0.5 1', read };
}

export function list<Item extends string>(
  fallback: Item[],
  itemsAllowed: string,
  readItem: (written: string) => Item | undefined,
): Attribute<Item[]> {
  const read = (written: unknown) => {
    if (lowerCase(written) === 'none') return [];
    const items = String(written)
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean)
      .map(readItem);
    return items.includes(undefined) ? undefined : [...new Set(items as Item[])];
  };
  return { type: 'array', default: fallback, allowed: `none, or a comma-separated list of ${itemsAllowed}`, read };
}

export function choices<const Word extends string>(
  items: readonly Word[],
  ...fallback: NoInfer<Word>[]
): Attribute<Word[]> {
  return { ...list(fallback, items.join(', '), (written) => matchWord(items, written)), items };
}

const KEY_CODE = new RegExp(
  '^(?:(key)([a-z])|(digit|f)(\\d\\d?)|(arrow)(up|down|left|right)|(page)(up|down)|(shift|bracket)(left|right)|' +
    '(numpad)(\\d|add|subtract|multiply|divide|decimal|enter|comma|equal)|(intl)(backslash|ro|yen)|(caps)(lock)|' +
    '(space|enter|tab|escape|backspace|delete|insert|home|end|minus|equal|comma|period|slash|backslash|semicolon|quote|backquote))$',
);

/** A `KeyboardEvent.code` in any letter case. A bare letter or digit means its key. */
function readKeyCode(written: string): string | undefined {
  const typed = lowerCase(written)
    .replace(/^[a-z]$/, 'key$&')
    .replace(/^\d$/, 'digit$&');
  const words = KEY_CODE.exec(typed)?.slice(1).filter(Boolean);
  return words?.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
}

export function keys(...fallback: string[]): Attribute<string[]> {
  return list(fallback, 'KeyboardEvent.code values such as KeyW, ArrowUp or Space', readKeyCode);
}

/** The value to use for what was written: clamped into range, or the default if it is unreadable. */
export function valueOf<Value>(attribute: Attribute<Value>, written: unknown): Value {
  const meant = attribute.read(written) ?? attribute.default;
  const { min = -Infinity, max = Infinity } = attribute;
  return typeof meant === 'number' ? (clamp(meant, min, max) as Value) : meant;
}

/** For each attribute, what reads a visitor's saved value as it would markup, and gives undefined if it cannot. */
export function savedReaders(attributes: Attributes): Record<string, (saved: unknown) => unknown> {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, attribute]) => [
      name,
      (saved: unknown) => (attribute.read(saved) === undefined ? undefined : valueOf(attribute, saved)),
    ]),
  );
}

/** A value as it is written in markup. */
export function asMarkup(value: unknown): string {
  if (Array.isArray(value)) return value.join(', ') || 'none';
  return value && typeof value === 'object' ? Object.values(value).join(' ') : String(value);
}
