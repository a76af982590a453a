import { choice, color, number, share } from '../../aframe/attributes';
import { Component, componentOn } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { command, commandPhysics, isUnderCommand } from '../../boat/command';
import { type Advice, ADVICE_RANK, Guide } from '../../ui/guide';
import { Readout } from '../../boat/view/readout';
import type { Axes } from '../../input/input-sum';
import { RANK } from '../../input/keyboard';
import { applyDeadZone, throttleOf } from '../../input/stick';
import { TapControls } from '../../input/tap-controls';
import { isShown, type Look, TouchStick, type TouchUser, whenShown } from '../../input/touch-stick';
import { advise, say } from '../../core/strings';
import { button, icon, onHold, show, withStrings } from '../../ui/dom';
import { ICONS } from '../../ui/icons';
import { isPageHidden, Overlay } from '../../ui/overlay';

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
  readonly #user: TouchUser = { rank: RANK.boat, wantsTouch: false, look: null };
  readonly #stick: Axes = { forward: 0, right: 0 };
  #touch!: TouchStick;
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
    this.#touch = scope.use(TouchStick);
    this.#touch.join(scope, this.#user);
    this.#readout = scope.use(Readout);
    this.#taps = new TapControls(scope);
    this.#horn = scope.append(buttons, button('sh-horn'));
    scope.append(dock, this.#taps.row).hidden = this.#horn.hidden = true;
    this.#advice = scope.use(Guide).join(scope, ADVICE_RANK.boatTouch);
    withStrings(scope, () => {
      this.#horn.replaceChildren(icon(ICONS.horn), say('horn'));
      this.#howToSail = advise('guideSail', { stick: advise('useRing') });
    });
    onHold(scope, this.#horn, (isHeld) => componentOn(this.el, 'boat-horn')?.hold('joystick-boat', isHeld));
    scope.onClose(() => {
      this.#makeRoomForRing(null);
      command(this.el, 'joystick-boat', 0, 0);
      commandPhysics(this.el, 'tap-buttons', 0, 0);
    });
  }

  /** @internal */
  override configure(): void {
    this.#isShown = isShown(this.data.show);
    this.#user.look = this.data.layout === 'stick' ? { ...this.data } : null;
  }

  /** @internal */
  override step(seconds: number): void {
    const { el } = this;
    const stick = this.#stick;
    const taps = this.#taps;
    const physics = componentOn(el, 'boat-physics');
    this.#user.wantsTouch = this.#isShown && isUnderCommand(el);
    const isOnScreen = this.#user.wantsTouch && this.#touch.owner === this.#user;
    const hasButtons = this.#isShown && this.data.layout === 'buttons';
    this.#makeRoomForRing(isOnScreen ? this.#user.look : null);
    show(this.#horn, isOnScreen);
    show(taps.row, isOnScreen && hasButtons);

    applyDeadZone(this.#touch, this.data.deadZone, stick);
    command(el, 'joystick-boat', isOnScreen ? throttleOf(stick) : 0, isOnScreen ? stick.right : 0);
    this.#hasSailed ||= isOnScreen && stick.forward !== 0;
    this.#advice.text = !isOnScreen ? null : hasButtons || this.#hasSailed ? '' : this.#howToSail;
    // The buttons are a latch of their own, so they bypass the helm's. In VR they could not be reached to stop the boat.
    const helm = componentOn(el, 'boat-helm');
    if (!hasButtons || helm?.isCrewed === false || isPageHidden(el.sceneEl)) taps.throttle = 0;
    physics?.setInput('tap-buttons', taps.throttle, taps.steer);
    taps.advance(seconds);
    if (physics && hasButtons && !helm) this.#readout.update(physics, seconds);
  }

  #makeRoomForRing(look: Look | null): void {
    if (look === this.#laidOut) return;
    this.#laidOut = look;
    this.#overlay.dataset.zone = look?.zone ?? '';
    this.#overlay.style.setProperty('--sh-ring-size', look && `${look.size}px`);
  }
}

declare module '../../aframe/component' {
  interface Components {
    'joystick-boat': JoystickBoat;
  }
}
