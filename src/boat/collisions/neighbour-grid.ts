import { type Collider, HullShape } from './hull-shape';

/** Odd, so that the four cells around a boat never share a bucket. */
const BUCKETS_PER_ROW = 0x9e3779b5;

/** Where a boat was last seen, and how far from there it could touch anything. */
class Circle {
  x = 0;
  z = 0;
  reach = 0;
}

/** The boats in a scene, hashed by where each was last seen so that it meets only its neighbours. */
export class NeighbourGrid {
  readonly boats: Collider[] = [];
  /** What the last `findNear` found. Only the first so many are current. */
  readonly near: Collider[] = [];
  readonly #shape = new HullShape();
  #circles: Circle[] = [];
  #firstInBucket = new Int32Array(0);
  #nextInBucket = new Int32Array(0);
  #cellSize = 1;
  #sortedAt = -1;
  #nextInRotation = 0;

  /** Call when a boat joins or leaves. */
  forget(): void {
    this.#circles = [];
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
        const other = circles[index];
        const isNear = (other.x - x) ** 2 + (other.z - z) ** 2 < (other.reach + reach) ** 2;
        if (isNear && index !== boat.state.index) this.near[count++] = this.boats[index];
      }
    }
    return count;
  }

  #bucketOf(column: number, row: number): number {
    return (column + Math.imul(row, BUCKETS_PER_ROW)) & (this.#firstInBucket.length - 1);
  }

  #record({ boat, x, z, reach }: HullShape): void {
    const circle = this.#circles[boat.state.index];
    circle.x = x;
    circle.z = z;
    circle.reach = reach;
  }

  #rebuild(): void {
    const size = 2 ** Math.ceil(Math.log2(this.boats.length));
    this.#circles = this.boats.map(() => new Circle());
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
    if (this.#circles.length !== length) this.#rebuild();
    // A paused boat has no turn in which to be seen, and may still be moved.
    this.#nextInRotation = (this.#nextInRotation + 1) % length;
    this.#record(this.#shape.locate(this.boats[this.#nextInRotation]));

    const circles = this.#circles;
    let longestReach = 0;
    for (let index = 0; index < length; index++) longestReach = Math.max(longestReach, circles[index].reach || 0);
    // With cells this wide, the four around a boat hold every boat within reach of it.
    const cellSize = (this.#cellSize = 4 * longestReach || 1);
    const firstInBucket = this.#firstInBucket.fill(-1);
    for (let index = 0; index < length; index++) {
      const bucket = this.#bucketOf(Math.floor(circles[index].x / cellSize), Math.floor(circles[index].z / cellSize));
      this.#nextInBucket[index] = firstInBucket[bucket];
      firstInBucket[bucket] = index;
    }
  }
}
