import { PHASE } from '../../core/clock';
import { Scope } from '../../core/scope';
import { element } from '../../ui/dom';
import { adoptStyle, Overlay } from '../../ui/overlay';
import { Dwell } from './dwell';
import { DwellPad } from './dwell-pad';
import { PIXELS_PER_DEGREE, RestingPointer } from './resting-pointer';
import { translate } from './strings';

const GEAR = '.sh-open';
/** On the gear, and then on the ring. */
const REST_SECONDS = 2;
/** Someone who has clicked or typed this lately can open the settings. */
const ABLE_MILLISECONDS = 30_000;
/** The offer is withdrawn from a pointer that goes this many pixels from the gear. */
const FARTHEST = 500;
/** Whoever needs the offer has had no way to ask for steadying. */
const STEADYING = 0.5;

const STYLE =
  '.sh-head-offer{position:absolute;z-index:3;top:var(--sh-top);left:calc(var(--sh-left) + 56px);width:min(19em,100cqw - 80px);padding-inline-end:56px;pointer-events:auto;min-height:48px}' +
  // It stands where the notices are.
  '.sh-overlay:has(>.sh-head-offer) .sh-notices{visibility:hidden}';

/** On a flat screen, lets a pointer that cannot click turn on the head: by a rest on the settings' gear, and then on a ring. */
export class PointerOffer {
  #pressedAt = -Infinity;
  /** Open from when the pointer comes to the gear, so that until then no frame pays for it. */
  #watching: Scope | undefined;

  constructor(
    scope: Scope,
    readonly accept: () => void,
  ) {
    const { root } = scope.use(Overlay);
    const withdraw = () => {
      this.#pressedAt = performance.now();
      this.#watching?.close();
    };
    scope.listen(window, 'pointerdown keydown', withdraw, true);
    scope.listen(root, 'pointermove', (event: PointerEvent) => {
      const gear = (event.target as Element).closest(GEAR);
      if (!gear || this.#watching || performance.now() - this.#pressedAt < ABLE_MILLISECONDS) return;
      this.#watch((this.#watching = new Scope(scope.el)), gear, event);
    });
    scope.onClose(withdraw);
  }

  #watch(scope: Scope, gear: Element, arrival: PointerEvent): void {
    const pointer = new RestingPointer(scope);
    const dwell = new Dwell<Element>(1 / PIXELS_PER_DEGREE);
    const pad = new DwellPad(scope);
    let offer: Element | undefined;
    pointer.hear(arrival);
    scope.onClose(() => (this.#watching = undefined));
    scope.everyFrame(PHASE.feedback, (seconds) => {
      const { position } = pointer;
      const over = pointer.update(seconds, STEADYING);
      const isOn = (offer ?? gear).contains(over);
      const isFar = Math.hypot(position.x - arrival.clientX, position.y - arrival.clientY) > FARTHEST;
      // A mouse that only pauses on the gear is shown nothing.
      const isOnTarget = pad.placeOn(offer ?? (dwell.progress > 0.4 ? gear : null), position) || !offer;
      const isDone = dwell.update(isOn && isOnTarget ? (offer ?? gear) : undefined, position, seconds, REST_SECONDS);
      pad.fill(dwell.progress);
      if (offer ? isFar : !dwell.target) scope.close();
      else if (isDone && offer) this.accept();
      else if (isDone) offer = this.#show(scope);
    });
  }

  #show(scope: Scope): Element {
    const overlay = scope.use(Overlay);
    adoptStyle(scope, STYLE);
    overlay.announce(translate('offerPointer'));
    return scope.append(overlay.root, element('div', 'sh-notice sh-head-offer', translate('offerPointer')));
  }
}
