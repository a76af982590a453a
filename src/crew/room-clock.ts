import { approach } from '../core/math/scalar';

/** It has the time after so many round trips, goes on asking often until it has more, and remembers only the last few. */
const ENOUGH = 5;
const PLENTY = 20;
const MOST = 30;
/** A correction runs the clock faster or slower by this share. One of more seconds than `STEP` is made at once. */
const SLEW = 0.02;
const STEP = 0.25;

/**
 * The room's time, in seconds, from round trips to a page that has it. An answer was given after the question left and
 * before it came back, so each trip bounds the offset on both sides, and the quickest each way bound it best.
 */
export class RoomClock {
  /** The room's time less this page's. */
  offset = 0;
  isSet = false;
  /** Rises whenever the time has jumped. */
  steps = 0;
  #wanted = 0;
  readonly #trips: { least: number; most: number }[] = [];

  get wantsMore(): boolean {
    return this.#trips.length < PLENTY;
  }

  /** `asked` and `heard` are by this page's clock. */
  addTrip(asked: number, answer: number, heard: number): void {
    const trips = this.#trips;
    if (asked > heard) return;
    if (trips.push({ least: answer - heard, most: answer - asked }) > MOST) trips.shift();
    let least = -Infinity;
    let most = Infinity;
    for (let at = trips.length; at--;) {
      // Older trips that contradict the newer are from before a clock drifted, or stopped while its device slept.
      if (trips[at].least > most || trips[at].most < least) {
        trips.splice(0, at + 1);
        break;
      }
      least = Math.max(least, trips[at].least);
      most = Math.min(most, trips[at].most);
    }
    if (trips.length < ENOUGH) return;
    this.#wanted = (least + most) / 2;
    const isPossible = this.offset >= least && this.offset <= most;
    if (!this.isSet || (!isPossible && Math.abs(this.#wanted - this.offset) > STEP)) this.set(this.#wanted);
  }

  set(offset: number): void {
    if (offset !== this.offset || !this.isSet) this.steps++;
    this.offset = this.#wanted = offset;
    this.isSet = true;
  }

  /** For when another page is to be asked. */
  forgetTrips(): void {
    this.#trips.length = 0;
  }

  advance(seconds: number): void {
    this.offset = approach(this.offset, this.#wanted, SLEW * seconds);
  }
}
