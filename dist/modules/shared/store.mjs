/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
const STORAGE_KEY = 'aframe-singlehanded';
const VERSION = 1;
const isRecord = (value) => typeof value === 'object' && !!value && !Array.isArray(value);
/** Keeps a visitor's choices in web storage. Whatever goes wrong, they still apply for the visit. */
class Store {
    openStorage;
    report;
    choices = {};
    #damaged = [];
    /** `openStorage` is a function because merely naming `localStorage` throws where it is blocked. */
    constructor(openStorage, report, 
    /** For each name that this store looks after: the value to use for what was saved, or undefined if it is damaged. */
    readers) {
        this.openStorage = openStorage;
        this.report = report;
        for (const [name, value] of Object.entries(this.#read()?.choices ?? {})) {
            if (!Object.hasOwn(readers, name))
                continue;
            const read = value === null ? undefined : readers[name](value);
            if (read === undefined) {
                this.#damaged.push(name);
                report(`the saved ${name} is damaged, so the page's own applies. Choosing it again repairs it.`);
            }
            else
                this.choices = { ...this.choices, [name]: read };
        }
    }
    /** A choice that is given as undefined is forgotten. */
    save(change) {
        this.choices = JSON.parse(JSON.stringify({ ...this.choices, ...change }));
        this.#write(change);
    }
    /** Forgets the choices that this page has read or made. */
    clear() {
        const names = [...Object.keys(this.choices), ...this.#damaged.splice(0)];
        this.choices = {};
        // JSON leaves out what is undefined.
        this.#write(Object.fromEntries(names.map((name) => [name, undefined])));
    }
    /** Only what has changed is written, over a fresh read, so that another tab's choices and unknown fields survive. */
    #write(change) {
        const saved = this.#read();
        try {
            if (saved)
                this.openStorage().setItem(STORAGE_KEY, JSON.stringify({ ...saved, choices: { ...saved.choices, ...change } }));
        }
        catch {
            this.#reportBlocked();
        }
    }
    /** Null if what is there must not, or cannot, be written over. */
    #read() {
        let text;
        try {
            text = this.openStorage().getItem(STORAGE_KEY);
        }
        catch {
            this.#reportBlocked();
            return null;
        }
        const saved = parse(text);
        if (typeof saved?.version === 'number' && saved.version > VERSION) {
            this.report('the saved settings are from a later version, so they are left untouched and changes last for this visit. Update the library.');
            return null;
        }
        if (saved?.version === VERSION && isRecord(saved.choices))
            return { ...saved, version: VERSION, choices: saved.choices };
        if (text !== null)
            this.report('the saved settings are damaged, so the defaults apply. The next change replaces them.');
        return { version: VERSION, choices: {} };
    }
    #reportBlocked() {
        this.report('storage is blocked or full, so settings last only for this visit. Allow this site to store data.');
    }
}
function parse(text) {
    try {
        const value = JSON.parse(text ?? '');
        return isRecord(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}

export { Store };
