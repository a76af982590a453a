import { type AccessChoices, accessReaders } from '../choices';

/** What a key can do, with its word. Each is saved as its name and "Keys". */
export const ACTIONS = {
  forward: 'keyForward',
  back: 'keyBack',
  left: 'keyLeft',
  right: 'keyRight',
  mode: 'keyMode',
  use: 'keyUse',
  horn: 'keyHorn',
  map: 'keyMap',
  safe: 'safePlace',
  magnifier: 'magnifier',
} as const;

export type Action = keyof typeof ACTIONS;
/** The keys that a page has for each action that it has a use for. */
export type Bindings = Partial<Record<Action, readonly string[]>>;

export const ALL_ACTIONS = Object.keys(ACTIONS) as Action[];
export const savedAs = (action: Action) => `${action}Keys` as const;

/** These leave and cross the settings, or belong to screen readers. */
const RESERVED = ['Escape', 'Tab', 'CapsLock', 'Insert'];

export const canBeChosen = (code: string) =>
  !RESERVED.includes(code) && `${accessReaders.forwardKeys(code)}` === code && !!code;

/** A visitor's keys, laid over a page's. */
export class Keymap {
  readonly #chosen = new Map<string, string[] | undefined>();
  readonly #taken: Set<string>;

  constructor(choices: AccessChoices) {
    for (const action of ALL_ACTIONS) if (choices[savedAs(action)]) this.#chosen.set(action, choices[savedAs(action)]);
    this.#taken = new Set([...this.#chosen.values()].flat() as string[]);
  }

  get isUsual(): boolean {
    return !this.#chosen.size;
  }

  has(action: Action): boolean {
    return this.#chosen.has(action);
  }

  readonly #isFree = (code: string) => !this.#taken.has(code);

  /** A key that was chosen on another page may have a job on this one, and is taken from it. What has no keys gets none. */
  readonly keysFor = (action: string, given: readonly string[]): readonly string[] => {
    if (!given.length) return given;
    return this.#chosen.get(action) ?? (given.every(this.#isFree) ? given : given.filter(this.#isFree));
  };

  /** The change that gives an action this key alone. One that loses its last key to it gets the action's old keys. */
  assign(given: Bindings, action: Action, code: string): AccessChoices {
    const now = (one: Action) => this.#chosen.get(one) ?? this.keysFor(one, given[one] ?? []);
    const change: AccessChoices = { [savedAs(action)]: [code] };
    let spare = now(action).filter((other) => other !== code);
    for (const other of ALL_ACTIONS) {
      if (other === action || !now(other).includes(code)) continue;
      const left = now(other).filter((kept) => kept !== code);
      change[savedAs(other)] = left.length ? left : spare;
      if (!left.length) spare = [];
    }
    return change;
  }
}
