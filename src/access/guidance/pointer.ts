import type { Axes } from '../../core/input-sum';
import { length2d, RADIANS_PER_DEGREE, wrapAngle } from '../../core/math/scalar';
import { sectorOf } from './directions';

/** In shares of the stick's travel: where it begins to point, and where it has been let go. */
const POINTS = 0.45;
const RESTS = 0.2;
/** A stick points anew once it has swung this far, and stayed there this long. Two keys do not go down at once. */
const NEW_WAY = 25 * RADIANS_PER_DEGREE;
const SETTLING_SECONDS = 0.08;
/** A second push begins within this long of the first one's end. */
const TWICE_SECONDS = 0.7;

/** Reads a stick as a pointer, in which a second push the same way is a command. */
export class Pointer {
  #angle = 0;
  #isPushed = false;
  #isTold = false;
  #heldFor = 0;
  #restedFor = Infinity;
  /** The quarter that the last push ended in, unless it was itself a second one. */
  #quarter = -1;

  /** Angles are in radians, and quarters are counted, clockwise from forward. */
  constructor(
    readonly point: (angle: number) => void,
    readonly pushTwice: (quarter: number) => void,
  ) {}

  follow({ forward, right }: Readonly<Axes>, seconds: number): void {
    const angle = Math.atan2(right, forward);
    if (length2d(forward, right) < (this.#isPushed ? RESTS : POINTS)) {
      // A tap can be over before it has settled.
      if (this.#isPushed && !this.#isTold) this.#tell();
      this.#restedFor = this.#isPushed ? 0 : this.#restedFor + seconds;
      this.#isPushed = false;
      return;
    }
    if (!this.#isPushed || Math.abs(wrapAngle(angle - this.#angle)) > NEW_WAY) {
      if (this.#isPushed && this.#isTold) this.#restedFor = Infinity;
      this.#isPushed = true;
      this.#isTold = false;
      this.#heldFor = 0;
    }
    if (this.#isTold) return;
    if (!this.#heldFor) this.#angle = angle;
    if ((this.#heldFor += seconds) < SETTLING_SECONDS) return;
    this.#angle = angle;
    this.#tell();
  }

  #tell(): void {
    const eighth = sectorOf(this.#angle, 8);
    // A diagonal is no command.
    const quarter = eighth % 2 ? -1 : eighth / 2;
    const isSecond = quarter >= 0 && quarter === this.#quarter && this.#restedFor < TWICE_SECONDS;
    this.#isTold = true;
    this.#quarter = isSecond ? -1 : quarter;
    if (isSecond) this.pushTwice(quarter);
    else this.point(this.#angle);
  }
}
