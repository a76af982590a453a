import { BUTTONS, type Hand, PRIMARY } from '../../input/hand';
import { REPEAT_SECONDS, Repeats } from './repeats';
import { SteadyStick } from './steady-stick';

/** At full strength, fingers that part for less than this have not pinched twice. */
const PINCH_BOUNCE_SECONDS = 0.1;
const PINCH = -1;

/** Takes the tremor out of one hand's stick and buttons. */
export class SteadyHand {
  readonly #stick = new SteadyStick();
  readonly #repeats = new Repeats<number>();

  amendStick(hand: Hand, seconds: number, strength: number, centre: number): void {
    ({ forward: hand.forward, right: hand.right } = this.#stick.follow(hand, seconds, strength, centre));
  }

  amendPresses(hand: Hand, now: number, strength: number): void {
    const repeats = this.#repeats;
    if (hand.pinch.isDoubled && repeats.isRepeat(PINCH, now, PINCH_BOUNCE_SECONDS * strength)) hand.pressed &= ~PRIMARY;
    if (hand.pinch.isStick) repeats.touch(PINCH, now);
    for (let bit = 0; bit < BUTTONS.length; bit++) {
      if (!((hand.down | hand.pressed) & (1 << bit))) continue;
      const counts = repeats.take(bit, now, REPEAT_SECONDS * strength);
      // A slow frame may hold several presses, of which only the first counts.
      if (counts && hand.pressed & (1 << bit)) hand.press(bit, 1);
      else hand.pressed &= ~(1 << bit);
    }
  }
}
