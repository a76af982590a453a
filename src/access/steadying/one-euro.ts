import { Vector3 } from 'three';
import { FULL_TURN } from '../../core/math/scalar';

/** At full strength: the cutoff at rest in Hz, its rise for each degree a second, and the cutoff for that speed. */
const CUTOFF = 0.5;
const BETA = 0.02;
const SPEED_CUTOFF = 1;

const speedNow = new Vector3();
const shareFor = (hertz: number, seconds: number) => 1 - Math.exp(-FULL_TURN * hertz * seconds);

/** The 1€ filter of Casiez, Roussel and Vogel: it smooths a tremor hard, and gives way to a movement that goes somewhere. */
export class OneEuro {
  readonly value = new Vector3();
  readonly #last = new Vector3();
  readonly #speed = new Vector3();

  /** `degreesPerUnit` says how large a change of 1 is. */
  constructor(readonly degreesPerUnit: number) {}

  reset(value: Vector3): void {
    this.#last.copy(this.value.copy(value));
    this.#speed.setScalar(0);
  }

  /** `strength` is above 0, and at most 1. */
  follow(raw: Vector3, seconds: number, strength: number): Vector3 {
    if (!seconds) return this.value;
    this.#speed.lerp(speedNow.subVectors(raw, this.#last).divideScalar(seconds), shareFor(SPEED_CUTOFF, seconds));
    this.#last.copy(raw);
    const cutoff = (CUTOFF + BETA * this.#speed.length() * this.degreesPerUnit) / strength;
    return this.value.lerp(raw, shareFor(cutoff, seconds));
  }
}
