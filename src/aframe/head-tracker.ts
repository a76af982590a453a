import { Matrix4, type Object3D } from 'three';
import type { Scene } from '../core/entity';
import { wrapAngle } from '../core/math/scalar';
import { yawOf } from '../core/math/transform';
import type { Scope } from '../core/scope';
import { readPose } from './webxr';

const local = new Matrix4();

/** Finds the head in a rig's space. In VR the camera entity is a frame behind during tick, so the XR frame is asked instead. */
export class HeadTracker {
  /** From the space that the headset reports in, which is the camera's parent's, to the rig's. */
  readonly tracking = new Matrix4();
  /** False while the active camera is not in the rig. */
  hasCamera = false;
  /** What the last `read` saw: the head changed between screen and headset, or the headset was recentred and so turned. */
  hasJumped = false;
  isRecentred = false;
  recentredBy = 0;
  readonly #scene: Scene;
  #reference: XRReferenceSpace | null = null;
  #wasInVR = false;
  #awaitsRecentre = false;
  readonly #onReset = () => (this.#awaitsRecentre = true);

  constructor(
    scope: Scope,
    readonly rig: Object3D,
    readonly head: Matrix4,
  ) {
    this.#scene = scope.scene;
    scope.onClose(() => this.#watch(null));
  }

  read(): void {
    const scene = this.#scene;
    const camera = scene.camera?.el?.object3D;
    this.hasJumped = this.isRecentred = false;
    this.tracking.identity();
    let object = camera?.parent;
    for (; object && object !== this.rig; object = object.parent) {
      this.tracking.premultiply(local.compose(object.position, object.quaternion, object.scale));
    }
    this.hasCamera = !!object;
    if (!object) return;

    const isInVR = !!scene.xrSession;
    this.#watch(isInVR ? scene.renderer.xr.getReferenceSpace() : null);
    if (!isInVR) local.compose(camera.position, camera.quaternion, camera.scale);
    else if (!readPose(scene, null, local)) return;

    this.hasJumped = isInVR !== this.#wasInVR;
    this.isRecentred = this.#awaitsRecentre && !this.hasJumped;
    this.#wasInVR = isInVR;
    this.#awaitsRecentre = false;
    const yawBefore = this.isRecentred ? yawOf(this.head) : 0;
    this.head.multiplyMatrices(this.tracking, local);
    if (this.isRecentred) this.recentredBy = wrapAngle(yawOf(this.head) - yawBefore);
  }

  #watch(reference: XRReferenceSpace | null): void {
    if (reference === this.#reference) return;
    this.#reference?.removeEventListener('reset', this.#onReset);
    reference?.addEventListener('reset', this.#onReset);
    this.#reference = reference;
  }
}
