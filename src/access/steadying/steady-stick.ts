import { Vector3 } from 'three';
import type { Axes } from '../../core/input-sum';
import { OneEuro } from './one-euro';

/** A full push counts as so many degrees to the filter. */
const DEGREES = 15;
/** A tremor passes through the centre faster than this. A stick that stays there has been let go. */
const LET_GO_SECONDS = 0.1;

const CENTRE = new Vector3();
const pushed = new Vector3();

/** A stick with its tremor filtered out. It lags only as it is pushed: letting go stops it in the same frame. */
export class SteadyStick implements Axes {
  forward = 0;
  right = 0;
  readonly #filter = new OneEuro(DEGREES);
  #restSeconds = 0;

  /** Within `centre`, the stick is at rest. */
  follow({ forward, right }: Axes, seconds: number, strength: number, centre: number): this {
    const isAtRest = pushed.set(right, forward, 0).length() <= centre;
    this.#restSeconds = isAtRest ? this.#restSeconds + seconds : 0;
    const steadied = this.#filter.follow(pushed, seconds, strength);
    if (this.#restSeconds >= LET_GO_SECONDS) this.#filter.reset(CENTRE);
    // Nor does it go on one way while it is pushed the other.
    const isStopped = isAtRest || steadied.dot(pushed) <= 0;
    this.forward = isStopped ? 0 : steadied.y;
    this.right = isStopped ? 0 : steadied.x;
    return this;
  }
}
