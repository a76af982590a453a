/** A priority queue: `pop` gives the item with the least cost. */
export class Heap<Item> {
  readonly #items: Item[] = [];
  readonly #costs: number[] = [];

  get size(): number {
    return this.#items.length;
  }

  push(item: Item, cost: number): void {
    const items = this.#items;
    const costs = this.#costs;
    let at = items.length;
    for (let parent; at && costs[(parent = (at - 1) >> 1)] > cost; at = parent) {
      items[at] = items[parent];
      costs[at] = costs[parent];
    }
    items[at] = item;
    costs[at] = cost;
  }

  pop(): Item | undefined {
    const items = this.#items;
    const costs = this.#costs;
    const [first] = items;
    const last = items.pop() as Item;
    const cost = costs.pop() as number;
    if (!items.length) return first;
    let at = 0;
    for (let child; (child = 2 * at + 1) < items.length; at = child) {
      if (costs[child + 1] < costs[child]) child++;
      if (costs[child] >= cost) break;
      items[at] = items[child];
      costs[at] = costs[child];
    }
    items[at] = last;
    costs[at] = cost;
    return first;
  }
}
