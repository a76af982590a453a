/** The few nearest of many things, nearest first, with no garbage. */
export class Nearest<Item> {
  /** An empty place has no item, and the distance that the list was cleared to. */
  readonly items: (Item | undefined)[];
  readonly distances: Float64Array;

  constructor(size: number) {
    this.items = Array.from({ length: size }, () => undefined);
    this.distances = new Float64Array(size);
  }

  clear(farthest: number): void {
    this.items.fill(undefined);
    this.distances.fill(farthest);
  }

  /** For a thing that is nearer than the last place, which the caller checks first, before any test of its own. */
  add(item: Item, distance: number): void {
    const { items, distances } = this;
    let place = items.length - 1;
    for (; place && distance < distances[place - 1]; place--) {
      items[place] = items[place - 1];
      distances[place] = distances[place - 1];
    }
    items[place] = item;
    distances[place] = distance;
  }
}
