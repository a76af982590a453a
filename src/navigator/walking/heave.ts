/** Slower or larger motion than this is a lift, which the head must follow. */
const LONGEST_SWING_SECONDS = 5;
const LARGEST_SWING = 1.5;
const SETTLE_SECONDS = 0.7;

/** Tells a deck's bobbing from its travel, for decks that cannot say what their mean height is. */
export class HeaveFilter {
  /** What to add to the deck's height to hold the head steady. */
  offset = 0;
  #height = 0;
  #direction = 0;
  #lastTurn = 0;
  #turnBefore = 0;
  #turns = 0;
  #sinceTurn = 0;

  reset(): void {
    this.offset = this.#turns = this.#direction = 0;
  }

  /** `rise` is how far the deck has lifted the feet in this frame. */
  update(rise: number, seconds: number): void {
    if (Math.abs(rise) > 1e-9) {
      if (rise * this.#direction < 0) {
        this.#turnBefore = this.#lastTurn;
        this.#lastTurn = this.#height;
        this.#turns++;
        this.#sinceTurn = 0;
      }
      this.#direction = Math.sign(rise);
    }
    this.#height += rise;
    this.#sinceTurn += seconds;

    const swing = Math.abs(this.#lastTurn - this.#turnBefore);
    const toMean = (this.#lastTurn + this.#turnBefore) / 2 - this.#height;
    if (this.#sinceTurn > LONGEST_SWING_SECONDS) this.#turns = 0;
    const isBobbing = this.#turns >= 2 && swing < LARGEST_SWING && Math.abs(toMean) < swing + 0.2;
    const left = Math.exp(-seconds / SETTLE_SECONDS);
    this.offset = isBobbing ? toMean + (this.offset - rise - toMean) * left : this.offset * left;
  }
}
