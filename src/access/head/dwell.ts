import { Vector3 } from 'three';

/** Feedback begins after this long, so that a passing glance shows nothing. */
export const ONSET_SECONDS = 0.15;
/** A gaze that slips off its target for less than this has not left it. */
const SLIP_SECONDS = 0.15;
/** In degrees: a gaze within the first is at rest, and has to go as far as the second to have moved on. */
const AT_REST = 0.5;
const MOVED_ON = 3;
/** A target that arrives under a gaze that has rested this long has come to the gaze, and was not looked for. */
const SETTLED_SECONDS = 0.25;

/** Times a gaze on whatever it has come to. Nothing fires twice, or at all if it was put under a resting gaze. */
export class Dwell<Target> {
  target: Target | undefined;
  /** From 0 to 1. */
  progress = 0;
  #seconds = 0;
  #slipped = 0;
  #rested = 0;
  readonly #restingAt = new Vector3(Infinity);
  readonly #blockedAt = new Vector3();
  /** `shown` blocks what is next seen under the gaze, and `held` goes on blocking that. */
  #block: 'none' | 'shown' | 'held' = 'none';
  #blocked: Target | undefined;

  /** `degreesPerUnit` says how far apart two gazes are. */
  constructor(readonly degreesPerUnit: number) {}

  /** What is shown has changed, so the gaze has to leave what it is on, and move, before anything fires. */
  interrupt(): void {
    this.#block = 'shown';
    this.#seconds = this.progress = 0;
  }

  /** Call in every frame. Returns true in the one in which `target` has been rested on for `needed` seconds. */
  update(target: Target | undefined, gaze: Vector3, seconds: number, needed: number): boolean {
    const hasMoved = this.#degrees(gaze, this.#restingAt) > AT_REST;
    if (hasMoved) this.#restingAt.copy(gaze);
    this.#rested = hasMoved ? 0 : this.#rested + seconds;
    if (target !== this.target) {
      if (this.#seconds > ONSET_SECONDS && (this.#slipped += seconds) < SLIP_SECONDS) return false;
      this.target = target;
      this.#seconds = this.progress = 0;
      if (target !== undefined && this.#rested > SETTLED_SECONDS) this.interrupt();
    }
    this.#slipped = 0;
    if (this.#isBlocked(gaze) || target === undefined) return false;
    this.#seconds += seconds;
    this.progress = Math.max((this.#seconds - ONSET_SECONDS) / (needed - ONSET_SECONDS), 0);
    if (this.#seconds < needed - 1e-6) return false;
    this.interrupt();
    return true;
  }

  #isBlocked(gaze: Vector3): boolean {
    if (this.#block === 'shown') {
      this.#block = 'held';
      this.#blocked = this.target;
      this.#blockedAt.copy(gaze);
    }
    const hasLeft = this.target !== this.#blocked || this.target === undefined;
    if (hasLeft && this.#degrees(gaze, this.#blockedAt) > MOVED_ON) this.#block = 'none';
    return this.#block !== 'none';
  }

  #degrees(one: Vector3, other: Vector3): number {
    return one.distanceTo(other) * this.degreesPerUnit;
  }
}
