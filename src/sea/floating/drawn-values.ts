/** Three are added for each floating thing in each frame, so this is 12 minutes of one at 60 frames a second. */
const REMEMBERED = 2 ** 17;
/** Wider than the rounding of a trip through degrees or a quaternion. */
const SAME = 1e-13;

/** Pairs of a drawn value and its resting one, in a ring. */
let pairs: Float64Array | undefined;
let next = 0;

/** Notes a y, pitch or roll with the waves in it, which a script may read and hand back later, or to another entity. */
export function rememberDrawn({ drawn, resting }: { drawn: number; resting: number }): void {
  pairs ??= new Float64Array(2 * REMEMBERED).fill(NaN);
  pairs[2 * next] = drawn;
  pairs[2 * next + 1] = resting;
  next = (next + 1) % REMEMBERED;
}

/** The resting value behind one that was drawn, looking back over at most so many. */
export function restingBehind(value: number, count = REMEMBERED): number | undefined {
  for (let age = 1; pairs && age <= count; age++) {
    const at = 2 * ((next - age) & (REMEMBERED - 1));
    if (Math.abs(pairs[at] - value) < SAME) return pairs[at + 1];
  }
  return undefined;
}
