import { isInHeadset } from '../aframe/webxr';
import { clamp } from '../core/math/scalar';
import type { Scope } from '../core/scope';
import { areButtonsTaken } from '../input/boards';
import { maskOf, PRIMARY } from '../input/hand';
import { Hands } from '../input/hands';
import type { InputSource } from '../input/intent';
import { keyName } from '../input/key-names';
import { KeySource } from '../input/key-source';
import { RANK } from '../input/keyboard';
import { hearRegisteredSources } from '../input/registered-sources';
import { InputRouter } from '../input/router';
import { TouchSource } from '../input/touch-source';
import { isShown } from '../input/touch-stick';
import type { NavigatorOptions } from './options';
import { translate } from './strings';

const STICK_KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
};
const RESCUE_SECONDS = 2;

export type InputKind = 'buttons' | 'pinch' | 'touch' | 'keys';

/** A navigator's devices, set up from its options and joined in one router. */
export class Controls {
  readonly router = new InputRouter();
  readonly hands: Hands;
  /** False while the navigator's camera is not the one in use. */
  isLive = false;
  /** In a menu, both hands work and the dead zone is moderate, so that no choice made there can lock anyone out. */
  isInMenu = false;
  /** True in the frame in which a visitor asks for the menu with a hand or button that they have switched off. */
  needsRescue = false;
  /** Whether touch controls are shown on this device. */
  usesTouch = false;
  #options!: NavigatorOptions;
  #modeMask = 0;
  #rescueHold = 0;
  readonly #keys: KeySource;
  readonly #touch: TouchSource;

  constructor(
    readonly scope: Scope,
    scripted: InputSource,
  ) {
    const { router } = this;
    const { between } = router;
    const isListening = () => this.isLive;
    const keyOwner = { rank: RANK.navigator, scope: () => this.#options.keyScope, isListening, between };
    this.hands = router.add(scope, new Hands(scope));
    this.#keys = router.add(scope, new KeySource(scope, keyOwner));
    this.#touch = router.add(scope, new TouchSource(scope, RANK.navigator, between));
    router.add(scope, scripted);
    hearRegisteredSources(scope, isListening, (own, source) => router.add(own, source));
  }

  get hasTouchStick(): boolean {
    return this.#touch.hasStick;
  }

  get inputKind(): InputKind {
    if (this.hands.active.layout?.sticks.length) return 'buttons';
    return isInHeadset(this.scope.scene) ? 'pinch' : this.hasTouchStick ? 'touch' : 'keys';
  }

  configure(options: NavigatorOptions): void {
    this.#options = options;
    this.#modeMask = maskOf(options.modeButton);
    this.#assignButtons();
    this.#keys.bindings = { ...STICK_KEYS, mode: options.modeKeys, horn: [] };
    this.usesTouch = isShown(options.touch);
    this.#touch.look = { color: '#5ff2d0', size: 100, restOpacity: 0.4, zone: 'bottom', show: options.touch };
  }

  poll(seconds: number): void {
    const { hands, router, isLive } = this;
    const { hand, deadZone } = this.#options;
    this.#touch.wantsTouch = isLive && this.usesTouch;
    hands.isHeard = isLive;
    hands.only = this.isInMenu ? 'auto' : hand;
    hands.deadZone = router.reader.deadZone = this.isInMenu ? clamp(deadZone, 0.3, 0.4) : deadZone;
    const isSwitch = this.#assignButtons();
    router.poll(seconds);
    if (isSwitch) this.#rescueHold = 0;
    if (!isLive) return;

    // On a wand the primary button is the touchpad's click, and people walk with it pressed.
    const { active, ignored } = hands;
    const isAsking =
      ignored || (hands.spareButtons & PRIMARY && Math.abs(active.forward) + Math.abs(active.right) < 0.5);
    this.#rescueHold = isAsking ? this.#rescueHold + seconds : 0;
    this.needsRescue = this.#rescueHold > RESCUE_SECONDS || !!ignored?.pinch.isDoubled;
  }

  /** Returns whether they all belong to a switch. */
  #assignButtons(): boolean {
    const isSwitch = areButtonsTaken(this.scope.scene);
    this.hands.modeMask = isSwitch ? 0 : this.#modeMask;
    this.hands.allowsPinch = !isSwitch && this.#options.pinch;
    return isSwitch;
  }

  /** How to change the mode on the device in use, in its own words. Empty if there is no way. */
  describeModeButton(): string {
    const hand = this.hands.active;
    const { scene } = this.scope;
    const [key] = this.#options.modeKeys;
    if (hand.layout) {
      const mask = hand.resolve(this.hands.modeMask);
      const name = hand.layout.names.find((_, bit) => mask & (1 << bit));
      const isTwice = !hand.layout.sticks.length && mask === PRIMARY;
      if (!name || (isTwice && !this.#options.pinch)) return '';
      return translate(isTwice ? 'hintPressTwice' : 'hintPress', { button: translate(name) });
    }
    if (isInHeadset(scene)) return this.#options.pinch ? translate('hintPinch') : '';
    // With no DOM overlay, a phone in AR shows none of the page.
    if (scene.xrSession && !scene.xrSession.domOverlayState) return '';
    if (this.usesTouch) return this.hasTouchStick ? translate('hintTap') : '';
    return key ? translate('hintPress', { button: keyName(key) }) : '';
  }
}
