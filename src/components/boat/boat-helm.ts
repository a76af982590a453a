import { choice, choices } from '../../aframe/attributes';
import { Component, componentOn } from '../../aframe/component';
import { Scope } from '../../core/scope';
import { command } from '../../boat/command';
import { Lever } from '../../boat/lever';
import { Readout } from '../../boat/view/readout';
import { Devices } from '../../input/devices';
import { BUTTONS, maskOf } from '../../input/hand';
import { type Axes, InputSum } from '../../input/input-sum';
import { applyDeadZone, throttleOf } from '../../input/stick';
import { clamp } from '../../core/math/scalar';
import type { OneHandedNavigator } from '../navigator/one-handed-navigator';

const attributes = {
  /** The buttons that sound the horn at the helm, unless they are the mode button. */
  hornButton: choices(BUTTONS, 'secondary', 'trigger'),
  /** With `latch`, the stick moves a lever that stays put, with a detent at zero. Leaving the boat cuts the throttle. */
  throttleStyle: choice('hold', 'latch'),
};

/** On a boat. Gives a navigator that is aboard the `helm` mode. With no navigator, a controller's or gamepad's stick steers directly. */
export class BoatHelm extends Component<typeof attributes> {
  static attributes = attributes;
  static dependencies = ['boat-physics', 'boat-horn'];
  static before = ['boat-physics'];
  /** @internal The visitor's input, from every device. */
  readonly inputs = new InputSum();
  readonly #lever = new Lever();
  readonly #stick: Axes = { forward: 0, right: 0 };
  #readout!: Readout;
  #direct: { scope: Scope; devices: Devices } | undefined;
  #hornMask = 0;
  #heldButtons = 0;
  #isHornHeld = false;

  /** Whether a navigator is at this helm, or the scene has none. */
  get isTaken(): boolean {
    const visitor = this.#findVisitor();
    return visitor ? visitor.mode === 'helm' : !this.scope?.stage.navigators.length;
  }

  /** Whether a navigator is aboard, or the scene has none. */
  get isCrewed(): boolean {
    return !!this.#findVisitor() || !this.scope?.stage.navigators.length;
  }

  /** From a mode's tick: uses the navigator's stick as throttle and steering, and its spare buttons for the horn, for one frame. */
  steerFrom(navigator: OneHandedNavigator, stick: Readonly<Axes>): void {
    this.#stick.forward = stick.forward;
    this.#stick.right = stick.right;
    this.#heldButtons = navigator.controls.spareButtons;
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#readout = scope.use(Readout);
    scope.onClose(() => {
      this.#releaseDevices();
      this.#lever.position = 0;
      this.#holdHorn(false);
      command(this.el, 'boat-helm', 0, 0);
    });
  }

  /** @internal */
  override configure(): void {
    this.#hornMask = maskOf(this.data.hornButton);
  }

  /** @internal */
  override step(seconds: number): void {
    const physics = componentOn(this.el, 'boat-physics');
    const visitor = this.#findVisitor();
    const stick = this.#stick;
    this.#steerDirectly(seconds);
    const forward = clamp(throttleOf(stick) + this.inputs.forward, -1, 1);
    const style = componentOn(visitor?.el, 'navigator-settings')?.choices.throttleStyle ?? this.data.throttleStyle;
    if (style === 'latch' && this.isCrewed) this.#lever.move(forward, seconds);
    else this.#lever.position = 0;
    physics?.setInput('boat-helm', style === 'latch' ? this.#lever.position : forward, stick.right + this.inputs.right);
    this.#holdHorn(!!(this.#heldButtons & this.#hornMask));
    if (physics && (this.isTaken || this.#lever.position)) this.#readout.update(physics, seconds);
    stick.forward = stick.right = this.#heldButtons = 0;
  }

  #findVisitor(): OneHandedNavigator | undefined {
    if (this.scope) for (const navigator of this.scope.stage.navigators) if (navigator.helm === this) return navigator;
    return undefined;
  }

  #steerDirectly(seconds: number): void {
    if (this.scope?.stage.navigators.length) return this.#releaseDevices();
    if (!this.#direct) {
      const scope = new Scope(this.el);
      this.#direct = { scope, devices: new Devices(scope) };
      this.#direct.devices.allowsPinch = true;
    }
    const { devices } = this.#direct;
    devices.poll(seconds);
    applyDeadZone(devices.active, devices.deadZone, this.#stick);
    this.#heldButtons = devices.active.down | devices.active.pressed;
  }

  #releaseDevices(): void {
    this.#direct?.scope.close();
    this.#direct = undefined;
  }

  #holdHorn(isHeld: boolean): void {
    if (isHeld !== this.#isHornHeld) componentOn(this.el, 'boat-horn')?.hold('boat-helm', isHeld);
    this.#isHornHeld = isHeld;
  }
}

declare module '../../aframe/component' {
  interface Components {
    'boat-helm': BoatHelm;
  }
}
