import type { Part } from './part';
import { PartList } from './part-list';

/** Every solid part in a scene. Boats meet each other as hulls, so their parts are listed apart. */
export class SolidWorld {
  readonly ashore: PartList;
  readonly afloat: PartList;

  constructor(readonly clock: { readonly halfFrames: number }) {
    this.ashore = new PartList(clock);
    this.afloat = new PartList(clock);
  }

  get isEmpty(): boolean {
    return !this.ashore.parts.length && !this.afloat.parts.length;
  }

  listOf(part: Part): PartList {
    return part.boat ? this.afloat : this.ashore;
  }
}
