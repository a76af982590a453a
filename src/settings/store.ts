const STORAGE_KEY = 'aframe-singlehanded';
const VERSION = 1;

interface Saved {
  version: number;
  choices: Record<string, unknown>;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** Keeps a visitor's choices in web storage. Whatever goes wrong, they still apply for the visit. */
export class Store<Choices extends object> {
  choices: Partial<Choices> = {};
  readonly #damaged: string[] = [];

  /** `openStorage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(
    readonly openStorage: () => Storage,
    readonly report: (problem: string) => void,
    /** For each name that this store looks after: the value to use for what was saved, or undefined if it is damaged. */
    readers: Record<string, (saved: unknown) => unknown>,
  ) {
    for (const [name, value] of Object.entries(this.#read()?.choices ?? {})) {
      if (!Object.hasOwn(readers, name)) continue;
      const read = value === null ? undefined : readers[name](value);
      if (read === undefined) {
        this.#damaged.push(name);
        report(`the saved ${name} is damaged, so the page's own applies. Choosing it again repairs it.`);
      } else this.choices = { ...this.choices, [name]: read };
    }
  }

  /** A choice that is given as undefined is forgotten. */
  save(change: Partial<Choices>): void {
    this.choices = JSON.parse(JSON.stringify({ ...this.choices, ...change }));
    this.#write(change);
  }

  /** Forgets the choices that this page has read or made. */
  clear(): void {
    const names = [...Object.keys(this.choices), ...this.#damaged.splice(0)];
    this.choices = {};
    // JSON leaves out what is undefined.
    this.#write(Object.fromEntries(names.map((name) => [name, undefined])));
  }

  /** Only what has changed is written, over a fresh read, so that another tab's choices and unknown fields survive. */
  #write(change: object): void {
    const saved = this.#read();
    try {
      if (saved)
        this.openStorage().setItem(STORAGE_KEY, JSON.stringify({ ...saved, choices: { ...saved.choices, ...change } }));
    } catch {
      this.#reportBlocked();
    }
  }

  /** Null if what is there must not, or cannot, be written over. */
  #read(): Saved | null {
    let text: string | null;
    try {
      text = this.openStorage().getItem(STORAGE_KEY);
    } catch {
      this.#reportBlocked();
      return null;
    }
    const saved = parse(text);
    if (typeof saved?.version === 'number' && saved.version > VERSION) {
      this.report(
        'the saved settings are from a later version, so they are left untouched and changes last for this visit. Update the library.',
      );
      return null;
    }
    if (saved?.version === VERSION && isRecord(saved.choices))
      return { ...saved, version: VERSION, choices: saved.choices };
    if (text !== null)
      this.report('the saved settings are damaged, so the defaults apply. The next change replaces them.');
    return { version: VERSION, choices: {} };
  }

  #reportBlocked(): void {
    this.report('storage is blocked or full, so settings last only for this visit. Allow this site to store data.');
  }
}

function parse(text: string | null): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
