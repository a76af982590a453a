import type { Box3 } from 'three';
import type { Part } from './part';
import { BOUNDS } from './triangle-tree';

/** Parts at rest that are worked out afresh in each look, in rotation. */
const REFRESHED_PER_LOOK = 16;
/** A part that has moved is watched in every look for this many more. */
const RESTLESS_LOOKS = 30;
/** In a longer list than this, parts at rest take turns to be compared, and moving ones are taken as last rendered. */
const LONG_LIST = 256;
const TURNS = 8;

/**
 * The broad phase: every part's world box in one flat array. Working out a thousand transforms afresh
 * would cost more than all the rest, so a part at rest is only compared with how it was last rendered.
 * Parts near a query are always exact.
 */
export class PartList {
  readonly parts: Part[] = [];
  /** Rises whenever a part comes, goes or moves. */
  revision = 0;
  /** The last half frame in which a part appeared. */
  grewAt = 0;
  #boxes = new Float64Array(0);
  /** Kept apart from the parts, so that passing one over does not touch its memory. */
  #restlessness = new Uint8Array(0);
  #turn = 0;
  #isPacked = true;
  #lookedAt = -1;
  #nextInRotation = 0;

  constructor(readonly clock: { readonly halfFrames: number }) {}

  add(part: Part): void {
    this.parts.push(part);
    this.#isPacked = false;
  }

  /** Call after marking parts as removed. */
  tidy(): void {
    this.#isPacked = false;
  }

  /** Brings the boxes up to date, at most once in a half frame unless `exactly`. */
  look(exactly = false): void {
    if (!this.#isPacked) this.#pack();
    const {
      parts,
      clock: { halfFrames: now },
    } = this;
    if (this.#lookedAt === now && !exactly) return;
    this.#lookedAt = now;
    const first = this.#nextInRotation;
    this.#nextInRotation = first + REFRESHED_PER_LOOK < parts.length ? first + REFRESHED_PER_LOOK : 0;
    const restlessness = this.#restlessness;
    const isLong = parts.length > LONG_LIST;
    const turn = (this.#turn = (this.#turn + 1) % TURNS);
    for (let index = 0; index < parts.length; index++) {
      const isRestless = restlessness[index] > 0;
      if (isRestless) restlessness[index]--;
      if (exactly || (isRestless && !isLong) || (index >= first && index < first + REFRESHED_PER_LOOK))
        this.#refresh(index);
      else if (isRestless || !isLong || (index >> 4) % TURNS === turn) this.#glance(index);
    }
  }

  /** Writes the parts that touch a box into `found`, from `count` on, and returns the new count. */
  select({ min, max }: Box3, found: Part[], count: number): number {
    this.look();
    const boxes = this.#boxes;
    const {
      parts,
      clock: { halfFrames: now },
    } = this;
    const { x: minX, y: minY, z: minZ } = min;
    const { x: maxX, y: maxY, z: maxZ } = max;
    for (let index = 0, at = 0; index < parts.length; index++, at += BOUNDS) {
      if (boxes[at] > maxX || boxes[at + 3] < minX || boxes[at + 2] > maxZ || boxes[at + 5] < minZ) continue;
      if (boxes[at + 1] > maxY || boxes[at + 4] < minY) continue;
      if (parts[index].refreshedAt !== now) this.#refresh(index);
      found[count++] = parts[index];
    }
    return count;
  }

  #refresh(index: number): void {
    const part = this.parts[index];
    part.refreshedAt = this.clock.halfFrames;
    part.refresh();
    if (part.isUnfiled) this.#store(index);
  }

  #glance(index: number): void {
    const part = this.parts[index];
    part.glance();
    if (part.isUnfiled) this.#store(index);
  }

  #store(index: number): void {
    const part = this.parts[index];
    const { min, max } = part.box;
    const boxes = this.#boxes;
    const at = index * BOUNDS;
    // Not `toArray`, which boxes each number.
    boxes[at] = min.x;
    boxes[at + 1] = min.y;
    boxes[at + 2] = min.z;
    boxes[at + 3] = max.x;
    boxes[at + 4] = max.y;
    boxes[at + 5] = max.z;
    this.#restlessness[index] = RESTLESS_LOOKS;
    if (part.isUnfiled) part.movedAt = this.clock.halfFrames;
    part.appearedAt = part.box.isEmpty() ? Infinity : Math.min(part.appearedAt, this.clock.halfFrames);
    if (part.appearedAt === this.clock.halfFrames) this.grewAt = part.appearedAt;
    part.isUnfiled = false;
    this.revision++;
  }

  #pack(): void {
    const { parts } = this;
    let kept = 0;
    for (const part of parts) if (!part.isRemoved) parts[kept++] = part;
    parts.length = kept;
    this.#boxes = new Float64Array(kept * BOUNDS);
    this.#restlessness = new Uint8Array(kept);
    this.#isPacked = true;
    this.#lookedAt = -1;
    this.revision++;
    for (let index = 0; index < kept; index++) {
      parts[index].refresh();
      this.#store(index);
    }
  }
}
