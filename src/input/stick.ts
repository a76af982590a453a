import type { Axes } from '../core/input-sum';
import { clamp, length2d } from '../core/math/scalar';

/** What a navigation mode gets. The axes have had the dead zone taken out. */
export interface Stick extends Axes {
  /** 1 or -1 in the frame in which the raw stick passes halfway that way, and otherwise 0. */
  flickForward: number;
  /** The same, sideways. */
  flickRight: number;
}

const FLICK = 0.5;
/** A real stick never rests at exactly zero, however small the dead zone is set. */
const SMALLEST_CENTRE = 0.1;
/** A push within about 20 degrees of sideways gives no throttle. */
const SIDEWAYS_SLACK = 0.35;

/** A radial dead zone, rescaled so that its edge reads 0 and the rim 1. */
export function applyDeadZone(raw: Axes, deadZone: number, target: Axes): void {
  const length = length2d(raw.forward, raw.right);
  const scale = length > deadZone ? (Math.min(length, 1) - deadZone) / (1 - deadZone) / length : 0;
  target.forward = raw.forward * scale || 0;
  target.right = raw.right * scale || 0;
}

/** A stick's forward push as a throttle. No thumb pushes exactly sideways, and a trace of astern would reverse the steering. */
export function throttleOf({ forward, right }: Axes): number {
  const slack = SIDEWAYS_SLACK * Math.abs(right);
  return (Math.sign(forward) * Math.max(Math.abs(forward) - slack, 0)) / (1 - slack) || 0;
}

/** Fires once as an axis passes the threshold, and again only after it has been back to the centre or across. */
class Latch {
  value = 0;
  #side = 0;

  rearm(centre: number): void {
    if (Math.abs(this.value) <= centre || Math.sign(this.value) !== this.#side) this.#side = 0;
  }

  fire(centre: number): number {
    if (Math.abs(this.value) <= Math.max(FLICK, centre) || this.#side) return 0;
    return (this.#side = Math.sign(this.value));
  }
}

/** Makes one stick out of a worn physical one and the exact inputs of keys and scripts. */
export class StickReader {
  readonly analogue: Axes = { forward: 0, right: 0 };
  readonly exact: Axes = { forward: 0, right: 0 };
  readonly stick: Stick = { forward: 0, right: 0, flickForward: 0, flickRight: 0 };
  deadZone = 0;
  #awaitsCentre = false;
  readonly #forward = new Latch();
  readonly #right = new Latch();

  get #centre(): number {
    return Math.max(this.deadZone, SMALLEST_CENTRE);
  }

  /** If the stick is pushed now, it reads 0 until it has been let go. */
  awaitCentre(): void {
    this.#awaitsCentre = true;
    this.read();
  }

  /** Takes note of where the stick is, so that a return to the centre counts, but makes no flick. */
  settle(): void {
    const { analogue, exact } = this;
    const centre = this.#centre;
    const forward = (this.#forward.value = analogue.forward + exact.forward);
    const right = (this.#right.value = analogue.right + exact.right);
    this.#forward.rearm(centre);
    this.#right.rearm(centre);
    if (forward * forward + right * right <= centre * centre) this.#awaitsCentre = false;
  }

  read(): Stick {
    const { analogue, exact, stick } = this;
    this.settle();
    stick.flickForward = this.#forward.fire(this.#centre);
    stick.flickRight = this.#right.fire(this.#centre);
    applyDeadZone(analogue, this.deadZone, stick);
    stick.forward = clamp(stick.forward + exact.forward, -1, 1);
    stick.right = clamp(stick.right + exact.right, -1, 1);
    if (this.#awaitsCentre) stick.forward = stick.right = stick.flickForward = stick.flickRight = 0;
    return stick;
  }
}
