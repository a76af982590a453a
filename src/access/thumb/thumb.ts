import type { Axes } from '../../core/input-sum';
import { clamp } from '../../core/math/scalar';

/** In the order of the `oculus-hand` profile's buttons, from the first that is a gesture. */
export const GESTURES = ['left', 'right', 'forward', 'back', 'tap'] as const;
export const FIRST_GESTURE_BUTTON = 5;
export type Gesture = (typeof GESTURES)[number];

/** What the stick is working: feet, a helm whose throttle springs back, or anything else. */
export type Job = 'walk' | 'helm' | 'other';

/** A swipe is a full push for this long: a pace, a quarter of a latched throttle, or one line of a menu. */
const PUSH_SECONDS = 0.25;
/** A boat needs longer to answer its helm, and further swipes add to it. */
const STEER_SECONDS = 0.4;
const THROTTLE_STEP = 0.25;
/** A second swipe forward within this time walks on. */
const SECOND_SWIPE_SECONDS = 0.8;

/** Makes a stick of a thumb's swipes, which cannot be held. */
export class Thumb implements Axes {
  forward = 0;
  right = 0;
  /** At a helm, swipes move a lever that stays put. */
  throttle = 0;
  #job: Job = 'other';
  #swipe: Gesture | undefined;
  #secondsLeft = 0;
  #sinceSwipe = Infinity;
  /** Between two flicks, the stick has to be seen at the centre. */
  #needsCentre = false;

  /** Returns whether the gesture is a press of the mode button. */
  hear(gesture: Gesture): boolean {
    const isAgain = gesture === this.#swipe;
    const isWalkingOn = this.#secondsLeft === Infinity;
    const isSideways = gesture === 'left' || gesture === 'right';
    if (isWalkingOn || gesture === 'tap') {
      this.stop();
      return !isWalkingOn;
    }
    if (this.#job !== 'helm') {
      const walksOn = this.#job === 'walk' && gesture === 'forward' && this.#sinceSwipe < SECOND_SWIPE_SECONDS;
      this.#needsCentre = this.#job === 'other' && !!(this.forward || this.right);
      this.#secondsLeft = isAgain && walksOn ? Infinity : PUSH_SECONDS;
    } else if (isSideways) {
      this.#secondsLeft = STEER_SECONDS + (isAgain ? this.#secondsLeft : 0);
    } else {
      this.throttle = clamp(this.throttle + (gesture === 'forward' ? THROTTLE_STEP : -THROTTLE_STEP), -1, 1);
      return false;
    }
    this.#swipe = gesture;
    this.#sinceSwipe = 0;
    return false;
  }

  /** A change of job ends whatever was going on. */
  setJob(job: Job): void {
    if (job !== this.#job) this.stop();
    this.#job = job;
  }

  advance(seconds: number): void {
    const swipe = this.#secondsLeft > 1e-6 && !this.#needsCentre ? this.#swipe : undefined;
    this.forward = swipe === 'forward' ? 1 : swipe === 'back' ? -1 : 0;
    this.right = swipe === 'right' ? 1 : swipe === 'left' ? -1 : 0;
    if (swipe) this.#secondsLeft = Math.max(this.#secondsLeft - seconds, 0);
    this.#sinceSwipe += seconds;
    this.#needsCentre = false;
  }

  stop(): void {
    this.#swipe = undefined;
    this.forward = this.right = this.throttle = this.#secondsLeft = 0;
  }
}
