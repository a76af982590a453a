import type { Scope } from '../../core/scope';

/** A mouse that has lately gone this many pixels is in someone's hand. */
const AIMED_PIXELS = 4;
const AIMED_MILLISECONDS = 3000;

/** Tells a switch that appears as a mouse button, and lies wherever the pointer was left, from a pointer that is aimed. */
export class RestingPointer {
  #x = NaN;
  #y = NaN;
  #movedAt = -Infinity;
  #hasTravelled = false;

  constructor(scope: Scope) {
    const follow = ({ pointerType, screenX, screenY }: PointerEvent) => {
      if (pointerType !== 'mouse' || Math.hypot(screenX - this.#x, screenY - this.#y) < AIMED_PIXELS) return;
      // A browser may report where the mouse lies as a first move.
      this.#hasTravelled = !isNaN(this.#x);
      this.#x = screenX;
      this.#y = screenY;
      this.#movedAt = performance.now();
    };
    scope.listen(window, 'pointermove', follow, true);
  }

  /** Whether a press is that of a mouse that someone has just brought there. */
  isInHand(event: PointerEvent): boolean {
    return event.pointerType === 'mouse' && this.#hasTravelled && this.isAimed(event);
  }

  /** A finger is always aimed. A mouse is for some seconds after it has moved. */
  isAimed({ pointerType }: PointerEvent): boolean {
    return pointerType !== 'mouse' || performance.now() - this.#movedAt < AIMED_MILLISECONDS;
  }
}

/** Whether a press is on the scene itself. In AR it lands on something that contains the scene or its overlay. */
export function isOnScene({ scene }: Scope, overlay: Element, event: Event): boolean {
  const [target] = event.composedPath();
  return target === scene.canvas || (!!scene.xrSession && target instanceof Node && target.contains(overlay));
}

export const nameOfPointer = ({ button }: PointerEvent) => `pointer ${button}`;
