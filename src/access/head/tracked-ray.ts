import { Matrix4, Ray, Vector3 } from 'three';
import { headOf } from '../../aframe/rendering';
import { readPose } from '../../aframe/webxr';
import type { Scene } from '../../core/entity';
import { currentMatrix } from '../../core/math/transform';
import { SteadyRay } from '../steadying/steady-ray';

const pose = new Matrix4();

/** Where a head or a hand points in VR, with its tremor filtered out. */
export class TrackedRay {
  /** In world space. */
  readonly ray = new Ray();
  /** In the tracking space, where a turn of the rig is no movement. */
  readonly direction = new Vector3();
  readonly #steady = new SteadyRay();

  /** With no `space`, it is the head's. */
  constructor(
    readonly scene: Scene,
    readonly space: XRSpace | null = null,
  ) {}

  /** Call once a frame. Returns false while it is not tracked, or the headset shows its own menu. */
  update(steadying: number): boolean {
    const { scene, ray } = this;
    const { parent } = headOf(scene);
    if (!parent || scene.xrSession?.visibilityState !== 'visible' || !readPose(scene, this.space, pose)) return false;
    this.#steady.amend(pose, this, performance.now() / 1000, steadying);
    ray.origin.setFromMatrixPosition(pose);
    this.direction.copy(ray.direction.setFromMatrixColumn(pose, 2).negate());
    ray.applyMatrix4(currentMatrix(parent));
    return true;
  }
}
