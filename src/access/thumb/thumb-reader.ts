import type { Hand } from '../../input/hand';
import { FIRST_GESTURE_BUTTON, GESTURES, type Job, Thumb } from './thumb';

export function hasThumbGestures({ source, layout, gamepad }: Hand): boolean {
  return !layout && !!gamepad?.buttons[FIRST_GESTURE_BUTTON] && !!source?.profiles.includes('oculus-hand');
}

/** Reads a Quest hand's thumb gestures into its stick and its mode button. */
export class ThumbReader {
  readonly thumb = new Thumb();
  /** As bits. What a hand is already doing when it appears does not count. */
  #down = -1;

  amend(hand: Hand, job: Job, seconds: number): void {
    const { thumb } = this;
    const wasDown = this.#down;
    this.#down = 0;
    thumb.setJob(job);
    for (let index = 0; index < GESTURES.length; index++) {
      if (!hand.gamepad?.buttons[FIRST_GESTURE_BUTTON + index]?.pressed) continue;
      this.#down |= 1 << index;
      if (!(wasDown & (1 << index)) && !hand.pinch.isStick && thumb.hear(GESTURES[index])) hand.press(0, 1);
    }
    // A pinch takes over, and so stops what the thumb had set going.
    if (hand.pinch.isStick) return thumb.stop();
    thumb.advance(seconds);
    hand.forward = thumb.forward;
    hand.right = thumb.right;
  }
}
