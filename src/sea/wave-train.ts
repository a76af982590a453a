import { clamp, FULL_TURN, RADIANS_PER_DEGREE } from '../core/math/scalar';

/**
 * Longest first: length as a share of waveLength, amplitude as a share of waveHeight, and degrees off waveHeading.
 * No two lengths are in a simple ratio, so the pattern does not repeat.
 */
const SPECTRUM = [
  [1.87, 0.36, -17],
  [1.33, 0.46, 21],
  [1, 0.54, -3],
  [0.71, 0.34, 43],
  [0.53, 0.25, -38],
  [0.37, 0.15, 11],
  [0.263, 0.085, -66],
  [0.181, 0.05, 62],
];
export const WAVES_PER_TRAIN = SPECTRUM.length;
const GRAVITY = 9.81;
/** Water breaks before it gets steeper than this height for each metre of length. */
const STEEPEST = 1 / 12;
/**
 * The most that amplitude times wavenumber squared may add up to, per metre. It keeps the flat triangles of
 * the coarsest grid within 3 cm of the curve. What is left over only tilts the shading.
 */
const CURVATURE_BUDGET = 0.26;
/** At 1 the crests would loop over themselves. */
const TIGHTEST_CREST = 0.75;

/** One Gerstner wave. Its angle, in turns, is `turnsX * x + turnsZ * z + phase` for the water that rests at (x, z). */
export interface Wave {
  readonly length: number;
  readonly share: number;
  readonly directionX: number;
  readonly directionZ: number;
  readonly turnsX: number;
  readonly turnsZ: number;
  /** Radians a metre. */
  readonly wavenumber: number;
  readonly hertz: number;
  readonly firstPhase: number;
  phase: number;
  /** Metres up and down that the shading shows. */
  shade: number;
  /** Metres up and down, and to and fro, that the surface moves. */
  rise: number;
  surge: number;
}

function makeWave(length: number, share: number, heading: number, phase: number): Wave {
  const directionX = Math.sin(heading * RADIANS_PER_DEGREE);
  const directionZ = -Math.cos(heading * RADIANS_PER_DEGREE);
  const wavenumber = FULL_TURN / length;
  return {
    length,
    share,
    directionX,
    directionZ,
    turnsX: directionX / length,
    turnsZ: directionZ / length,
    wavenumber,
    hertz: Math.sqrt(GRAVITY * wavenumber) / FULL_TURN,
    firstPhase: phase,
    phase,
    shade: 0,
    rise: 0,
    surge: 0,
  };
}

/** The waves of one length and heading. Neither ever changes, since that would sweep distant crests along at any speed. */
export class WaveTrain {
  readonly waves: Wave[];
  /** How many seconds it runs ahead of the sea's time. */
  lead = 0;

  constructor(
    readonly length: number,
    readonly heading: number,
  ) {
    this.waves = SPECTRUM.map(([size, share, veer], index) =>
      makeWave(size * length, share, heading + veer, (index * index * 0.618) % 1),
    );
  }

  /** Puts the waves where they are at a time. Nothing is added up from frame to frame, so two pages can agree. */
  show(time: number): void {
    for (const wave of this.waves) wave.phase = (wave.firstPhase - wave.hertz * (time + this.lead)) % 1;
  }

  /** Sets the amplitudes, for a train that makes up `weight` of the sea. */
  shape(height: number, choppiness: number, weight: number): void {
    const tallest = Math.min(height, this.length * STEEPEST);
    let budget = CURVATURE_BUDGET;
    let steepness = 1e-9;
    for (const wave of this.waves) {
      const amplitude = wave.share * tallest;
      const rise = clamp(budget / wave.wavenumber ** 2, 0, amplitude);
      budget -= amplitude * wave.wavenumber ** 2;
      steepness += amplitude * wave.wavenumber;
      wave.shade = amplitude * weight;
      wave.rise = rise * weight;
    }
    const surge = choppiness * Math.min(2, TIGHTEST_CREST / steepness);
    for (const wave of this.waves) wave.surge = wave.rise * surge;
  }
}
