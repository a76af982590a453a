import type { Vector3 } from 'three';
import { ease, smooth } from '../core/math/easing';
import { FULL_TURN } from '../core/math/scalar';
import type { Water } from '../world/water/water';
import { Angle } from './angle';
import { type Wave, WaveTrain } from './wave-train';

export interface Weather {
  waveHeight: number;
  waveLength: number;
  waveHeading: number;
  choppiness: number;
}

/** A hull's outline on the water, in world space, and the plane that `Waves.probe` finds under it. */
export class Footprint {
  x = 0;
  z = 0;
  /** From the middle to a quarter of the length ahead, and to a quarter of the width to starboard. */
  aheadX = 0;
  aheadZ = 0;
  asideX = 0;
  asideZ = 0;
  /** The water's height above its mean level, and how much it rises along each of the two reaches. */
  height = 0;
  riseAhead = 0;
  riseAside = 0;
}

const CROSS_FADE_SECONDS = 3;
const EASE_PER_SECOND = 1.2;
/** Newton's method is at a fraction of a millimetre by then, on the sharpest crests. */
const EXACT_STEPS = 5;

/** A point asked about, where the water that is now there rests, and that water's height, slope and stretch. */
const rest = { atX: 0, atZ: 0, x: 0, z: 0, height: 0, slopeX: 0, slopeZ: 0, xx: 1, xz: 0, zz: 1 };
const middle = new Angle();
const ahead = new Angle();
const aside = new Angle();

/** The one wave table, which both the shader and the height queries read. */
export class Waves implements Water {
  level = 0;
  swell = 0;
  /** Both ease toward the weather's. */
  height = 0;
  choppiness = 0;
  /** One train's waves, or two trains' while the weather changes. */
  all: Wave[];
  #weather: Weather;
  #train: WaveTrain;
  #fading: WaveTrain | undefined;
  #faded = 0;

  constructor(weather: Weather) {
    this.#weather = weather;
    this.height = weather.waveHeight;
    this.choppiness = weather.choppiness;
    this.#train = new WaveTrain(weather.waveLength, weather.waveHeading);
    this.all = this.#train.waves;
    this.advance(0);
  }

  configure(weather: Weather): void {
    this.#weather = weather;
  }

  advance(seconds: number): void {
    const { waveHeight, waveLength, waveHeading, choppiness } = this.#weather;
    if (!this.#fading && (waveLength !== this.#train.length || waveHeading !== this.#train.heading)) {
      this.#fading = this.#train;
      this.#faded = 0;
      this.#train = new WaveTrain(waveLength, waveHeading);
      this.all = [...this.#fading.waves, ...this.#train.waves];
    }
    this.#faded += seconds / CROSS_FADE_SECONDS;
    if (this.#faded >= 1) {
      this.#fading = undefined;
      this.all = this.#train.waves;
    }
    const left = Math.exp(-EASE_PER_SECOND * seconds);
    const weight = this.#fading ? smooth(this.#faded) : 1;
    this.height = ease(this.height, waveHeight, left);
    this.choppiness = ease(this.choppiness, choppiness, left);
    this.#train.shape(this.height, this.choppiness, weight);
    this.#fading?.shape(this.height, this.choppiness, 1 - weight);
    this.swell = 0;
    for (const wave of this.all) {
      wave.phase = (wave.phase - wave.hertz * seconds) % 1;
      this.swell += wave.rise;
    }
  }

  heightAt(x: number, z: number): number {
    rest.atX = x;
    rest.atZ = z;
    this.#findRest(EXACT_STEPS);
    return this.level + rest.height;
  }

  normalAt(x: number, z: number, target: Vector3): Vector3 {
    this.heightAt(x, z);
    const { xx, xz, zz, slopeX, slopeZ } = rest;
    return target.set(xz * slopeZ - zz * slopeX, xx * zz - xz * xz, xz * slopeX - xx * slopeZ).normalize();
  }

  /**
   * Fits a plane to four probes, each the mean height under a quarter of the hull, so that waves much shorter
   * than the hull cancel out. The probes are symmetric, so the sum formulas give all four from three angles.
   */
  probe(hull: Footprint): void {
    rest.atX = hull.x;
    rest.atZ = hull.z;
    this.#findRest(1);
    let height = 0;
    let riseAhead = 0;
    let riseAside = 0;
    const { all } = this;
    for (let index = 0; index < all.length; index++) {
      const { turnsX, turnsZ, phase, rise } = all[index];
      if (!rise) continue;
      middle.turns = turnsX * rest.x + turnsZ * rest.z + phase;
      // Only the sizes are looked up, since the table is exact enough to divide by only just above zero.
      const turnsAhead = turnsX * hull.aheadX + turnsZ * hull.aheadZ;
      const turnsAside = turnsX * hull.asideX + turnsZ * hull.asideZ;
      ahead.turns = Math.abs(turnsAhead) + 1e-9;
      aside.turns = Math.abs(turnsAside) + 1e-9;
      middle.resolve();
      ahead.resolve();
      aside.resolve();
      const felt = (rise * ahead.sin * aside.sin) / (ahead.turns * aside.turns * FULL_TURN * FULL_TURN);
      height += felt * middle.sin * ahead.cos * aside.cos;
      riseAhead += felt * middle.cos * ahead.sin * aside.cos * Math.sign(turnsAhead);
      riseAside += felt * middle.cos * ahead.cos * aside.sin * Math.sign(turnsAside);
    }
    hull.height = height;
    hull.riseAhead = riseAhead;
    hull.riseAside = riseAside;
  }

  /** Gerstner waves move water sideways too, so Newton's method finds which water is at a point. */
  #findRest(steps: number): void {
    const { all } = this;
    let x = rest.atX;
    let z = rest.atZ;
    for (let step = 0; step < steps; step++) {
      let missX = x - rest.atX;
      let missZ = z - rest.atZ;
      let xx = 1;
      let xz = 0;
      let zz = 1;
      let height = 0;
      let slopeX = 0;
      let slopeZ = 0;
      for (let index = 0; index < all.length; index++) {
        const { turnsX, turnsZ, phase, rise, surge, wavenumber, directionX, directionZ } = all[index];
        if (!rise) continue;
        middle.turns = turnsX * x + turnsZ * z + phase;
        middle.resolve();
        const shift = surge * middle.cos;
        const slope = rise * wavenumber * middle.cos;
        const squeeze = surge * wavenumber * middle.sin;
        height += rise * middle.sin;
        slopeX += slope * directionX;
        slopeZ += slope * directionZ;
        missX += shift * directionX;
        missZ += shift * directionZ;
        xx -= squeeze * directionX * directionX;
        xz -= squeeze * directionX * directionZ;
        zz -= squeeze * directionZ * directionZ;
      }
      const determinant = xx * zz - xz * xz;
      x -= (zz * missX - xz * missZ) / determinant;
      z -= (xx * missZ - xz * missX) / determinant;
      rest.height = height;
      rest.slopeX = slopeX;
      rest.slopeZ = slopeZ;
      rest.xx = xx;
      rest.xz = xz;
      rest.zz = zz;
    }
    rest.x = x;
    rest.z = z;
  }
}
