import { Hand } from './hand';
import { gamepadLayout } from './layouts';

const NONE: (Gamepad | null)[] = [];

/** Keeps a hand for each half of each standard gamepad. Other layouts may rest with an axis at full tilt. */
export class Gamepads {
  /** The left and then the right half, for each place in the browser's list. */
  readonly #halves: Hand[] = [];
  #isBlocked = !navigator.getGamepads;

  /** New hands are added to `all`. */
  constructor(readonly all: Hand[]) {}

  /** What is held now does not count until it has been let go. */
  ignoreHeld(): void {
    for (const half of this.#halves) half.isNew = half.isPresent;
  }

  /** While a headset shows its own menu, the pads are working that. */
  poll(isOurs: boolean): void {
    const gamepads = this.#list();
    const halves = this.#halves;
    for (let index = 0; index < Math.max(2 * gamepads.length, halves.length); index++) {
      const gamepad = gamepads[index >> 1];
      if (gamepad?.mapping !== 'standard') {
        if (index < halves.length) halves[index].release();
        continue;
      }
      while (halves.length <= index) this.#addHalf();
      const half = halves[index];
      if (!half.layout || gamepad.id !== half.gamepad?.id) half.layout = gamepadLayout(gamepad, half.side);
      half.gamepad = gamepad;
      half.isPresent = true;
      half.isNew ||= !isOurs;
      if (isOurs) half.readGamepad(gamepad, half.layout);
      else half.rest();
    }
  }

  #addHalf(): void {
    const half = new Hand(this.#halves.length % 2 ? 'right' : 'left', 'gamepad');
    this.#halves.push(half);
    this.all.push(half);
  }

  #list(): (Gamepad | null)[] {
    try {
      return this.#isBlocked ? NONE : navigator.getGamepads();
    } catch {
      // A frame's permissions policy can forbid it.
      this.#isBlocked = true;
      return NONE;
    }
  }
}
