import type { Entity } from '../../core/entity';
import type { Axes } from '../../core/input-sum';
import type { InputSource } from '../../input/intent';
import { throttleOf } from '../../input/stick';
import { type Visitor, VISITORS } from '../../world/visitors';
import { Lever } from './lever';

/** A boat's helm: who has it, the stick that they bring to it, and the lever that serves every device. */
export class Helm implements InputSource {
  forward = 0;
  right = 0;
  horn = false;
  readonly lever = new Lever();
  /** What `steer` has been given since the last frame. */
  readonly #given = { forward: 0, right: 0, horn: false };

  constructor(
    readonly el: Entity,
    /** Whether the throttle stays put, for whoever is aboard. */
    readonly isLatched: (visitor: Visitor | undefined) => boolean,
  ) {}

  /** True in a scene with no navigator, where devices steer directly. */
  get isDirect(): boolean {
    return !VISITORS.all(this.el.sceneEl).length;
  }

  get isTaken(): boolean {
    return this.#visitor?.isSteering ?? this.isDirect;
  }

  get isCrewed(): boolean {
    return !!this.#visitor || this.isDirect;
  }

  get #visitor(): Visitor | undefined {
    for (const visitor of VISITORS.all(this.el.sceneEl)) if (visitor.boat === this.el) return visitor;
    return undefined;
  }

  /** Holds for one frame. */
  steer(stick: Readonly<Axes>, horn: boolean): void {
    this.#given.forward = throttleOf(stick);
    this.#given.right = stick.right;
    this.#given.horn = horn;
  }

  poll(): void {
    const given = this.#given;
    this.forward = given.forward;
    this.right = given.right;
    this.horn = given.horn;
    given.forward = given.right = 0;
    given.horn = false;
  }

  /** The throttle that a push of the stick gives. Leaving the boat cuts a latched one. */
  throttleFor(push: number, seconds: number): number {
    const isLatched = this.isLatched(this.#visitor);
    if (isLatched && this.isCrewed) this.lever.move(push, seconds);
    else this.lever.position = 0;
    return isLatched ? this.lever.position : push;
  }
}
