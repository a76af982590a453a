/** `value` with the share `left` of its gap to `target` still open. It arrives, rather than closing in for ever. */
export function ease(value: number, target: number, left: number): number {
  const gap = (value - target) * left;
  return Math.abs(gap) < 1e-7 ? target : target + gap;
}

/** A share from 0 to 1, bent so that it starts and ends at rest. */
export function smooth(share: number): number {
  return share * share * (3 - 2 * share);
}
