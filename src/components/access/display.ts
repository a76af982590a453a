import { Scope } from '../../core/scope';
import { isPageHidden } from '../../ui/overlay';

/** Runs `inHeadset` while the page is out of sight and `onScreen` while it is not, each in a scope of its own. */
export function followDisplay(
  scope: Scope,
  inHeadset: (scope: Scope, session: XRSession) => void,
  onScreen?: (scope: Scope) => void,
): void {
  const { scene } = scope;
  let running: Scope | undefined;
  const follow = () => {
    running?.close();
    running = new Scope(scope.el);
    if (scene.xrSession && isPageHidden(scene)) inHeadset(running, scene.xrSession);
    else onScreen?.(running);
  };
  scope.listen(scene, 'enter-vr exit-vr', follow);
  scope.onClose(() => running?.close());
  follow();
}
