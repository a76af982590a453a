import { clamp } from '../../core/math/scalar';

/** From stop to full, with the stick fully pushed. */
const TRAVEL_SECONDS = 1;

/** A throttle that the stick moves and that stays put. It catches at zero until the stick has been let go. */
export class Lever {
  position = 0;
  #caughtPush = 0;

  move(push: number, seconds: number): void {
    if (push * this.#caughtPush > 0) return;
    const next = clamp(this.position + (push * seconds) / TRAVEL_SECONDS, -1, 1);
    const reachesZero = this.position !== 0 && next * this.position <= 0;
    this.#caughtPush = reachesZero ? push : 0;
    this.position = reachesZero ? 0 : next;
  }
}
