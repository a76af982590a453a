/** At full strength, a press this soon after the last one ended is a tremor's. */
export const REPEAT_SECONDS = 0.4;

/** Tells a press that was meant from a bounce. Bounces count as activity too, so a run of them is one press. */
export class Repeats<Name> {
  readonly #activeAt = new Map<Name, number>();

  /** Notes that a button is down, or has just come up. Times are in seconds. */
  touch(name: Name, now: number): void {
    this.#activeAt.set(name, now);
  }

  isRepeat(name: Name, now: number, within: number): boolean {
    return now - (this.#activeAt.get(name) ?? -Infinity) < within;
  }

  /** For a press with no length. Gives whether it counts. */
  take(name: Name, now: number, within: number): boolean {
    const counts = !this.isRepeat(name, now, within);
    this.touch(name, now);
    return counts;
  }
}
