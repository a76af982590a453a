/** Follows a value that may flicker, and tells when it has come to rest on something new. */
export class Settled<Value> {
  #candidate: Value;
  #heldFor = 0;

  constructor(
    public value: Value,
    readonly seconds: number,
  ) {
    this.#candidate = value;
  }

  /** Returns true once for each change of `value`. */
  follow(now: Value, seconds: number): boolean {
    this.#heldFor = now === this.#candidate ? this.#heldFor + seconds : 0;
    this.#candidate = now;
    if (now === this.value || this.#heldFor < this.seconds) return false;
    this.value = now;
    return true;
  }
}
