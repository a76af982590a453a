import { FULL_TURN } from '../core/math/scalar';

const STEPS = 1024;
/** A quarter of a turn longer than a whole one, for the cosines. */
const sines = Float64Array.from({ length: 1.25 * STEPS }, (_, step) => Math.sin((step / STEPS) * FULL_TURN));

/** The sine of an angle in turns, to within 5e-6. It is looked up, since a hull needs 64 of them in each frame. */
export function sinOfTurns(turns: number): number {
  const whole = Math.floor(turns * STEPS + 0.5);
  const step = whole & (STEPS - 1);
  return sines[step] + (turns * STEPS - whole) * (FULL_TURN / STEPS) * sines[step + STEPS / 4];
}

export function cosOfTurns(turns: number): number {
  const whole = Math.floor(turns * STEPS + 0.5);
  const step = whole & (STEPS - 1);
  return sines[step + STEPS / 4] - (turns * STEPS - whole) * (FULL_TURN / STEPS) * sines[step];
}
