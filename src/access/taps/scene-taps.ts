import type { Scope } from '../../core/scope';

/** A press that strays farther than this, in pixels, is a drag. A tremor is allowed more. */
const TAP_PIXELS = 10;
const TREMOR_PIXELS = 25;

/** Reports each tap or click on the scene itself, however long it is held, as a point in the view from -1 to 1. */
export function onSceneTap(scope: Scope, steadying: () => number, tapped: (x: number, y: number) => void): void {
  const { scene } = scope;
  const { canvas } = scene;
  let press: PointerEvent | undefined;
  scope.listen(canvas, 'pointerdown', (event: PointerEvent) => {
    // A second finger makes it a gesture.
    press = event.isPrimary && !event.button && !scene.xrSession ? event : undefined;
  });
  const follow = ({ type, pointerId, clientX, clientY }: PointerEvent) => {
    const start = press;
    if (start?.pointerId !== pointerId) return;
    const isDrag =
      Math.hypot(clientX - start.clientX, clientY - start.clientY) > TAP_PIXELS + TREMOR_PIXELS * steadying();
    if (isDrag || type !== 'pointermove') press = undefined;
    if (isDrag || type !== 'pointerup') return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    // A locked mouse has no place on the screen, and points with the view.
    if (document.pointerLockElement === canvas) tapped(0, 0);
    else tapped((2 * (start.clientX - left)) / width - 1, 1 - (2 * (start.clientY - top)) / height);
  };
  scope.listen(window, 'pointermove pointerup pointercancel', follow, true);
}
