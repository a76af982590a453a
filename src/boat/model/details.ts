import { COCKPIT_BACK, COCKPIT_FRONT } from './lines';

/** A number of even steps along the hull, or the places themselves, from 0 at the bow to 1 at the transom. */
export type Stations = number | number[];

/** How finely the built-in boat is made. Sizes are in metres. */
export interface Detail {
  stations: Stations;
  /** False makes each deck one sheet of its mean colour. */
  hasPlanks: boolean;
  /** A pillow's segments, around and down. */
  pillow: [number, number];
  /** A fitting whose middle dimension is less than this is a plain box, and less than `smallest` is left out. */
  roundFrom: number;
  smallest: number;
  /** A rail's lengths for each of its points, and its sides. With none, there are no steel rails. */
  rail?: [number, number];
  /** The segments of the wheel's rim, across and around. With none, there is no wheel. */
  rim?: [number, number];
}

/** From the finest to the coarsest. What each leaves out is about a pixel across where it takes over. */
export const DETAILS: Detail[] = [
  { stations: 28, hasPlanks: true, pillow: [16, 12], roundFrom: 0, smallest: 0, rail: [3, 6], rim: [8, 28] },
  {
    stations: [0, 0.04, 0.09, 0.15, COCKPIT_FRONT, 0.3, 0.39, 0.48, 0.66, 0.82, COCKPIT_BACK, 1],
    hasPlanks: true,
    pillow: [8, 6],
    roundFrom: 0.25,
    smallest: 0,
    rail: [1.2, 3],
    rim: [3, 12],
  },
  {
    stations: [0, 0.1, COCKPIT_FRONT, 0.4, 0.7, COCKPIT_BACK, 1],
    hasPlanks: false,
    pillow: [8, 4],
    roundFrom: Infinity,
    smallest: 0.1,
    rail: [0.6, 3],
    rim: [3, 6],
  },
  {
    stations: [0, COCKPIT_FRONT, 0.45, COCKPIT_BACK, 1],
    hasPlanks: false,
    pillow: [8, 4],
    roundFrom: Infinity,
    smallest: 0.28,
  },
];

/** Metres from the camera at which each level gives way to the next, for a boat of the built-in size. */
export const DETAIL_DISTANCES = [18, 50, 110];
