import { type Object3D, Vector3 } from 'three';
import { headOf } from '../aframe/rendering';
import type { Scene } from '../core/entity';
import { ON_TOP, type Panel } from './panel';

type Sheet = Panel['mesh'];

// In metres, at a notice's distance.
const STEP = 0.02;
const FARTHEST = 0.7;

const centre = new Vector3();

/** Whether a notice at this height would be in front of, or behind, one of our panels among `others`. */
function isTaken({ camera }: Scene, notice: Sheet, height: number, others: Object3D[] = []): boolean {
  const own = notice.geometry.parameters;
  for (const other of others as Sheet[]) {
    if (other.renderOrder !== ON_TOP || !other.visible) continue;
    camera.worldToLocal(other.getWorldPosition(centre));
    const size = other.geometry.parameters;
    const nearness = notice.position.z / centre.z;
    const isBeside = (Math.abs(centre.x) - size.width / 2) * nearness > own.width / 2;
    const reach = (size.height * other.scale.y * nearness + own.height * notice.scale.y + STEP) / 2;
    if (nearness > 0 && !isBeside && Math.abs(centre.y * nearness - height) < reach) return true;
  }
  return false;
}

/** Moves a notice on the camera up or down, as little as it can, off the other notices and any menu. */
export function moveToFreeHeight(scene: Scene, notice: Sheet): void {
  const standing = headOf(scene).parent?.children;
  for (let tries = 0; tries * STEP < 4 * FARTHEST; tries++) {
    const height = notice.position.y + Math.ceil(tries / 2) * (tries % 2 ? STEP : -STEP);
    if (Math.abs(height) > FARTHEST) continue;
    if (isTaken(scene, notice, height, scene.camera.children) || isTaken(scene, notice, height, standing)) continue;
    notice.position.y = height;
    return;
  }
}
