import { clamp } from '../core/math/scalar';
import type { Scope } from '../core/scope';
import { button, element, onHold, withStrings } from '../ui/dom';
import { translate } from './strings';

const THROTTLE_STEP = 0.25;
/** A tap steers for this long. Holding the button steers on. */
const NUDGE_SECONDS = 0.4;

/** Four buttons that sail a boat with no dragging and no holding. */
export class TapControls {
  throttle = 0;
  steer = 0;
  readonly row: HTMLElement;
  #isSteerHeld = false;
  #nudgeLeft = 0;

  constructor(scope: Scope) {
    const shift = (steps: number) => () => (this.throttle = clamp(this.throttle + steps * THROTTLE_STEP, -1, 1));
    const buttons = {
      left: button(''),
      slower: button('', shift(-1)),
      faster: button('', shift(1)),
      right: button(''),
    };
    this.row = element('div', 'sh-row', ...Object.values(buttons));
    withStrings(scope, () => {
      for (const name of Object.keys(buttons) as (keyof typeof buttons)[]) buttons[name].textContent = translate(name);
    });
    for (const side of [-1, 1]) {
      onHold(scope, side < 0 ? buttons.left : buttons.right, (isHeld) => {
        this.#isSteerHeld = isHeld;
        if (!isHeld) return;
        this.#nudgeLeft = NUDGE_SECONDS + (side === this.steer ? Math.max(this.#nudgeLeft, 0) : 0);
        this.steer = side;
      });
    }
  }

  advance(seconds: number): void {
    this.#nudgeLeft -= seconds;
    if (this.#nudgeLeft <= 0 && !this.#isSteerHeld) this.steer = 0;
  }
}
