export const RADIANS_PER_DEGREE = Math.PI / 180;
export const FULL_TURN = 2 * Math.PI;
export const LONGEST_FRAME_SECONDS = 0.1;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** `value` moved toward `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return clamp(target, value - step, value + step);
}

/** The same angle, within half a turn of zero. */
export function wrapAngle(radians: number): number {
  return radians - FULL_TURN * Math.round(radians / FULL_TURN);
}

/** Math.hypot allocates on every call, which would double the garbage of a walking frame. */
export function length2d(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The time that a frame counts for. NaN and negative deltas count for none. */
export function frameSeconds(deltaMilliseconds: number): number {
  return deltaMilliseconds > 0 ? Math.min(deltaMilliseconds / 1000, LONGEST_FRAME_SECONDS) : 0;
}
