import { clamp } from '../../core/math/scalar';

/** As much of a navigator as a stride needs. */
export interface Legs {
  readonly options: { movementSpeed: number; turnStyle: string; smoothTurnSpeed: number };
  /** Returns false if it made next to no way. */
  walk(forward: number, right: number): boolean;
  turn(degrees: number): void;
}

/** A walk that has made no way for this long is over. By then the visitor has been told what is in the way. */
const STALLED_SECONDS = 0.7;

/** Walks and turns that go on by themselves, until they are done or stopped. */
export class Stride {
  #forward = 0;
  #right = 0;
  #metres = 0;
  #degrees = 0;
  #stalled = 0;

  constructor(readonly legs: Legs) {}

  get goesOn(): boolean {
    return this.#metres === Infinity;
  }

  /** A single step is over too soon to be stopped. */
  get isMoving(): boolean {
    return this.goesOn || !!this.#degrees;
  }

  /** Without `metres`, until it is stopped. */
  walk(forward: number, right: number, metres = Infinity): void {
    this.#forward = forward;
    this.#right = right;
    this.#metres = metres;
    this.#stalled = 0;
  }

  /** At once, or at the visitor's rate if they turn smoothly. */
  turn(degrees: number): void {
    const { turnStyle, smoothTurnSpeed } = this.legs.options;
    if (turnStyle === 'smooth' && smoothTurnSpeed) this.#degrees += degrees;
    else this.legs.turn(degrees);
  }

  stop(): void {
    this.#metres = this.#degrees = 0;
  }

  update(seconds: number): void {
    const { legs } = this;
    if (this.#degrees) {
      const most = legs.options.smoothTurnSpeed * seconds;
      const degrees = clamp(this.#degrees, -most, most);
      this.#degrees -= degrees;
      legs.turn(degrees);
    }
    if (!this.#metres) return;
    const metres = Math.min(legs.options.movementSpeed * seconds, this.#metres);
    this.#metres -= metres;
    const hasMoved = metres > 0 && legs.walk(this.#forward * metres, this.#right * metres);
    this.#stalled = hasMoved ? 0 : this.#stalled + seconds;
    if (this.#stalled > STALLED_SECONDS) this.#metres = 0;
  }
}
