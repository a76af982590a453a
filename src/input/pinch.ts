import { Vector3 } from 'three';
import type { Axes } from '../core/input-sum';
import { length2d } from '../core/math/scalar';
import { wishes } from '../core/wishes';

/** The drag that gives full deflection, in metres. */
export const FULL_DRAG = 0.1;
const DOUBLE_PINCH_SECONDS = 0.4;
/** With longer than this, any two pinches would be a pair. */
const MOST_PATIENCE = 5;
/** A pinch that is dragged farther than this share was a push of the stick, and not half of a double pinch. */
const TAP_SHARE = 0.35;
/** A grab or a click may be reported a frame or two before the pinch that made it. */
const CLAIM_SECONDS = 0.1;

/** Pinch-and-drag as a stick, and two quick pinches as a button. Positions are in the tracking space. */
export class Pinch implements Axes {
  forward = 0;
  right = 0;
  /** True while a pinch is held, tracked, and not busy with something else. */
  isStick = false;
  /** True in the frame in which a pinch begins. */
  hasBegun = false;
  /** How many quick second pinches began in this frame. */
  doubles = 0;
  readonly start = new Vector3();
  /** The way that the head faced when the pinch began, which is the stick's forward. */
  yaw = 0;
  /** For gaze, which can only swing: up counts as forward. */
  isUpForward = false;
  #isHeld = false;
  #sinceTap = Infinity;
  #sinceClaim = Infinity;

  get isDoubled(): boolean {
    return this.doubles > 0;
  }

  /** The pinch has grabbed or clicked something, so it does nothing else. */
  claim(): void {
    this.isStick = false;
    this.#sinceTap = Infinity;
    this.#sinceClaim = 0;
  }

  /** Ends a pinch between frames, so that one that is held in the next is a new one. */
  letGo(): void {
    this.#isHeld = this.isStick = false;
  }

  /** `position` is null while tracking is lost. `taps` is how many pinches have come and gone since the last frame. */
  update(isHeld: boolean, position: Vector3 | null, headYaw: number, seconds: number, taps = 0): void {
    this.#sinceTap += seconds;
    this.#sinceClaim += seconds;
    const isFree = this.#sinceClaim > CLAIM_SECONDS;
    const isFresh = isFree && isHeld && !this.#isHeld && !!position;
    const begun = (isFree ? taps : 0) + (isFresh ? 1 : 0);
    this.hasBegun = begun > 0;
    this.doubles = 0;
    for (let count = 0; count < begun; count++) {
      const isSecond = this.#sinceTap <= DOUBLE_PINCH_SECONDS * Math.min(wishes.patience, MOST_PATIENCE);
      if (isSecond) this.doubles++;
      this.#sinceTap = isSecond ? Infinity : 0;
    }
    this.#isHeld = isHeld;
    this.isStick = isFresh || (this.isStick && isHeld && !!position);
    this.forward = this.right = 0;
    if (!position || !this.isStick) return;
    if (isFresh) {
      this.start.copy(position);
      this.yaw = headYaw;
    }
    const x = (position.x - this.start.x) / FULL_DRAG;
    const z = (position.z - this.start.z) / FULL_DRAG;
    const right = x * Math.cos(this.yaw) - z * Math.sin(this.yaw);
    const forward = this.isUpForward
      ? (position.y - this.start.y) / FULL_DRAG
      : -x * Math.sin(this.yaw) - z * Math.cos(this.yaw);
    const length = length2d(forward, right);
    if (length > TAP_SHARE) this.#sinceTap = Infinity;
    this.forward = forward / Math.max(length, 1);
    this.right = right / Math.max(length, 1);
  }
}
