import { isInHeadset } from '../aframe/webxr';
import type { Scene } from '../core/entity';
import { type Hand, PRIMARY, TRIGGER } from '../input/hand';
import type { Hands } from '../input/hands';
import type { InputSource } from '../input/intent';
import { translate } from './strings';

/** The buttons of controllers, gamepads and bare hands that use things. It is polled after them, and before the horn is read. */
export class UseButtons implements InputSource {
  /** Whether a press that has used something is still held. */
  isHeld = false;

  constructor(
    readonly hands: Hands,
    /** With no navigator there are no modes, so a hand with no trigger uses its mode button, such as a double pinch. */
    readonly hasModes: boolean,
    readonly use: () => boolean,
  ) {}

  poll(): void {
    const { hands } = this;
    this.isHeld = false;
    for (let index = 0; index < hands.all.length; index++) {
      const hand = hands.all[index];
      const pressed = hand.pressed && hand.pressed & this.#buttonsOf(hand);
      hand.spent &= hand.down & ~pressed;
      if (pressed && hands.isHeard && !hands.isShutOut(hand) && this.use()) hand.spent |= hand.resolve(pressed);
      this.isHeld ||= !!hand.spent;
    }
  }

  /** How to use something with the hand in use, and with a key. Empty if the visitor has neither. */
  describe(scene: Scene, key: string, isInUseMode: boolean, hasUseMode: boolean): string {
    const hand = this.hands.active;
    const { layout } = hand;
    const hasStick = !!layout?.sticks.length;
    const buttons = this.#buttonsOf(hand);
    const name = layout && buttons ? translate(layout.names[buttons === TRIGGER ? 2 : 0]) : '';
    const button = name && key ? translate('promptEither', { key, button: name }) : name || key;
    if (button) return translate(name && !hasStick ? 'promptPressTwice' : 'promptPress', { button });
    if (!layout && !isInHeadset(scene)) return '';
    if (!this.hasModes) return translate('promptPinch');
    if (!hasUseMode) return '';
    return isInUseMode
      ? translate('promptForward', { stick: translate(hasStick ? 'useStick' : 'usePinch') })
      : translate('promptMode', { mode: translate('use') });
  }

  #buttonsOf(hand: Hand): number {
    if (hand.layout && hand.layout.buttons[2] >= 0) return TRIGGER & ~hand.resolve(this.hands.modeMask);
    return this.hasModes ? 0 : PRIMARY;
  }
}
