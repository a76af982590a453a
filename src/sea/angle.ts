import { FULL_TURN } from '../core/math/scalar';

const STEPS = 1024;
/** A quarter of a turn longer than a whole one, for the cosines. */
const sines = Float64Array.from({ length: 1.25 * STEPS }, (_, step) => Math.sin((step / STEPS) * FULL_TURN));

/**
 * A sine and a cosine from one look-up, to within 2e-5, at a fraction of Math's cost. The numbers pass through
 * fields, because a call that is not inlined allocates each one that it takes or returns.
 */
export class Angle {
  turns = 0;
  sin = 0;
  cos = 0;

  resolve(): void {
    const exact = this.turns * STEPS;
    const whole = Math.floor(exact);
    const step = whole & (STEPS - 1);
    const beyond = (exact - whole) * (FULL_TURN / STEPS);
    const sin = sines[step];
    const cos = sines[step + STEPS / 4];
    this.sin = sin + beyond * cos;
    this.cos = cos - beyond * sin;
  }
}
