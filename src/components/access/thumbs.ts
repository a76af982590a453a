import { hasThumbGestures, ThumbReader } from '../../access/thumb/thumb-reader';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Scope } from '../../core/scope';
import type { PolledHands } from '../../input/aids';
import type { Hand } from '../../input/hand';
import { type Boat, BOATS, HELMS } from '../../world/boats';
import { componentOn } from '../lookup';
import type { Access } from './access';

const SOURCE = 'singlehanded:thumb';

/** Gives each Quest hand its thumb gestures, and holds the throttle that they set. */
export class Thumbs {
  readonly #readers = new WeakMap<Hand, ThumbReader>();
  /** While a throttle is held: its boat, and what a thumb has asked of it since the last frame. */
  #held: { scope: Scope; boat: Boat; throttle: number } | undefined;

  constructor(readonly scope: Scope) {
    scope.onClose(() => this.#held?.scope.close());
  }

  amend(hands: PolledHands, hand: Hand, access: Access | undefined, seconds: number): void {
    if (!hasThumbGestures(hand) || !hands.allowsPinch) return void this.#readers.delete(hand);
    const reader = this.#readers.get(hand) ?? new ThumbReader();
    this.#readers.set(hand, reader);
    const navigator = access?.navigator;
    const boat = hands.isShutOut(hand) ? undefined : BOATS.on(this.#findHelm(hands, access));
    const { thumb } = reader;
    // The throttle has been cut while this hand was not heard, as in a menu.
    if (!this.#held) thumb.throttle = 0;
    const throttleBefore = thumb.throttle;
    reader.amend(hand, boat ? 'helm' : navigator?.mode === 'locomotion' ? 'walk' : 'other', seconds);
    // Another hand or controller has taken over.
    for (const other of hands.all) if (other !== hand && other.forward ** 2 + other.right ** 2 > 0.25) thumb.stop();
    if (thumb.throttle !== throttleBefore) navigator?.stopTravel();
    if (boat && thumb.throttle) this.#hold(boat).throttle = thumb.throttle;
  }

  /** The boat that these hands steer, unless it has a lever of its own, which a push moves. */
  #findHelm(hands: PolledHands, access: Access | undefined): Entity | undefined {
    const navigator = access?.navigator;
    for (const { el } of HELMS.all(this.scope.scene)) {
      const helm = componentOn(el, 'boat-helm');
      const isTheirs = navigator
        ? navigator.helm === helm && helm.isTaken && navigator.controls.hands === hands
        : helm?.direct?.hands === hands;
      const chosen = componentOn(navigator?.el, 'navigator-settings')?.choices.throttleStyle;
      if (isTheirs) return (chosen ?? helm?.data.throttleStyle) === 'latch' ? undefined : el;
    }
    return undefined;
  }

  /** It lasts only while it is asked for in every frame, so a hand that is lost, paused or muted cuts it. */
  #hold(boat: Boat): { throttle: number } {
    if (this.#held) return this.#held;
    const scope = new Scope(this.scope.el);
    const held = (this.#held = { scope, boat, throttle: 0 });
    scope.onClose(() => {
      this.#held = undefined;
      boat.setInput(SOURCE, 0, 0);
    });
    scope.everyFrame(PHASE.feedback, () => {
      if (!held.throttle) return scope.close();
      boat.setInput(SOURCE, held.throttle, 0);
      held.throttle = 0;
    });
    return held;
  }
}
