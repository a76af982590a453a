import { length2d } from '../../core/math/scalar';
import type { Scope } from '../../core/scope';

/** A hand within this many metres of the eyes is touching the headset. */
const TOUCHING = 0.22;
const PRESSES = 3;
const WITHIN_MILLISECONDS = 3000;

/** Calls `act` when the visitor holds a hand against the headset, and presses its trigger or pinches three times. */
export function hearHeadsetShortcut(scope: Scope, act: () => void): void {
  let session: XRSession | undefined;
  let head: XRSpace | undefined;
  let pressedAt: number[] = [];
  const onPress = ({ frame, inputSource }: XRInputSourceEvent) => {
    // Not the ray's space, which for a gaze is at the eyes.
    const hand = inputSource.gripSpace ?? inputSource.hand?.get('wrist');
    const at = hand && head && frame?.getPose(hand, head)?.transform.position;
    const now = performance.now();
    const isTouching = at && length2d(length2d(at.x, at.y), at.z) < TOUCHING;
    pressedAt = isTouching ? [...pressedAt.filter((then) => now - then < WITHIN_MILLISECONDS), now] : [];
    if (pressedAt.length < PRESSES) return;
    pressedAt = [];
    act();
  };
  const watch = (next: XRSession | undefined) => {
    session?.removeEventListener('selectstart', onPress);
    session = next;
    head = undefined;
    session?.addEventListener('selectstart', onPress);
    session?.requestReferenceSpace('viewer').then(
      (space) => (head = space),
      () => undefined,
    );
  };
  scope.listen(scope.scene, 'enter-vr exit-vr', () => watch(scope.scene.xrSession));
  scope.onClose(() => watch(undefined));
  watch(scope.scene.xrSession);
}
