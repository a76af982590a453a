import { PHASE } from '../../core/clock';
import { Scope } from '../../core/scope';

/** A stick farther out than this is being used. */
const PUSHED = 0.6;
const MOST_BUTTONS = 31;
const NONE: never[] = [];

export interface ButtonListener {
  /** `name` is the same for each press of one button. */
  press(name: string): void;
  /** A pinch or a trigger has been let go. */
  release?(): void;
  /** A stick has been moved. */
  push?(): void;
}

function listGamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads?.() ?? NONE;
  } catch {
    // A frame's permissions policy can forbid it.
    return NONE;
  }
}

/**
 * Hears every button of every controller and gamepad, and every pinch. A switch box may be any button of a pad in any
 * layout, so this does not go by the hands' layouts. It polls only in a session, or once a pad has been connected.
 */
export class Buttons {
  /** The buttons that were down, as bits, for each XR source and each place in the list of gamepads. */
  readonly #down = new Map<XRInputSource | number, number>();
  #polling: Scope | undefined;
  #hasGamepad = listGamepads().some(Boolean);

  constructor(
    readonly scope: Scope,
    readonly listener: ButtonListener,
  ) {
    scope.listen(scope.scene, 'enter-vr exit-vr', () => this.#follow());
    scope.listen(window, 'gamepadconnected', () => {
      this.#hasGamepad = true;
      this.#follow();
    });
    scope.onClose(() => this.#polling?.close());
    this.#follow();
  }

  #follow(): void {
    const session = this.scope.scene.xrSession;
    this.#polling?.close();
    this.#polling = undefined;
    this.#down.clear();
    if (!session && !this.#hasGamepad) return;
    const scope = (this.#polling = new Scope(this.scope.el));
    scope.everyFrame(PHASE.input, () => this.#poll(session));
    // Events catch a press that falls between frames. In handheld AR a touch is a pointer's press already.
    const onSelect = ({ inputSource }: XRInputSourceEvent) =>
      inputSource.targetRayMode !== 'screen' && this.listener.press(`${inputSource.handedness} 0`);
    if (!session) return;
    scope.listen(session, 'selectstart', onSelect);
    scope.listen(session, 'selectend', () => this.listener.release?.());
  }

  #poll(session: XRSession | undefined): void {
    // While a headset shows its own menu, the buttons are working that.
    if (session && session.visibilityState !== 'visible') return this.#down.clear();
    const sources = session?.inputSources ?? NONE;
    for (let index = 0; index < sources.length; index++) {
      const source = sources[index];
      // The first button is the select, and a bare hand's others are gestures.
      if (source.gamepad && source.gamepad.axes.length > 1) this.#read(source, source.gamepad, source.handedness, 1);
    }
    const gamepads = this.#hasGamepad ? listGamepads() : NONE;
    for (let index = 0; index < gamepads.length; index++) {
      const gamepad = gamepads[index];
      if (gamepad) this.#read(index, gamepad, 'pad', 0);
      else this.#down.delete(index);
    }
  }

  /** What is down when a device is first seen does not count. */
  #read(device: XRInputSource | number, { buttons, axes, mapping }: Gamepad, name: string, first: number): void {
    const before = this.#down.get(device) ?? -1;
    let down = 0;
    for (let index = first; index < Math.min(buttons.length, MOST_BUTTONS); index++) {
      if (!buttons[index]?.pressed) continue;
      down |= 1 << index;
      if (!(before & (1 << index))) this.listener.press(`${name} ${index}`);
    }
    this.#down.set(device, down);
    // Other layouts may rest with an axis at full tilt.
    for (let axis = 0; mapping && axis < axes.length; axis++) if (Math.abs(axes[axis]) > PUSHED) this.listener.push?.();
  }
}
