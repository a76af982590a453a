import type { PerspectiveCamera } from 'three';
import { translate } from '../../../access/preferences/strings';
import { PHASE } from '../../../core/clock';
import type { Scene } from '../../../core/entity';
import { ease } from '../../../core/math/easing';
import type { Scope } from '../../../core/scope';
import { button, show, withStrings } from '../../../ui/dom';
import { Overlay } from '../../../ui/overlay';
import type { Access } from '../access';
import { onKey } from './keys';

const EASE_PER_SECOND = 10;

type Lens = Scene['camera'] & PerspectiveCamera;

const zoomOf = (camera: Lens) =>
  (camera.el?.components.camera as { data: { zoom: number } } | undefined)?.data.zoom ?? 1;

/** Widens or narrows a flat screen's view, and magnifies its middle. A button or a key shows the whole view, and goes back in. */
export function magnify(scope: Scope, access: Access): void {
  const { scene } = scope;
  let isWhole = false;
  let factor = 1;
  let zoomed: Lens | undefined;
  const setZoom = (camera: Lens | undefined, times: number) => {
    if (!camera || camera.zoom === zoomOf(camera) * times) return;
    camera.zoom = zoomOf(camera) * times;
    camera.updateProjectionMatrix();
  };
  const overlay = scope.use(Overlay);
  const label = () => (toggler.textContent = translate(isWhole ? 'viewMagnified' : 'viewWhole'));
  const toggle = () => {
    overlay.announce(toggler.textContent ?? '');
    isWhole = !isWhole;
    label();
  };
  const toggler = scope.append(overlay.buttons, button('sh-magnify', toggle));
  withStrings(scope, label);
  onKey(scope, access, 'magnifier', () => access.options.magnifier > 1 && toggle());
  scope.onClose(() => setZoom(zoomed, 1));
  scope.everyFrame(PHASE.cameras, (seconds) => {
    // A headset has lenses of its own.
    const camera = access.isLive && !scene.xrSession ? (scene.camera as Lens) : undefined;
    if (camera !== zoomed) setZoom(zoomed, 1);
    const { magnifier, fieldOfView } = access.options;
    show(toggler, !!camera && magnifier > 1);
    const left = scope.clock.prefersReducedMotion ? 0 : Math.exp(-EASE_PER_SECOND * seconds);
    factor = ease(factor, (isWhole ? 1 : magnifier) / fieldOfView, left);
    setZoom((zoomed = camera), factor);
  });
}
