import { type Camera, type OrthographicCamera, Vector3 } from 'three';
import { clamp } from '../../core/math/scalar';

/** Metres above or below the water, for an eye that has no real distance from it. */
const STAND_OFF = 10;

const far = new Vector3();

/**
 * Where the water's detail is centred for a camera, in world space. That is the camera itself, unless it is
 * orthographic: then it may stand any distance off, and what counts is where the middle of its view meets the water.
 */
export function viewpointOf(camera: Camera, level: number, target: Vector3): Vector3 {
  target.setFromMatrixPosition(camera.matrixWorld);
  if (!(camera as OrthographicCamera).isOrthographicCamera) return target;
  const side = target.y < level ? -1 : 1;
  target.set(0, 0, -1).unproject(camera);
  far.set(0, 0, 1).unproject(camera);
  const fall = target.y - far.y;
  target.lerp(far, Math.abs(fall) > 1e-6 ? clamp((target.y - level) / fall, 0, 1) : 0);
  return target.setY(level + side * STAND_OFF);
}
