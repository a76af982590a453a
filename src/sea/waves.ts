import { MathUtils, Vector3 } from 'three';
import { ease, smooth } from '../core/math/easing';
import { FULL_TURN, RADIANS_PER_DEGREE } from '../core/math/scalar';
import { wishes } from '../core/wishes';
import type { OnPlan, Water } from '../world/water/water';
import { cosOfTurns, sinOfTurns } from './angle';
import { Basin } from './basin';
import type { Shallows } from './shallows';
import { type Wave, WaveTrain } from './wave-train';

export interface Weather {
  waveHeight: number;
  waveLength: number;
  waveHeading: number;
  choppiness: number;
  current: number;
  currentHeading: number;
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
const NUDGE = 0.01;

const point = new Vector3();
/** The water that is now at some point: where it rests, and its height, slope and stretch. */
const water = { restX: 0, restZ: 0, height: 0, slopeX: 0, slopeZ: 0, xx: 1, xz: 0, zz: 1 };

/** The one wave table, which both the shader and the height queries read. */
export class Waves implements Water {
  level = 0;
  swell = 0;
  readonly basin = new Basin();
  readonly current = { x: 0, z: 0 };
  /** How far the current has carried the water, in metres. */
  readonly flow = { x: 0, z: 0 };
  shallows: Shallows | undefined;
  /** Both ease toward the weather's. */
  height = 0;
  choppiness = 0;
  /** One train's waves, or two trains' while the weather changes. */
  all: Wave[];
  #weather: Weather;
  #train: WaveTrain;
  #fading: WaveTrain | undefined;
  #faded = 0;
  #time = 0;
  /** Until someone reads or sets the time, each new train starts it again from 0, as pages made before `time` expect. */
  #isTimed = false;

  constructor(weather: Weather) {
    this.#weather = weather;
    this.height = weather.waveHeight;
    this.choppiness = weather.choppiness;
    this.#train = new WaveTrain(weather.waveLength, weather.waveHeading);
    this.all = this.#train.waves;
    this.#shape();
  }

  get isEndless(): boolean {
    return this.basin.isEndless;
  }

  /** From crest to crest. It blends from one train's to the next's. */
  get length(): number {
    const { length } = this.#train;
    return this.#fading ? MathUtils.lerp(this.#fading.length, length, smooth(this.#faded)) : length;
  }

  get time(): number {
    this.#isTimed = true;
    return this.#time;
  }

  /** A change of weather goes on by as long as the jump is, so a small correction does not cut it short. */
  set time(time: number) {
    this.#followWeather(Math.abs(time - this.time));
    this.#showTime(time);
  }

  /** Fades to the waves of another time, where setting it would jump. Returns false, and waits, while another fade runs. */
  fadeTo(time: number): boolean {
    if (this.#fading) return false;
    this.#fading = this.#train;
    this.#fading.lead += this.time - time;
    this.#faded = 0;
    this.#train = new WaveTrain(this.#weather.waveLength, this.#weather.waveHeading);
    this.all = [...this.#fading.waves, ...this.#train.waves];
    this.#shape();
    this.#showTime(time);
    return true;
  }

  configure(weather: Weather): void {
    this.#weather = weather;
    this.current.x = weather.current * Math.sin(weather.currentHeading * RADIANS_PER_DEGREE) || 0;
    this.current.z = -weather.current * Math.cos(weather.currentHeading * RADIANS_PER_DEGREE) || 0;
  }

  advance(seconds: number): void {
    this.#followWeather(seconds);
    this.#showTime(this.#time + seconds);
    if (wishes.isStill) return;
    this.flow.x += this.current.x * seconds;
    this.flow.z += this.current.z * seconds;
  }

  holds(place: OnPlan): boolean {
    return this.basin.holds(place);
  }

  heightAt(x: number, z: number): number {
    return this.level + this.#waterAt(point.set(x, 0, z), EXACT_STEPS).height * this.#shareAt(point);
  }

  normalAt(x: number, z: number, target: Vector3): Vector3 {
    const { xx, xz, zz, slopeX, slopeZ, height } = this.#waterAt(point.set(x, 0, z), EXACT_STEPS);
    const area = xx * zz - xz * xz;
    const share = this.#shareAt(point);
    // Where the waves are dying down, that is a slope too.
    const fadeX = ((this.#shareAt(point.set(x + NUDGE, 0, z)) - share) * height * area) / NUDGE;
    const fadeZ = ((this.#shareAt(point.set(x, 0, z + NUDGE)) - share) * height * area) / NUDGE;
    return target
      .set(share * (xz * slopeZ - zz * slopeX) - fadeX, area, share * (xz * slopeX - xx * slopeZ) - fadeZ)
      .normalize();
  }

  /**
   * Fits a plane to four probes, each the mean height under a quarter of the hull, so that waves much shorter
   * than the hull cancel out. The probes are symmetric, so the sum formulas give all four from three angles.
   */
  probe(hull: Footprint): void {
    const { restX, restZ } = this.#waterAt(hull, 1);
    let height = 0;
    let riseAhead = 0;
    let riseAside = 0;
    for (const { turnsX, turnsZ, phase, rise } of this.all) {
      if (!rise) continue;
      const middle = turnsX * restX + turnsZ * restZ + phase;
      // Never 0, since they are divided by.
      const ahead = turnsX * hull.aheadX + turnsZ * hull.aheadZ || 1e-9;
      const aside = turnsX * hull.asideX + turnsZ * hull.asideZ || 1e-9;
      const sinAhead = sinOfTurns(ahead);
      const cosAhead = cosOfTurns(ahead);
      const sinAside = sinOfTurns(aside);
      const cosAside = cosOfTurns(aside);
      const felt = (rise * sinAhead * sinAside) / (ahead * aside * FULL_TURN * FULL_TURN);
      const tilt = felt * cosOfTurns(middle);
      height += felt * sinOfTurns(middle) * cosAhead * cosAside;
      riseAhead += tilt * sinAhead * cosAside;
      riseAside += tilt * cosAhead * sinAside;
    }
    const share = this.#shareAt(hull);
    hull.height = height * share;
    hull.riseAhead = riseAhead * share;
    hull.riseAside = riseAside * share;
  }

  #shareAt(place: OnPlan): number {
    return this.shallows ? this.shallows.shareAt(place) : 1;
  }

  #showTime(time: number): void {
    this.#time = time;
    this.#train.show(time);
    this.#fading?.show(time);
  }

  #followWeather(seconds: number): void {
    const { waveLength, waveHeading, choppiness } = this.#weather;
    const waveHeight = wishes.isStill ? 0 : this.#weather.waveHeight;
    if (!this.#fading && (waveLength !== this.#train.length || waveHeading !== this.#train.heading)) {
      this.#fading = this.#train;
      this.#faded = 0;
      if (!this.#isTimed) [this.#fading.lead, this.#time] = [this.#time, 0];
      this.#train = new WaveTrain(waveLength, waveHeading);
      this.all = [...this.#fading.waves, ...this.#train.waves];
    }
    if (!this.#fading && this.height === waveHeight && this.choppiness === choppiness) return;
    this.#faded += seconds / CROSS_FADE_SECONDS;
    if (this.#faded >= 1) {
      this.#fading = undefined;
      this.all = this.#train.waves;
    }
    const left = Math.exp(-EASE_PER_SECOND * seconds);
    this.height = ease(this.height, waveHeight, left);
    this.choppiness = ease(this.choppiness, choppiness, left);
    this.#shape();
  }

  #shape(): void {
    const weight = this.#fading ? smooth(this.#faded) : 1;
    this.#train.shape(this.height, this.choppiness, weight);
    this.#fading?.shape(this.height, this.choppiness, 1 - weight);
    this.swell = 0;
    for (const wave of this.all) this.swell += wave.rise;
  }

  /**
   * Gerstner waves move water sideways too, so Newton's method finds which water is at a point. The result is reused.
   * It takes a point, because two numbers would each be garbage for every hull.
   */
  #waterAt({ x: atX, z: atZ }: { x: number; z: number }, steps: number): Readonly<typeof water> {
    let x = atX;
    let z = atZ;
    for (let step = 0; step < steps; step++) {
      let missX = x - atX;
      let missZ = z - atZ;
      let xx = 1;
      let xz = 0;
      let zz = 1;
      let height = 0;
      let slopeX = 0;
      let slopeZ = 0;
      for (const { turnsX, turnsZ, phase, rise, surge, wavenumber, directionX, directionZ } of this.all) {
        if (!rise) continue;
        const turns = turnsX * x + turnsZ * z + phase;
        const sin = sinOfTurns(turns);
        const cos = cosOfTurns(turns);
        const shift = surge * cos;
        const slope = rise * wavenumber * cos;
        const squeeze = surge * wavenumber * sin;
        height += rise * sin;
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
      water.height = height;
      water.slopeX = slopeX;
      water.slopeZ = slopeZ;
      water.xx = xx;
      water.xz = xz;
      water.zz = zz;
    }
    water.restX = x;
    water.restZ = z;
    return water;
  }
}
