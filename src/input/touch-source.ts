import type { Axes } from '../core/input-sum';
import type { Scope } from '../core/scope';
import type { BetweenFrames } from './between-frames';
import type { InputSource } from './intent';
import { type Look, TouchStick, type TouchUser } from './touch-stick';

/** One user's claim on the scene's touch stick. It is at rest while someone else has the stick. */
export class TouchSource implements InputSource, TouchUser {
  readonly isAnalogue = true;
  wantsTouch = false;
  look: Look | null = null;
  readonly #stick: TouchStick;

  constructor(
    scope: Scope,
    readonly rank: number,
    readonly between?: BetweenFrames,
  ) {
    this.#stick = scope.use(TouchStick);
    this.#stick.join(scope, this);
  }

  get hasStick(): boolean {
    return this.#stick.owner === this;
  }

  get forward(): number {
    return this.wantsTouch && this.hasStick ? this.#stick.forward : 0;
  }

  get right(): number {
    return this.wantsTouch && this.hasStick ? this.#stick.right : 0;
  }

  pass(position: Axes): void {
    this.between?.touch(this, position);
  }
}
