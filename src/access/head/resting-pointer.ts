import { Vector3 } from 'three';
import type { Scope } from '../../core/scope';
import { onInterruption, rootOf } from '../../ui/dom';
import { OneEuro } from '../steadying/one-euro';

/** A pointer that follows the head moves about this far for each degree. */
export const PIXELS_PER_DEGREE = 8;

/** Where a mouse, a pen or a head pointer is on a flat screen, with its tremor filtered out. */
export class RestingPointer {
  readonly #raw = new Vector3();
  readonly #filter = new OneEuro(1 / PIXELS_PER_DEGREE);
  #isThere = false;

  constructor(readonly scope: Scope) {
    scope.listen(window, 'pointermove', (event: PointerEvent) => this.hear(event), true);
    scope.listen(window, 'pointerout', ({ relatedTarget }: PointerEvent) => (this.#isThere &&= !!relatedTarget), true);
    onInterruption(scope, () => (this.#isThere = false));
  }

  /** In the window's pixels. */
  get position(): Vector3 {
    return this.#filter.value;
  }

  hear({ clientX, clientY, pointerType, buttons }: PointerEvent): void {
    this.#raw.set(clientX, clientY, 0);
    if (!this.#isThere) this.#filter.reset(this.#raw);
    this.#isThere = pointerType !== 'touch' && !buttons;
  }

  /** Call once a frame. Returns what is under the pointer. */
  update(seconds: number, steadying: number): Element | null {
    if (!this.#isThere || document.pointerLockElement) return null;
    if (steadying) this.#filter.follow(this.#raw, seconds, steadying);
    else this.#filter.reset(this.#raw);
    return rootOf(this.scope.scene).elementFromPoint(this.position.x, this.position.y);
  }
}
