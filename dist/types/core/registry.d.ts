import { Scope } from './scope';
/** What features and authors have added to every scene, such as input sources or rows of the settings. */
export declare class Registry<Item> {
    #private;
    /** Returns what takes the item out again. */
    add(item: Item): () => void;
    /** Starts each item, now or when it is added, in a scope that closes with it or with `scope`. */
    startEach(scope: Scope, start: (item: Item, scope: Scope) => void): void;
}
