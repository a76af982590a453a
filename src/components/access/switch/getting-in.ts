import { Buttons } from '../../../access/switch/buttons';
import { CueNotice } from '../../../access/switch/cue-notice';
import { type Cue, Entrance, knocksFor } from '../../../access/switch/entrance';
import { isOnScene, nameOfPointer, RestingPointer } from '../../../access/switch/pointer';
import { type SWITCH_STRINGS, translate } from '../../../access/switch/strings';
import { PHASE } from '../../../core/clock';
import { Scope } from '../../../core/scope';
import { BOARDS } from '../../../input/boards';
import { rootOf } from '../../../ui/dom';
import { Overlay } from '../../../ui/overlay';
import { Sounds } from '../../../ui/sounds';
import { componentOn } from '../../lookup';
import type { Access } from '../access';
import { closePanels } from '../board/panel-actions';
import { switchKeysOf } from './presses';

type Word = keyof typeof SWITCH_STRINGS;

const WORDS: Partial<Record<Cue, [title: Word, detail: Word]>> = {
  invite: ['switchTitle', 'switchInvite'],
  wait: ['switchWait', 'switchWaitDetail'],
  now: ['switchNow', 'switchNowDetail'],
  again: ['switchAgain', 'switchWaitDetail'],
  declined: ['switchDeclined', 'switchDeclinedDetail'],
};
const BOUNCE_SECONDS = 0.06;
/** A press that travels farther is a drag. A finger that is unsteady may slide a little. */
const DRAG_PIXELS = 30;
/** The names of a pointer's press, and of a trigger's or a pinch's. */
const TAP = /^(pointer|left|right|none) 0$/;
const NOW_HERTZ = 1047;

/** Listens for a visitor who has only one switch, and lets them turn scanning on. Their presses do their usual jobs too. */
export class GettingIn {
  readonly #entrance = new Entrance((cue) => this.#show(cue));
  readonly #overlay: Overlay;
  #notice: CueNotice | undefined;
  #sounds: Sounds | undefined;
  /** Open while the offer lasts, so that there is nothing to do in other frames. */
  #offer: Scope | undefined;
  #pressedAt = -Infinity;
  /** Someone who has walked, sailed, dragged or aimed has more than a switch. It may be a carer, so the way in is only longer. */
  #hasMore = false;

  constructor(
    readonly scope: Scope,
    readonly access: Access,
  ) {
    const { root } = (this.#overlay = scope.use(Overlay));
    const pointer = new RestingPointer(scope);
    let start: PointerEvent | undefined;
    new Buttons(scope, {
      press: (name) => this.#press(name),
      push: () => this.#interrupt(),
      release: () => this.#isPinchDragged && this.#interrupt(),
    });
    scope.listen(window, 'keydown', (event: KeyboardEvent) => this.#onKey(event), true);
    const onDown = (event: PointerEvent) => {
      start = event;
      const isOnControl = root.contains(event.composedPath()[0] as Node) && !pointer.isAimed(event);
      // With taps, a press on the scene or on a button is an everyday thing.
      const isUsual = isOnControl || access.options.inputStyle === 'taps';
      this.#hasMore ||= pointer.isInHand(event);
      if (isOnControl || isOnScene(scope, root, event))
        this.#press(nameOfPointer(event), isUsual, pointer.isAimed(event));
      else this.#entrance.interrupt();
    };
    const onUp = ({ clientX, clientY }: PointerEvent) =>
      start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > DRAG_PIXELS && this.#interrupt();
    scope.listen(window, 'pointerdown', onDown, true);
    scope.listen(window, 'pointerup', onUp, true);
    scope.onClose(() => this.#offer?.close());
  }

  #onKey(event: KeyboardEvent): void {
    const { scene } = this.scope;
    const focused = rootOf(scene).activeElement;
    const isForScene = focused === scene.canvas || (focused === document.body && !this.#isBeside);
    if (event.repeat) return;
    if (!switchKeysOf(this.access).includes(event.code)) this.#interrupt();
    else if (isForScene) this.#press(event.code);
    else this.#entrance.interrupt();
  }

  /** An embedded scene hears keys only when it is attended to. Otherwise Space is scrolling the page. */
  get #isBeside(): boolean {
    const { scene } = this.scope;
    const keyScope = this.access.navigator?.options.keyScope ?? 'auto';
    const needsAttention = keyScope === 'auto' && scene.hasAttribute('embedded') && !scene.is('vr-mode');
    return keyScope === 'focus' || (needsAttention && !scene.matches(':hover'));
  }

  /** A pinch that is dragged is a stick. */
  get #isPinchDragged(): boolean {
    const { navigator, el } = this.access;
    const hands = navigator?.controls.hands ?? componentOn(el, 'boat-helm')?.direct?.hands;
    return !!hands && Math.hypot(hands.forward, hands.right) > 0.5;
  }

  #press(name: string, isUsual = false, mayBeAimed = true): void {
    const { access, scope } = this;
    const now = performance.now() / 1000;
    const isBounce = now - this.#pressedAt < BOUNCE_SECONDS;
    this.#pressedAt = now;
    if (isBounce || !access.menu || !access.isLive || !scope.el.isPlaying) return;
    // Taps come at uneven times, and would pass the offer by chance. Whoever aims them, or chose them, needs no switch.
    const isTap =
      mayBeAimed && TAP.test(name) && (BOARDS.on(access.el)?.highlighted || access.choices.inputStyle === 'taps');
    if (isTap) return this.#interrupt();
    const { navigator, choices } = access;
    const modes = navigator?.options.modes.filter((mode) => navigator.isAvailable(mode)).length ?? 0;
    // It took more than a switch to choose guidance, and whoever listens goes round the modes to hear them.
    const hasMore = this.#hasMore || (choices.guidance ?? 'off') !== 'off';
    this.#entrance.press(name, now, knocksFor(modes, hasMore, isUsual));
  }

  #interrupt(): void {
    this.#hasMore = true;
    this.#entrance.interrupt();
  }

  #show(cue: Cue): void {
    const { scope, access } = this;
    const words = WORDS[cue];
    this.#followOffer();
    if (cue === 'accepted') return this.#accept();
    if (!words) return this.#notice?.hide();
    const title = translate(words[0]);
    const { pressesLeft, needed } = this.#entrance;
    const detail = translate(words[1], { count: cue === 'invite' ? pressesLeft : needed });
    (this.#notice ??= new CueNotice(scope)).show(title, detail, cue === 'now');
    this.#overlay.announce(`${title} ${detail}`, 'switch');
    if (cue === 'now') (this.#sounds ??= scope.use(Sounds)).beep(NOW_HERTZ, access.navigator?.options.volume ?? 0.5);
  }

  /** At the end of the frame, by when the last press has done its usual job. The presses have left some mode or menu open. */
  #accept(): void {
    const { access } = this;
    this.#offer = new Scope(this.scope.el);
    this.#offer.everyFrame(PHASE.feedback, () => {
      const { navigator } = access;
      const first = navigator?.options.modes.find((name) => navigator.isAvailable(name));
      if (first) navigator?.setMode(first);
      closePanels(access);
      access.save({ inputStyle: 'switch', scanStyle: undefined });
    });
  }

  #followOffer(): void {
    if (this.#entrance.isOffering === !!this.#offer) return;
    this.#offer?.close();
    this.#offer = this.#entrance.isOffering ? new Scope(this.scope.el) : undefined;
    this.#offer?.everyFrame(PHASE.input, (seconds) => this.#entrance.update(seconds));
  }
}
