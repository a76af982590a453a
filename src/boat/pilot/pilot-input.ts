import type { Boat } from '../../world/boats';

/** Not names that an author would choose. */
const SOURCE = 'singlehanded:pilot';
const COUNTER = 'singlehanded:pilot-counter';

/** A pilot's share of a boat's throttle and steering. It tells when anyone else's share changes. */
export class PilotInput {
  #throttle = 0;
  #steer = 0;

  constructor(readonly boat: Boat) {}

  set(throttle: number, steer: number): void {
    this.boat.setInput(SOURCE, (this.#throttle = throttle), (this.#steer = steer));
  }

  /** Cancels out what others are giving now, such as a throttle that was left latched, until that changes. */
  counter(): void {
    const { boat } = this;
    const throttle = this.#throttle;
    const steer = this.#steer;
    this.release();
    boat.setInput(COUNTER, -boat.throttle, -boat.steer);
    this.set(throttle, steer);
  }

  release(): void {
    this.set(0, 0);
    this.boat.setInput(COUNTER, 0, 0);
  }

  /** Whether someone else has begun to steer. One who has only let go has not. */
  isOverruled(): boolean {
    const { boat } = this;
    if (Math.abs(boat.throttle - this.#throttle) + Math.abs(boat.steer - this.#steer) < 1e-6) return false;
    this.release();
    return !!(boat.throttle || boat.steer);
  }
}
