import type { Scope } from '../core/scope';
import { BetweenFrames, type Sample } from '../input/between-frames';
import { Devices } from '../input/devices';
import { maskOf, PRIMARY } from '../input/hand';
import type { Axes, InputSum } from '../input/input-sum';
import { keyName } from '../input/key-names';
import { Keyboard, type Keys, RANK } from '../input/keyboard';
import { StickReader } from '../input/stick';
import { isShown, TouchStick, type TouchUser } from '../input/touch-stick';
import { isInHeadset } from '../aframe/webxr';
import { clamp } from '../core/math/scalar';
import { say } from '../core/strings';
import type { NavigatorOptions } from './options';

const FORWARD = ['KeyW', 'ArrowUp'];
const BACK = ['KeyS', 'ArrowDown'];
const LEFT = ['KeyA', 'ArrowLeft'];
const RIGHT = ['KeyD', 'ArrowRight'];
const STICK_KEYS = [...FORWARD, ...BACK, ...LEFT, ...RIGHT];
const RESCUE_SECONDS = 2;

export type InputKind = 'buttons' | 'pinch' | 'touch' | 'keys';

/** What the stick and the mode button work. */
export interface Controlled {
  nextMode(): void;
  /** Acts on `reader.stick` for so much of the frame. */
  useStick(seconds: number): void;
}

/** Turns every device into a navigator's one stick and one button. */
export class Controls {
  readonly devices: Devices;
  readonly reader = new StickReader();
  /** False while the navigator's camera is not the one in use. */
  isLive = false;
  /** In the settings, both hands work and the dead zone is moderate, so that no choice made there can lock anyone out. */
  isInSettings = false;
  /** Presses of the mode button that are still to be acted on. */
  modePresses = 0;
  /** True in the frame in which a visitor asks for the settings with a hand or button that they have switched off. */
  needsRescue = false;
  /** Whether touch controls are shown on this device. */
  usesTouch = false;
  #options!: NavigatorOptions;
  #modeMask = 0;
  #rescueHold = 0;
  readonly #between = new BetweenFrames();
  /** The sample that is being played back, if one is. */
  #sample: Sample | null = null;
  readonly #keys: Keys;
  readonly #touch: TouchStick;
  readonly #touchUser: TouchUser;

  constructor(
    readonly scope: Scope,
    readonly scripted: InputSum,
  ) {
    this.devices = new Devices(scope);
    this.#keys = scope.use(Keyboard).join(scope, {
      rank: RANK.navigator,
      scope: () => this.#options.keyScope,
      wants: (code) => this.isLive && (STICK_KEYS.includes(code) || this.#options.modeKeys.includes(code)),
      press: (code) => this.#onKey(code),
      released: () => this.#between.clear(),
    });
    this.#touch = scope.use(TouchStick);
    this.#touchUser = this.#touch.join(scope, {
      rank: RANK.navigator,
      wantsTouch: false,
      look: null,
      pass: (position) => this.#between.touch(this.#readKeys(), position, this.modePresses),
    });
  }

  /** The active hand's buttons that are held, apart from the mode button. */
  get spareButtons(): number {
    const hand = this.devices.active;
    const held = hand.down | hand.pressed;
    return held && held & ~hand.resolve(this.#modeMask);
  }

  get hasTouchStick(): boolean {
    return this.#touch.owner === this.#touchUser;
  }

  get inputKind(): InputKind {
    if (this.devices.active.layout?.sticks.length) return 'buttons';
    return isInHeadset(this.scope.scene) ? 'pinch' : this.hasTouchStick ? 'touch' : 'keys';
  }

  configure(options: NavigatorOptions): void {
    this.#options = options;
    this.#modeMask = maskOf(options.modeButton);
    this.devices.allowsPinch = options.pinch;
    this.usesTouch = isShown(options.touch);
    this.#touchUser.look = { color: '#5ff2d0', size: 100, restOpacity: 0.4, zone: 'bottom', show: options.touch };
  }

  /** Reads the devices and the mode button. */
  poll(seconds: number): void {
    const { devices } = this;
    const { hand, deadZone } = this.#options;
    this.#touchUser.wantsTouch = this.isLive && this.usesTouch;
    devices.only = this.isInSettings ? 'auto' : hand;
    devices.deadZone = this.reader.deadZone = this.isInSettings ? clamp(deadZone, 0.3, 0.4) : deadZone;
    if (!this.isLive) return;
    devices.poll(seconds);
    const { active, ignored } = devices;
    this.modePresses += devices.countPresses(this.#modeMask);

    // On a wand the primary button is the touchpad's click, and people walk with it pressed.
    const isAsking =
      ignored || (this.spareButtons & PRIMARY && Math.abs(active.forward) + Math.abs(active.right) < 0.5);
    this.#rescueHold = isAsking ? this.#rescueHold + seconds : 0;
    this.needsRescue = this.#rescueHold > RESCUE_SECONDS || !!ignored?.pinch.isDoubled;
  }

  /** Acts on this frame's input. A slow frame may hold several taps, and each then has its own turn, in order. */
  play(controlled: Controlled, seconds: number): void {
    const between = this.#between;
    let endsWithKey = false;
    if (between.samples.length) {
      endsWithKey = between.endsWithKey(this.modePresses);
      seconds /= between.countLasting() + (endsWithKey ? 0 : 1);
      this.#playSamples(controlled, seconds);
    }
    for (; this.modePresses > 0; this.modePresses--) controlled.nextMode();
    if (!endsWithKey) controlled.useStick(seconds);
    this.#keys.endFrame();
  }

  readStick(): void {
    this.#gather();
    this.reader.read();
  }

  awaitCentre(): void {
    // Taps that were meant for a mode that a script has ended must not act in the next.
    if (!this.#sample) this.#between.clear();
    this.#gather();
    this.reader.awaitCentre();
  }

  #playSamples(controlled: Controlled, seconds: number): void {
    let presses = 0;
    for (const sample of this.#between.samples) {
      this.#sample = sample;
      for (; presses < sample.modePresses; presses++, this.modePresses--) controlled.nextMode();
      this.#gather();
      if (sample.isPush) controlled.useStick(sample.lasts ? seconds : 0);
      else this.reader.settle();
    }
    this.#sample = null;
    this.#between.clear();
  }

  #onKey(code: string): void {
    if (this.#options.modeKeys.includes(code)) this.modePresses++;
    else this.#between.pressKey(this.#readKeys(code), this.#readKeys(), this.modePresses);
  }

  #readKeys(without?: string): Axes {
    return {
      forward: this.#isHeld(FORWARD, without) - this.#isHeld(BACK, without),
      right: this.#isHeld(RIGHT, without) - this.#isHeld(LEFT, without),
    };
  }

  #isHeld(codes: string[], without?: string): number {
    const { held } = this.#keys;
    if (held.size) for (const code of codes) if (code !== without && held.has(code)) return 1;
    return 0;
  }

  #gather(): void {
    const { analogue, exact } = this.reader;
    const sample = this.#sample;
    const touch = this.#touch;
    const source = sample?.touch ?? (this.hasTouchStick && touch.pointerId !== null ? touch : this.devices.active);
    analogue.forward = this.isLive ? source.forward : 0;
    analogue.right = this.isLive ? source.right : 0;
    exact.forward = (sample?.keys.forward ?? this.#isHeld(FORWARD) - this.#isHeld(BACK)) + this.scripted.forward;
    exact.right = (sample?.keys.right ?? this.#isHeld(RIGHT) - this.#isHeld(LEFT)) + this.scripted.right;
  }

  /** How to change the mode on the device in use, in its own words. Empty if there is no way. */
  describeModeButton(): string {
    const hand = this.devices.active;
    const { scene } = this.scope;
    const [key] = this.#options.modeKeys;
    if (hand.layout) {
      const mask = hand.resolve(this.#modeMask);
      const name = hand.layout.names.find((_, bit) => mask & (1 << bit));
      const isTwice = !hand.layout.sticks.length && mask === PRIMARY;
      if (!name || (isTwice && !this.#options.pinch)) return '';
      return say(isTwice ? 'hintPressTwice' : 'hintPress', { button: say(name) });
    }
    if (isInHeadset(scene)) return this.#options.pinch ? say('hintPinch') : '';
    // With no DOM overlay, a phone in AR shows none of the page.
    if (scene.xrSession && !scene.xrSession.domOverlayState) return '';
    if (this.usesTouch) return this.hasTouchStick ? say('hintTap') : '';
    return key ? say('hintPress', { button: keyName(key) }) : '';
  }
}
