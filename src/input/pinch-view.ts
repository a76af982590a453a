import type { Mesh } from 'three';
import type { Scope } from '../core/scope';
import { ICONS } from '../ui/icons';
import { iconPanel } from '../ui/panel';
import { FULL_DRAG, type Pinch } from './pinch';

/** Shows the virtual stick while a pinch holds it: a level ring where the pinch began, and a knob at the hand. */
export class PinchView {
  #meshes: Mesh[] | undefined;

  constructor(readonly scope: Scope) {}

  update(pinch: Pinch): void {
    if (!pinch.isStick && !this.#meshes) return;
    const [ring, knob] = (this.#meshes ??= [
      iconPanel(this.scope, ICONS.ring, '#fff', FULL_DRAG * 2.4, true),
      iconPanel(this.scope, ICONS.dot, '#5ff2d0', FULL_DRAG * 2.4, true),
    ]);
    ring.visible = knob.visible = pinch.isStick;
    if (!pinch.isStick) return;
    const trackingSpace = this.scope.scene.camera.el.object3D.parent;
    if (ring.parent !== trackingSpace) {
      trackingSpace?.add(ring, knob);
      ring.name = 'pinch-stick';
      // Tipped toward the eyes, since a level ring at hand height would be seen almost edge on.
      ring.rotation.order = knob.rotation.order = 'YXZ';
      knob.renderOrder = ring.renderOrder + 1;
    }
    ring.position.copy(pinch.start);
    ring.rotation.set(-0.9, pinch.yaw, 0);
    knob.rotation.copy(ring.rotation);
    knob.position
      .set(pinch.right * FULL_DRAG, pinch.forward * FULL_DRAG, 0)
      .applyEuler(ring.rotation)
      .add(pinch.start);
  }
}
