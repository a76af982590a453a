import { findService, type Scope } from '../../core/scope';
import { TouchStick } from '../../input/touch-stick';
import { onInterruption } from '../../ui/dom';
import type { Orbit } from './orbit';

const RADIANS_PER_PIXEL = 0.005;
/** A press that has gone farther than this, in pixels, is no tap. */
const TAP_PIXELS = 10;
const DOUBLE_TAP_MILLISECONDS = 500;

interface Press {
  last: PointerEvent;
  pixels: number;
}

/** Turns an orbit by dragging on the canvas, or by moving a locked mouse, and notices a double click or tap. */
export class OrbitPointer {
  /** Since the last `endFrame`. */
  wasDoubleTapped = false;
  readonly #presses = new Map<number, Press>();
  #tappedAt = -Infinity;
  #wasDragged = false;

  constructor(
    readonly scope: Scope,
    readonly orbit: Orbit,
  ) {
    const { scene } = scope;
    scope.listen(scene.canvas, 'pointerdown', (event: PointerEvent) => {
      if (!event.button) this.#presses.set(event.pointerId, { last: event, pixels: 0 });
    });
    // Captured, so that the page cannot keep them from us. If it does even so, the other events still end a press.
    scope.listen(window, 'pointermove', (event: PointerEvent) => this.#move(event), true);
    scope.listen(window, 'pointerup pointercancel lostpointercapture', (event: PointerEvent) => this.#end(event), true);
    scope.listen(window, 'mouseup', () => this.#presses.forEach(this.#endIfMouse), true);
    // This one follows the visitor's own double-click speed, but touch does not always send it.
    scope.listen(scene.canvas, 'dblclick', () => (this.wasDoubleTapped = true));
    onInterruption(scope, () => this.#letGo());
    scope.onClose(() => this.#letGo());

    // look-controls would take the same move, and leave the visitor's own view turned.
    scope.listen(
      document,
      'mousemove touchmove',
      (event) => (this.#presses.size || this.#isLocked) && event.stopPropagation(),
    );
    // A-Frame's cursor would take a drag that ends on what it began on, such as the sea, for a click.
    scope.listen(
      scene,
      'click',
      (event) => this.#wasDragged && event instanceof CustomEvent && event.stopPropagation(),
      true,
    );
  }

  endFrame(): void {
    this.wasDoubleTapped = this.#wasDragged = false;
  }

  #letGo(): void {
    this.#presses.clear();
    this.orbit.isHeld = false;
  }

  get #isLocked(): boolean {
    return document.pointerLockElement === this.scope.scene.canvas;
  }

  #move(event: PointerEvent): void {
    const press = this.#presses.get(event.pointerId);
    const isLocked = this.#isLocked;
    if (!isLocked && !press) return;
    if (!isLocked && !(event.buttons & 1)) return this.#end(event);
    // A locked mouse has no place on the screen.
    const right = isLocked || !press ? event.movementX : event.clientX - press.last.clientX;
    const down = isLocked || !press ? event.movementY : event.clientY - press.last.clientY;
    if (press) {
      press.last = event;
      press.pixels += Math.hypot(right, down);
    }
    if (event.pointerId === findService(TouchStick, this.scope.scene)?.pointerId) return;
    this.orbit.turn(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
    if (press) this.orbit.isHeld = true;
  }

  readonly #endIfMouse = ({ last }: Press) => last.pointerType === 'mouse' && this.#end(last);

  #end({ pointerId, timeStamp }: PointerEvent): void {
    const press = this.#presses.get(pointerId);
    if (!press) return;
    this.#presses.delete(pointerId);
    // Another finger takes hold again when it moves.
    this.orbit.isHeld = false;
    this.#wasDragged = press.pixels > TAP_PIXELS;
    this.wasDoubleTapped = !this.#wasDragged && timeStamp - this.#tappedAt < DOUBLE_TAP_MILLISECONDS;
    this.#tappedAt = this.#wasDragged ? -Infinity : timeStamp;
  }
}
