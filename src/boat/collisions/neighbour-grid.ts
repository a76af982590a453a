import { type Collider, HullShape } from './hull-shape';

/** Each boat's x, z and reach. */
const CIRCLE = 3;
/** Odd, so that the four cells around a boat never share a bucket. */
const BUCKETS_PER_ROW = 0x9e3779b5;

/**
 * The boats in a scene, hashed by where each was last seen so that it meets only its neighbours.
 * Their circles are in one flat array: visiting every boat's own objects again would cost more than the rest.
 */
export class NeighbourGrid {
  readonly boats: Collider[] = [];
  /** What the last `findNear` found. Only the first so many are current. */
  readonly near: Collider[] = [];
  readonly #shape = new HullShape();
  #circles = new Float64Array(0);
  #firstInBucket = new Int32Array(0);
  #nextInBucket = new Int32Array(0);
  #cellSize = 1;
  #sortedAt = -1;
  #nextInRotation = 0;

  /** Call when a boat joins or leaves. */
  forget(): void {
    this.#circles = new Float64Array(0);
    this.#sortedAt = -1;
    this.near.length = 0;
  }

  /** Fills `near` with the boats that this one could touch in this frame. Returns their number. */
  findNear(shape: HullShape, now: number): number {
    if (this.boats.length < 2) return 0;
    if (this.#sortedAt !== now) this.#sort(now);
    this.#record(shape);
    const { x, z, reach, boat } = shape;
    const circles = this.#circles;
    const column = Math.floor(x / this.#cellSize - 0.5);
    const row = Math.floor(z / this.#cellSize - 0.5);
    let count = 0;
    for (let cell = 0; cell < 4; cell++) {
      let index = this.#firstInBucket[this.#bucketOf(column + (cell & 1), row + (cell >> 1))];
      for (; index >= 0; index = this.#nextInBucket[index]) {
        const at = index * CIRCLE;
        const isNear = (circles[at] - x) ** 2 + (circles[at + 1] - z) ** 2 < (circles[at + 2] + reach) ** 2;
        if (isNear && index !== boat.state.index) this.near[count++] = this.boats[index];
      }
    }
    return count;
  }

  #bucketOf(column: number, row: number): number {
    return (column + Math.imul(row, BUCKETS_PER_ROW)) & (this.#firstInBucket.length - 1);
  }

  #record({ boat, x, z, reach }: HullShape): void {
    const at = boat.state.index * CIRCLE;
    this.#circles[at] = x;
    this.#circles[at + 1] = z;
    this.#circles[at + 2] = reach;
  }

  #rebuild(): void {
    const size = 2 ** Math.ceil(Math.log2(this.boats.length));
    this.#circles = new Float64Array(this.boats.length * CIRCLE);
    this.#nextInBucket = new Int32Array(size);
    this.#firstInBucket = new Int32Array(size * 8);
    this.boats.forEach((boat, index) => {
      boat.state.index = index;
      this.#record(this.#shape.locate(boat));
    });
  }

  #sort(now: number): void {
    const { length } = this.boats;
    this.#sortedAt = now;
    if (this.#circles.length !== length * CIRCLE) this.#rebuild();
    // A paused boat has no turn in which to be seen, and may still be moved.
    this.#nextInRotation = (this.#nextInRotation + 1) % length;
    this.#record(this.#shape.locate(this.boats[this.#nextInRotation]));

    const circles = this.#circles;
    let longestReach = 0;
    for (let at = 2; at < circles.length; at += CIRCLE) if (circles[at] > longestReach) longestReach = circles[at];
    // With cells this wide, the four around a boat hold every boat within reach of it.
    const cellSize = (this.#cellSize = 4 * longestReach || 1);
    const firstInBucket = this.#firstInBucket.fill(-1);
    for (let index = 0, at = 0; index < length; index++, at += CIRCLE) {
      const bucket = this.#bucketOf(Math.floor(circles[at] / cellSize), Math.floor(circles[at + 1] / cellSize));
      this.#nextInBucket[index] = firstInBucket[bucket];
      firstInBucket[bucket] = index;
    }
  }
}
