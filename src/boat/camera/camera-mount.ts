import { Object3D, type Quaternion, type Vector3 } from 'three';
import type { Point } from '../../aframe/attributes';
import type { Entity } from '../../core/entity';
import { placeInWorld } from '../../core/math/transform';
import type { Scope } from '../../core/scope';

/** Moves a camera's entity on a flat screen, and with it whatever is on it or in it, until the scope closes. */
export class CameraMount {
  readonly #object: Object3D;
  /** Takes the pose: the entity's object, or a stand-in whose matrix the entity is drawn with. */
  readonly #posed: Object3D;

  /** A navigator reads its head from the entity's position and rotation, so `keepsHead` leaves those alone. */
  constructor(scope: Scope, camera: Entity, keepsHead: boolean) {
    const object = (this.#object = camera.object3D);
    this.#posed = keepsHead ? new Object3D() : object;
    if (keepsHead) {
      const { matrixAutoUpdate } = object;
      object.matrixAutoUpdate = false;
      scope.onClose(() => Object.assign(object, { matrixAutoUpdate }).updateMatrix());
    } else {
      keepPose(scope, camera);
    }
  }

  place(position: Vector3, rotation: Quaternion): void {
    const object = this.#object;
    const posed = this.#posed;
    posed.parent = object.parent;
    placeInWorld(posed, position, rotation);
    object.matrix.compose(posed.position, posed.quaternion, object.scale);
    object.matrixWorldNeedsUpdate = true;
  }
}

/** Gives an entity its present pose back when the scope closes, or the one that its attributes have been given since. */
export function keepPose(scope: Scope, el: Entity): void {
  for (const name of ['position', 'rotation'] as const) {
    const pose = el.object3D[name] as Vector3;
    const kept = pose.clone();
    const component = () => el.components[name] as { data: Point; update(): void } | undefined;
    const written = JSON.stringify(component()?.data);
    scope.onClose(() => {
      pose.copy(kept);
      if (JSON.stringify(component()?.data) !== written) component()?.update();
    });
  }
}
