import { Scope } from './scope';

/** What features and authors have added to every scene, such as input sources or rows of the settings. */
export class Registry<Item> {
  readonly #items = new Set<Item>();
  readonly #watchers: ((item: Item, isAdded: boolean) => void)[] = [];

  /** Returns what takes the item out again. */
  add(item: Item): () => void {
    if (!this.#items.has(item)) this.#tell(item, !!this.#items.add(item));
    return () => void (this.#items.delete(item) && this.#tell(item, false));
  }

  /** Starts each item, now or when it is added, in a scope that closes with it or with `scope`. */
  startEach(scope: Scope, start: (item: Item, scope: Scope) => void): void {
    const started = new Map<Item, Scope>();
    const follow = (item: Item, isAdded: boolean) => {
      started.get(item)?.close();
      started.delete(item);
      if (!isAdded) return;
      const own = new Scope(scope.el);
      started.set(item, own);
      start(item, own);
    };
    scope.enlist(this.#watchers, follow);
    scope.onClose(() => started.forEach((own) => own.close()));
    for (const item of [...this.#items]) follow(item, true);
  }

  #tell(item: Item, isAdded: boolean): void {
    for (const watcher of this.#watchers) watcher(item, isAdded);
  }
}
