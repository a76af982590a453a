import type { Axes } from '../core/input-sum';
import type { Scope } from '../core/scope';
import { AIDS } from './aids';
import type { BetweenFrames } from './between-frames';
import type { InputSource } from './intent';
import { type Look, TouchStick, type TouchUser } from './touch-stick';

/** One user's claim on the scene's touch stick. It is at rest while someone else has the stick. */
export class TouchSource implements InputSource, TouchUser {
  readonly isAnalogue = true;
  wantsTouch = false;
  look: Look | null = null;
  readonly #stick: TouchStick;
  #steadied: Axes;

  constructor(
    readonly scope: Scope,
    readonly rank: number,
    readonly between?: BetweenFrames,
  ) {
    this.#steadied = this.#stick = scope.use(TouchStick);
    this.#stick.join(scope, this);
  }

  get hasStick(): boolean {
    return this.#stick.owner === this;
  }

  get forward(): number {
    return this.wantsTouch && this.hasStick ? this.#steadied.forward : 0;
  }

  get right(): number {
    return this.wantsTouch && this.hasStick ? this.#steadied.right : 0;
  }

  poll(seconds: number): void {
    this.#steadied = AIDS.on(this.scope.scene)?.steady(this, this.#stick, seconds) ?? this.#stick;
  }

  pass(position: Axes): void {
    this.between?.touch(this, position);
  }
}
