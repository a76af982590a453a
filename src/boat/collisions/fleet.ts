import type { HullBody } from './hull-body';

/** Each boat's x, z and reach. */
const SIGHTING = 3;

/**
 * The boats in a scene, hashed by where each was last seen so that it meets only its neighbours.
 * The sightings are in one flat array: visiting every boat's own objects again would cost more than the rest.
 */
export class Fleet {
  readonly boats: HullBody[] = [];
  /** What the last `findNear` found. Only the first so many are current. */
  readonly near: HullBody[] = [];
  #sightings = new Float64Array(0);
  #firstInBucket = new Int32Array(0);
  #nextInBucket = new Int32Array(0);
  #cellSize = 1;
  #sortedAt = -1;
  #nextInRotation = 0;

  /** Call when a boat joins or leaves. */
  forget(): void {
    this.#sightings = new Float64Array(0);
    this.#sortedAt = -1;
    this.near.length = 0;
  }

  /** Fills `near` with the boats that this one, just located, could touch in this frame. Returns their number. */
  findNear(boat: HullBody, now: number): number {
    if (this.boats.length < 2) return 0;
    if (this.#sortedAt !== now) this.#sort(now);
    this.#sight(boat);
    const sightings = this.#sightings;
    const mask = this.#firstInBucket.length - 1;
    const column = Math.floor(boat.x / this.#cellSize - 0.5);
    const row = Math.floor(boat.z / this.#cellSize - 0.5);
    let count = 0;
    for (let cell = 0; cell < 4; cell++) {
      let index = this.#firstInBucket[hash(column + (cell & 1), row + (cell >> 1)) & mask];
      for (; index >= 0; index = this.#nextInBucket[index]) {
        const at = index * SIGHTING;
        const isNear =
          (sightings[at] - boat.x) ** 2 + (sightings[at + 1] - boat.z) ** 2 < (sightings[at + 2] + boat.reach) ** 2;
        if (isNear && index !== boat.index) this.near[count++] = this.boats[index];
      }
    }
    return count;
  }

  #sight({ index, x, z, reach }: HullBody): void {
    this.#sightings[index * SIGHTING] = x;
    this.#sightings[index * SIGHTING + 1] = z;
    this.#sightings[index * SIGHTING + 2] = reach;
  }

  #muster(): void {
    const size = 2 ** Math.ceil(Math.log2(this.boats.length));
    this.#sightings = new Float64Array(this.boats.length * SIGHTING);
    this.#nextInBucket = new Int32Array(size);
    this.#firstInBucket = new Int32Array(size * 8);
    this.boats.forEach((boat, index) => {
      boat.index = index;
      boat.locate();
      this.#sight(boat);
    });
  }

  #sort(now: number): void {
    const { length } = this.boats;
    this.#sortedAt = now;
    if (this.#sightings.length !== length * SIGHTING) this.#muster();
    // A paused boat does not report, and may still be moved.
    const spotChecked = this.boats[(this.#nextInRotation = (this.#nextInRotation + 1) % length)];
    spotChecked.locate();
    this.#sight(spotChecked);

    const sightings = this.#sightings;
    let longestReach = 0;
    for (let at = 2; at < sightings.length; at += SIGHTING)
      if (sightings[at] > longestReach) longestReach = sightings[at];
    // With cells this wide, the four around a boat hold every boat within reach of it.
    const cellSize = (this.#cellSize = 4 * longestReach || 1);
    const firstInBucket = this.#firstInBucket.fill(-1);
    for (let index = 0, at = 0; index < length; index++, at += SIGHTING) {
      const bucket =
        hash(Math.floor(sightings[at] / cellSize), Math.floor(sightings[at + 1] / cellSize)) &
        (firstInBucket.length - 1);
      this.#nextInBucket[index] = firstInBucket[bucket];
      firstInBucket[bucket] = index;
    }
  }
}

function hash(column: number, row: number): number {
  return (Math.imul(column, 0x9e3779b1) + Math.imul(row, 0x85ebca6b)) >>> 9;
}
