// What pages send each other. A packet is a list of messages, and a message is its kind, the name of the thing that it is
// about, and its fields. Whatever arrives is read here before anything else sees it.
import { clamp } from '../core/math/scalar';

/** Gives the value to use, or undefined for one of the wrong type. */
type Field<Value> = (value: unknown) => Value | undefined;

export const LONGEST_KEY = 200;
export const MOST_MESSAGES = 500;
const LONGEST_NAME = 24;

const between =
  (min: number, max: number): Field<number> =>
  (value) =>
    Number.isFinite(value) ? clamp(value as number, min, max) : undefined;
const count =
  (min: number, max: number): Field<number> =>
  (value) =>
    Number.isInteger(value) ? clamp(value as number, min, max) : undefined;

/** Keeps a name to one short line that cannot reorder the words around it. */
export function cleanName(name: string): string {
  const plain = name.slice(0, 8 * LONGEST_NAME).replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ');
  const letters = [...plain.trim()];
  if (letters.length <= LONGEST_NAME) return letters.join('');
  letters.length = LONGEST_NAME - 1;
  return `${letters.join('').trim()}…`;
}

const key: Field<string> = (value) => (typeof value === 'string' && value.length <= LONGEST_KEY ? value : undefined);
const name: Field<string> = (value) => (typeof value === 'string' ? cleanName(value) : undefined);
const bit = count(0, 1);
const time = between(0, 1e9);
const metres = between(-1e6, 1e6);
const speed = between(-1000, 1000);
const radians = between(-7, 7);
const input = between(-1, 1);
const share = between(0, 1);
const rgb = count(0, 0xffffff);

const SHAPES = {
  /** When it joined, and whether it has the room's time, is drawing frames, and is new. */
  here: [between(0, 1e14), bit, bit, bit],
  /** The asker's own time, and the room's in answer. */
  ping: [time],
  pong: [time, time],
  /** Asks for a thing's state, and gives up its deed. */
  ask: [],
  quit: [],
  /** Wave height, length, heading and choppiness, current and its heading, colour, and whether anyone has changed them. */
  sea: [between(0, 100), between(0.5, 1000), metres, share, between(0, 100), metres, rgb, bit],
  /** Time; x, z and yaw; their rates; throttle and steering; flags; mooring; the route's stop and wait. */
  boat: [
    time,
    metres,
    metres,
    radians,
    speed,
    speed,
    radians,
    input,
    input,
    count(0, 15),
    count(0, 2),
    count(-1, 1e4),
    between(0, 1e6),
  ],
  horn: [bit],
  /** Time, space, x, y, z and yaw, how it lies, and whether anyone has ever picked it up. */
  cargo: [time, key, metres, metres, metres, radians, count(0, 2), bit],
  /** The same six, then the head's pitch and height, and whether it has jumped. */
  pose: [time, key, metres, metres, metres, radians, between(-1.6, 1.6), between(0.05, 50), bit],
  look: [name, rgb],
  gone: [],
} as const;

export type Kind = keyof typeof SHAPES;
type Values<Shape> = { -readonly [At in keyof Shape]: Shape[At] extends Field<infer Value> ? Value : never };
export type Fields<Of extends Kind> = Values<(typeof SHAPES)[Of]>;
export type Message = [kind: Kind, about: string, ...fields: (number | string)[]];

/** A message with its values clamped, or undefined if it is malformed. */
export function readMessage(message: unknown): Message | undefined {
  if (!Array.isArray(message)) return undefined;
  const [kind, about] = message as unknown[];
  if (typeof kind !== 'string' || !Object.hasOwn(SHAPES, kind) || key(about) === undefined) return undefined;
  const shape: readonly Field<number | string>[] = SHAPES[kind as Kind];
  const fields = shape.map((read, at) => read(message[at + 2]));
  return fields.includes(undefined) ? undefined : ([kind, about, ...fields] as Message);
}

/** To a millimetre, a milliradian or a millisecond, which keeps the text short. */
export const rounded = (value: number) => Math.round(value * 1000) / 1000 || 0;
