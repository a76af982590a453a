import { RADIANS_PER_DEGREE, wrapAngle } from '../../../core/math/scalar';

/** Per second. */
const DECAY = 4;
const ARRIVED = 2 * RADIANS_PER_DEGREE;

/** An angle that stays put while the head is within reach of it, and otherwise glides until it is before the head again. */
export class LazyAngle {
  value = 0;
  #isGliding = false;

  /** In radians: how far the head may turn each way before the angle follows. */
  constructor(
    public below: number,
    public above: number,
  ) {}

  /** It glides toward `goal`, which is where the head points unless it is given. */
  follow(head: number, seconds: number, goal = head): void {
    const turned = wrapAngle(head - this.value);
    const gap = wrapAngle(goal - this.value);
    this.#isGliding = this.#isGliding ? Math.abs(gap) > ARRIVED : turned > this.above || turned < -this.below;
    if (this.#isGliding) this.value += gap * (1 - Math.exp(-DECAY * seconds));
  }
}
