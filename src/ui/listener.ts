import type { Object3D, Vector3 } from 'three';

/** Moves a point from the world's space to the listener's, which is the camera's. */
export function toListener(point: Vector3, camera: Object3D, isMono: boolean): Vector3 {
  camera.worldToLocal(point);
  // Dead ahead, it is the same in both ears, and as far off.
  return isMono ? point.set(0, 0, -point.length()) : point;
}
