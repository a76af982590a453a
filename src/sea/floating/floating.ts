import { ease, smooth } from '../../core/math/easing';
import { approach, FULL_TURN, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { wishes } from '../../core/wishes';
import { type BoatState, paceOf } from '../../world/boat-state';
import { Buoyancy } from './buoyancy';

const AMPLITUDES = ['rockingAmplitude', 'bobbingAmplitude', 'waveHeight', 'positionWave', 'roughness', 'tilt'] as const;

export type Motion = Record<(typeof AMPLITUDES)[number] | 'rockingSpeed' | 'bobbingSpeed' | 'waveSpeed', number>;

const CALM_PER_SECOND = 2;
const FADE_PER_SECOND = 1;
const AMPLITUDE_PER_SECOND = 4;

/** What floating adds to an authored pose: metres in the parent's space, and radians. */
export class Floating {
  isEnabled = true;
  isSteady = false;
  isOnSea = false;
  /** The share of its motion that the visitor wants. It rises and falls with a sea regardless, or it would be swamped. */
  rocking = 1;
  /** Advanced by the caller while on a sea. Its last pose fades out when the sea goes. */
  readonly buoyancy = new Buoyancy();

  /** The mean height, and the sway about it. */
  level = 0;
  y = 0;
  pitch = 0;
  roll = 0;

  #motion: Motion;
  readonly #eased: Motion;
  #isEasing = false;
  #wavePhase = 0;
  #bobPhase = 0;
  #rockPhase = 0;
  #calm = 1;
  #rocking = 1;
  #presence = 0;
  #swaying = 0;
  #onSea = 0;
  #isFirstFrame = true;
  readonly #fadesIn: boolean;

  /** Without `fadesIn`, the first frame is already in full motion: right for a thing that nobody has seen yet. */
  constructor(motion: Motion, fadesIn = false) {
    this.#motion = motion;
    this.#eased = { ...motion };
    this.#fadesIn = fadesIn;
  }

  get canRock(): boolean {
    return this.isOnSea || AMPLITUDES.some((name) => name !== 'roughness' && this.#motion[name]);
  }

  configure(motion: Motion): void {
    this.#motion = motion;
    this.#isEasing = true;
    this.#eased.rockingSpeed = motion.rockingSpeed;
    this.#eased.bobbingSpeed = motion.bobbingSpeed;
    this.#eased.waveSpeed = motion.waveSpeed;
  }

  advance(seconds: number, boat: BoatState): void {
    this.#fade(seconds, boat);
    const motion = this.#eased;
    const { buoyancy } = this;
    const calm = this.#calm * this.#rocking;
    const onSea = smooth(this.#onSea);
    const u = (this.#wavePhase += motion.waveSpeed * seconds);
    this.#bobPhase = (this.#bobPhase + motion.bobbingSpeed * seconds) % 1;
    this.#rockPhase = (this.#rockPhase + motion.rockingSpeed * seconds) % 1;

    let y = onSea * buoyancy.heave;
    let pitch = this.#rocking * onSea * buoyancy.pitch;
    let roll = this.#rocking * onSea * buoyancy.roll;
    if (calm) {
      y += calm * motion.bobbingAmplitude * Math.sin(FULL_TURN * this.#bobPhase);
      roll += calm * motion.rockingAmplitude * RADIANS_PER_DEGREE * Math.sin(FULL_TURN * this.#rockPhase);
    }
    const idle = calm * (1 - onSea);
    if (idle) {
      const swell = Math.sin(0.6 * u) + 0.4 * Math.sin(1.3 * u + Math.PI / 3) + motion.roughness * Math.sin(2.8 * u);
      const local = Math.sin(0.1 * boat.x + u) * Math.cos(0.1 * boat.z + u) || 0;
      y += idle * (motion.waveHeight * swell + motion.positionWave * local);
      pitch += idle * motion.tilt * RADIANS_PER_DEGREE * Math.sin(0.9 * u + Math.PI / 4);
      roll += idle * 0.8 * motion.tilt * RADIANS_PER_DEGREE * Math.cos(0.7 * u);
    }
    const swaying = smooth(this.#swaying);
    this.level = smooth(this.#presence) * onSea * buoyancy.level;
    this.y = swaying * y;
    this.pitch = swaying * pitch;
    this.roll = swaying * roll;
  }

  /** Moves everything that could jump toward its goal. */
  #fade(seconds: number, boat: BoatState): void {
    const isFirst = this.#isFirstFrame;
    const step = isFirst && !this.#fadesIn ? 1 : FADE_PER_SECOND * seconds;
    this.#isFirstFrame = false;
    this.#calm = approach(this.#calm, 1 - Math.min(Math.abs(paceOf(boat)), 1), CALM_PER_SECOND * seconds);
    this.#rocking = approach(this.#rocking, wishes.isStill ? 0 : this.rocking, isFirst ? Infinity : step);
    this.#presence = approach(this.#presence, this.isEnabled ? 1 : 0, step);
    this.#swaying = approach(this.#swaying, this.isEnabled && !this.isSteady ? 1 : 0, step);
    this.#onSea = approach(this.#onSea, this.isOnSea ? 1 : 0, isFirst ? 1 : step);
    if (!this.isOnSea) this.buoyancy.leave(!this.#onSea);
    if (!this.#isEasing) return;
    const left = isFirst ? 0 : Math.exp(-AMPLITUDE_PER_SECOND * seconds);
    this.#isEasing = false;
    for (const name of AMPLITUDES) {
      this.#eased[name] = ease(this.#eased[name], this.#motion[name], left);
      this.#isEasing ||= this.#eased[name] !== this.#motion[name];
    }
  }
}
