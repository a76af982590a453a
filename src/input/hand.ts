import type { Matrix4 } from 'three';
import type { Axes } from '../core/input-sum';
import { clamp } from '../core/math/scalar';
import type { Layout } from './layouts';
import { Pinch } from './pinch';

export const BUTTONS = ['primary', 'secondary', 'trigger', 'grip', 'thumbstick'] as const;
export type ButtonName = (typeof BUTTONS)[number];
export type Side = 'left' | 'right';

/** Buttons travel as bits, in the order of `BUTTONS`. */
export const PRIMARY = 1;
export const TRIGGER = 4;

export function maskOf(names: readonly ButtonName[]): number {
  return names.reduce((mask, name) => mask | (1 << BUTTONS.indexOf(name)), 0);
}

/** Whatever one hand holds, or the bare hand, as the same stick and buttons. */
export class Hand implements Axes {
  forward = 0;
  right = 0;
  /** The buttons that are held, and those that went down in this frame. */
  down = 0;
  pressed = 0;
  /** Those whose press has used something, and so sounds no horn. */
  spent = 0;
  isPresent = false;
  /** True for gaze and pinch, whose source is there only during each pinch. */
  isTransient = false;
  source: XRInputSource | null = null;
  gamepad: Gamepad | null = null;
  /** Null for a bare hand. */
  layout: Layout | null = null;
  readonly pinch = new Pinch();
  /** For a source that points with the eyes or the head: its ray, in the tracking space. */
  gaze: Matrix4 | null = null;
  /** What a controller is already doing when it appears does not count. */
  isNew = false;
  readonly side: Side;
  /** How often each button in `pressed` went down, which can be more than once in a slow frame. */
  readonly #presses = BUTTONS.map(() => 0);
  #awaitsCentre = false;

  constructor(
    readonly handedness: Side | 'none',
    readonly kind: 'xr' | 'gamepad',
  ) {
    this.side = handedness === 'left' ? 'left' : 'right';
  }

  /** The buttons asked for, with any others that are the same physical button. With none of them there, the primary. */
  resolve(mask: number): number {
    const buttons = this.layout?.buttons;
    let resolved = 0;
    for (let bit = 0; buttons && bit < buttons.length; bit++) {
      if (!(mask & (1 << bit)) || buttons[bit] < 0) continue;
      for (let twin = 0; twin < buttons.length; twin++) if (buttons[twin] === buttons[bit]) resolved |= 1 << twin;
    }
    return resolved || !mask ? resolved : buttons && mask !== PRIMARY ? this.resolve(PRIMARY) : PRIMARY;
  }

  /** How often one of these buttons was pressed in this frame. */
  countPresses(mask: number): number {
    const pressed = this.pressed && this.pressed & this.resolve(mask);
    let count = 0;
    for (let bit = 0; pressed >> bit; bit++) if (pressed & (1 << bit)) count = Math.max(count, this.#presses[bit]);
    return count;
  }

  /** Says how often the button at an index of the gamepad has been pressed, where events know better than polling. */
  setPresses(index: number, count: number): void {
    this.layout?.buttons.forEach((button, bit) => button === index && this.press(bit, count));
  }

  readGamepad(gamepad: Gamepad, { sticks, buttons, unlisted }: Layout): void {
    const { axes, buttons: states } = gamepad;
    let down = 0;
    this.pressed = 0;
    for (let bit = 0; bit < buttons.length; bit++) {
      const isDown =
        (buttons[bit] >= 0 && states[buttons[bit]]?.pressed) ||
        (unlisted && bit < unlisted.length && states[unlisted[bit]]?.pressed);
      if (!isDown) continue;
      down |= 1 << bit;
      if (!this.isNew && !(this.down & (1 << bit))) this.press(bit, 1);
    }
    this.down = down;

    let farthest = 0;
    this.forward = this.right = 0;
    for (const axis of sticks) {
      const right = axes[axis] || 0;
      const forward = -axes[axis + 1] || 0;
      if (right * right + forward * forward <= farthest) continue;
      farthest = right * right + forward * forward;
      this.right = clamp(right, -1, 1);
      this.forward = clamp(forward, -1, 1);
    }
    this.#awaitsCentre = (this.isNew || this.#awaitsCentre) && farthest > 0.1;
    if (this.#awaitsCentre) this.forward = this.right = 0;
    this.isNew = false;
  }

  readPinch(): void {
    this.forward = this.pinch.forward;
    this.right = this.pinch.right;
    if (this.pinch.doubles) this.press(0, this.pinch.doubles);
  }

  /** Lets go of the stick and the buttons. */
  rest(): void {
    this.forward = this.right = this.down = this.pressed = 0;
  }

  /** Forgets the device, which has gone. */
  release(): void {
    this.rest();
    this.source = this.gamepad = this.layout = this.gaze = null;
    this.isPresent = false;
  }

  pulse(strength: number): void {
    const { gamepad } = this;
    const done =
      gamepad?.hapticActuators?.[0]?.pulse(strength, 60) ??
      gamepad?.vibrationActuator?.playEffect('dual-rumble', { duration: 60, weakMagnitude: strength });
    done?.catch?.(() => undefined);
  }

  /** `bit` is the index in `BUTTONS`. */
  press(bit: number, count: number): void {
    this.pressed |= 1 << bit;
    this.#presses[bit] = count;
  }
}
