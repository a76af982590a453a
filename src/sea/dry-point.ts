import { DataUtils, Matrix4, Vector3 } from 'three';
import type { Cutout } from '../world/water/cutouts';

const inverse = new Matrix4();
const local = new Vector3();

/** Whether a cutout keeps the water from a point in world space. It is what `hullGap` tells the shaders. */
export function isKeptDry(cutout: Cutout, point: Vector3): boolean {
  const outline = cutout.outline();
  const { matrixWorld } = cutout.object;
  if (!outline || !matrixWorld.determinant()) return false;
  local.copy(point).applyMatrix4(inverse.copy(matrixWorld).invert());
  // Each runs from 0 to 1: from port to starboard, and from bow to stern.
  const across = 0.5 + (local.x - outline.centreX) / outline.width;
  const along = 0.5 + (local.z - outline.centreZ) / outline.length;
  const height = local.y - outline.floor;
  if (!(across > 0 && across < 1 && along > 0 && along < 1 && height > 0)) return false;
  if (!outline.underside) return Math.abs(2 * across - 1) < 1 - Math.max(1 - along / outline.bow, 0) ** 2.3;
  const image = outline.underside.image as { data: Uint16Array; width: number; height: number };
  const texel = Math.floor(along * image.height) * image.width + Math.floor(across * image.width);
  return height > DataUtils.fromHalfFloat(image.data[texel]);
}

export function isInAHull(cutouts: readonly Cutout[], point: Vector3): boolean {
  return cutouts.some((cutout) => cutout.object.visible && isKeptDry(cutout, point));
}
