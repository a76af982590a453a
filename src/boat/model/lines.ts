/** The built-in boat's measurements. The origin is on the waterline, and `t` runs from 0 at the bow to 1 at the transom. */
import type { DryOutline } from '../../world/water/cutouts';
import type { Triple } from './shapes';

export const LENGTH = 5;
export const DRAFT = 0.35;
export const DECK = 0.3;
/** Where the cockpit begins and ends. */
export const COCKPIT_FRONT = 0.22;
export const COCKPIT_BACK = 0.965;
export const SEAT = { x: 0, y: DECK, z: 0.2 };
export const WHEEL_HUB: Triple = [0, 1.2, -0.8];
export const CONSOLE: [size: Triple, centre: Triple] = [
  [0.62, 0.92, 0.44],
  [0, 0.72, -1.1],
];
export const BENCH: [size: Triple, centre: Triple] = [
  [1.54, 0.24, 0.52],
  [0, 0.42, 1.96],
];
/** Wider than the cockpit and narrower than the hull, all the way round. */
export const DRY_OUTLINE: DryOutline = {
  length: 4.5,
  width: 1.72,
  centreX: 0,
  centreZ: 0.05,
  floor: DECK - 0.03,
  bow: 0.38,
};

const GUNWALE_WIDTH = 0.17;

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;
export const between = (from: Triple, to: Triple, share: number) =>
  from.map((part, axis) => mix(part, to[axis], share)) as Triple;

/** The top of the starboard side. */
export function sheer(t: number): Triple {
  const halfBeam = (1 - Math.max(1 - t / 0.48, 0) ** 2.3) * (1 - 0.5 * Math.max(t - 0.6, 0) ** 2);
  return [halfBeam, 0.56 + 0.26 * Math.max(1 - t / 0.48, 0) ** 2, LENGTH * t - 2.6];
}

/** The starboard skin, from the sheer at depth 0, by the chine at 1, to the keel at 2. */
export function skin(t: number, depth: number): Triple {
  const top = sheer(t);
  const forward = (1 - t) ** 4;
  const chine: Triple = [top[0] * (0.92 - 0.35 * forward), 0.2 * forward - 0.06, top[2] + 0.5 * forward];
  return depth > 1
    ? between(chine, [0, 0.1 * forward - DRAFT, top[2] + 0.95 * forward], depth - 1)
    : between(top, chine, depth);
}

/** The gunwale's inner edge, at its own height or another. */
export function coaming(t: number, height?: number): Triple {
  const [x, y, z] = sheer(t);
  return [Math.max(x - GUNWALE_WIDTH, 0), height ?? y, z];
}

export const mirrored = ([x, y, z]: Triple): Triple => [-x, y, z];
