import { wishes } from '../core/wishes';
import type { Stick } from '../input/stick';

const FIRST_WAIT_SECONDS = 0.45;
const SHORTEST_WAIT_SECONDS = 0.09;
/** Each wait is this share of the one before. */
const QUICKENING = 0.65;

/** Repeats a push up or down for as long as it is held, faster and faster. */
export class Repeat {
  #way = 0;
  #wait = 0;
  #left = 0;

  /** The repeats that are due in this frame, up positive. The flick itself is not one of them. */
  count({ forward, right, flickForward }: Readonly<Stick>, seconds: number): number {
    if (forward * (flickForward || this.#way) <= Math.abs(right)) return (this.#way = 0);
    if (flickForward) {
      this.#way = flickForward;
      this.#left = this.#wait = FIRST_WAIT_SECONDS;
    }
    let count = 0;
    for (this.#left -= seconds / wishes.patience; this.#left < 0; this.#left += this.#wait) {
      this.#wait = Math.max(this.#wait * QUICKENING, SHORTEST_WAIT_SECONDS);
      count += this.#way;
    }
    return count;
  }
}
