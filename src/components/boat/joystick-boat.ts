import { choice, color, number, share } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { BoatControls, isUnderCommand } from '../../boat/controls/boat-controls';
import { ThrottleStick } from '../../boat/controls/throttle-stick';
import { translateOrOmit, translate } from '../../boat/strings';
import { Readout } from '../../boat/view/readout';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { RANK } from '../../input/keyboard';
import { TapControls } from '../../input/tap-controls';
import { TouchSource } from '../../input/touch-source';
import { isShown, type Look, whenShown } from '../../input/touch-stick';
import { button, icon, onHold, show, withStrings } from '../../ui/dom';
import { type Advice, ADVICE_RANK, Guide } from '../../ui/guide';
import { ICONS } from '../../ui/icons';
import { isPageHidden, Overlay } from '../../ui/overlay';
import { type Boat, BOATS } from '../../world/boats';
import { HELM_NOTES } from '../../world/in-use';
import { componentOn } from '../lookup';

const attributes = {
  /** The stick's colour. */
  color: color('red'),
  /** The stick's diameter. */
  size: number(100, 'px', 20),
  /** The opacity of the ring that shows where to touch. */
  restOpacity: share(0.4),
  /** Share of the stick's travel that does nothing. */
  deadZone: number(0.1, '', 0, 0.9),
  /** When to show the controls. `auto` means on touch devices. */
  show: whenShown(),
  /** The half of the scene in which a touch makes the stick appear. */
  zone: choice('bottom', 'left', 'right', 'all'),
  /** `buttons` replaces the stick with Faster, Slower, Left and Right, which need only taps. */
  layout: choice('stick', 'buttons'),
};

/** Sails a boat by touch, with a stick that appears under the finger and a horn button. */
export class JoystickBoat extends Component<typeof attributes> {
  static attributes = attributes;
  static dependencies = ['boat-physics', 'boat-horn'];
  static before = ['boat-helm', 'boat-physics'];
  #touch!: TouchSource;
  #stick!: ThrottleStick;
  /** Kept while it is disabled, when it would otherwise be left with a stale input. */
  #boat: Boat | undefined;
  #taps!: TapControls;
  #horn!: HTMLElement;
  #overlay!: HTMLElement;
  /** The look that the layout was last told of. */
  #laidOut: Look | null = null;
  #readout!: Readout;
  #advice!: Advice;
  #howToSail = '';
  #hasSailed = false;
  #isShown = false;

  /** @internal */
  override start(scope: Scope): void {
    const { dock, buttons, root } = scope.use(Overlay);
    this.#overlay = root;
    const controls = scope.use(BoatControls, this.el);
    this.#touch = new TouchSource(scope, RANK.boat);
    this.#stick = controls.add(scope, new ThrottleStick(this.#touch));
    this.#readout = scope.use(Readout);
    this.#taps = new TapControls(scope);
    this.#horn = scope.append(buttons, button('sh-horn'));
    scope.append(dock, this.#taps.row).hidden = this.#horn.hidden = true;
    this.#advice = scope.use(Guide).join(scope, ADVICE_RANK.boatTouch);
    withStrings(scope, () => {
      this.#horn.replaceChildren(icon(ICONS.horn), translate('horn'));
      this.#howToSail = translateOrOmit('guideSail', { stick: translateOrOmit('useRing') });
    });
    const hornButton = controls.add(scope, { horn: false as boolean });
    onHold(scope, this.#horn, (isHeld) => {
      hornButton.horn = isHeld;
      controls.apply();
    });
    scope.everyFrame(PHASE.input, (seconds) => this.#update(seconds));
    scope.listen(scope.scene, 'safe-place-enter', () => (this.#taps.throttle = 0));
    scope.onClose(() => {
      this.#makeRoomForRing(null);
      this.#boat?.setInput('tap-buttons', 0, 0);
    });
  }

  /** @internal */
  override configure(): void {
    this.#isShown = isShown(this.data.show);
    this.#stick.deadZone = this.data.deadZone;
    this.#touch.look = this.data.layout === 'stick' ? { ...this.data } : null;
  }

  #update(seconds: number): void {
    const { el } = this;
    const touch = this.#touch;
    const taps = this.#taps;
    const physics = BOATS.on(el);
    this.#boat = physics ?? this.#boat;
    touch.wantsTouch = this.#isShown && this.isPlaying && isUnderCommand(el);
    const isOnScreen = touch.wantsTouch && touch.hasStick;
    const hasButtons = this.#isShown && this.data.layout === 'buttons';
    this.#makeRoomForRing(isOnScreen ? touch.look : null);
    show(this.#horn, isOnScreen);
    show(taps.row, isOnScreen && hasButtons);

    this.#hasSailed ||= this.#stick.forward !== 0;
    this.#advice.text = !isOnScreen ? null : hasButtons || this.#hasSailed ? '' : this.#howToSail;
    // The buttons are a latch of their own, so they bypass the helm's. In VR they could not be reached to stop the boat.
    const helm = componentOn(el, 'boat-helm');
    if (!hasButtons || helm?.isCrewed === false || isPageHidden(el.sceneEl)) taps.throttle = 0;
    physics?.setInput('tap-buttons', taps.throttle, taps.steer);
    taps.advance(seconds);
    if (physics && hasButtons && !helm) this.#readout.update(physics, seconds, HELM_NOTES.get(this.el));
  }

  #makeRoomForRing(look: Look | null): void {
    if (look === this.#laidOut) return;
    this.#laidOut = look;
    this.#overlay.dataset.zone = look?.zone ?? '';
    this.#overlay.style.setProperty('--sh-ring-size', look && `${look.size}px`);
  }
}

declare module '../lookup' {
  interface Components {
    'joystick-boat': JoystickBoat;
  }
}
