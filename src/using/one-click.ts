import type { Entity } from '../core/entity';
import type { Scope } from '../core/scope';
import type { Usable } from './usable';

/** A cursor and we may hear of one press, or one release, up to two frames apart. */
const SAME_PRESS_HALF_FRAMES = 4;

/** Sends a use's `click`, and sees that a cursor or a laser that the same press works does not add a second. */
export class OneClick {
  /** What the latest press used, and the last half frame in which it was held. */
  #used: Entity | undefined;
  #heldAt = -Infinity;
  /** What a cursor last clicked, and when. */
  #clicked: Node | null = null;
  #clickedAt = 0;

  constructor(readonly scope: Scope) {
    const hear = (event: CustomEvent<{ cursorEl?: Element; by?: Element } | null>) => {
      if (!event.detail?.cursorEl || event.detail.by) return;
      const target = event.composedPath()[0] as Node;
      if (this.#isRecent(this.#heldAt) && this.#used?.contains(target)) return event.stopPropagation();
      this.#clicked = target;
      this.#clickedAt = scope.clock.halfFrames;
    };
    // On the window, so that it comes before any listener that a page has on the document.
    scope.listen(window, 'click', hear, true);
  }

  /** Call it in each frame in which the button that used something is still down. */
  hold(): void {
    this.#heldAt = this.scope.clock.halfFrames;
  }

  /** The detail has what handlers that were written for a cursor read. */
  send({ el, point, distance }: Usable, by: Entity, isByButton: boolean): void {
    if (isByButton) this.#used = el;
    // A press that came and went between two frames has reached the cursor first.
    if (!(isByButton && this.#isRecent(this.#clickedAt) && el.contains(this.#clicked)))
      el.emit('click', { by, cursorEl: by, intersection: { point: point.clone(), distance } });
    this.#clicked = null;
  }

  #isRecent(halfFrame: number): boolean {
    return this.scope.clock.halfFrames - halfFrame <= SAME_PRESS_HALF_FRAMES;
  }
}
