import { PHASE } from '../../core/clock';
import { Scope } from '../../core/scope';

/** The rate at which the gap closes, per second, and the gap in radians at which it is shut. */
const DECAY = 10;
const ARRIVED = 0.002;

/** Turns a view a step at a time, gently. It hands out changes and never a pose, so a drag meanwhile is kept. */
export class EasedTurn {
  /** In radians. */
  left = 0;
  #running: Scope | undefined;

  constructor(
    readonly scope: Scope,
    readonly apply: (radians: number) => void,
  ) {
    scope.onClose(() => this.#running?.close());
  }

  add(radians: number): void {
    this.left += radians;
    if (this.#running) return;
    const running = (this.#running = new Scope(this.scope.el));
    running.onClose(() => (this.#running = undefined));
    running.everyFrame(PHASE.input, (seconds) => {
      const isLast = this.scope.clock.prefersReducedMotion || Math.abs(this.left) < ARRIVED;
      const step = isLast ? this.left : this.left * (1 - Math.exp(-DECAY * seconds));
      this.left -= step;
      this.apply(step);
      if (isLast) running.close();
    });
  }
}
