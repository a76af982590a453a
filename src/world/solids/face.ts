import { Vector3 } from 'three';
import type { Part } from './part';

/** One triangle of a part, in world space. */
export class Face {
  readonly corners = [new Vector3(), new Vector3(), new Vector3()];
  /** Of unit length, and out of its front. */
  readonly normal = new Vector3();
  low = 0;
  high = 0;
  part: Part | null = null;

  /** Becomes the triangle at an offset in a part's `triangles`. */
  read(part: Part, triangles: Float32Array, offset: number): this {
    const { corners, normal } = this;
    for (let corner = 0; corner < 3; corner++)
      corners[corner].fromArray(triangles, offset + 3 * corner).applyMatrix4(part.matrix);
    const a = corners[0],
      b = corners[1],
      c = corners[2];
    normal.subVectors(b, a).cross(side.subVectors(c, a)).normalize();
    // A mirrored mesh is drawn with its winding reversed.
    if (part.isMirrored) normal.negate();
    this.low = Math.min(a.y, b.y, c.y);
    this.high = Math.max(a.y, b.y, c.y);
    this.part = part;
    return this;
  }

  /** Its height over a point of the plan, or NaN if it is not over it. */
  heightOver({ x, z }: Vector3): number {
    const { corners, normal } = this;
    let left = 0,
      right = 0;
    for (let corner = 0; corner < 3; corner++) {
      const from = corners[corner];
      const to = corners[(corner + 1) % 3];
      const turn = (to.x - from.x) * (z - from.z) - (to.z - from.z) * (x - from.x);
      if (turn > 1e-9) left++;
      if (turn < -1e-9) right++;
    }
    const from = corners[0];
    return left && right ? NaN : from.y - (normal.x * (x - from.x) + normal.z * (z - from.z)) / normal.y;
  }

  isSeenFromBehind(point: Vector3): boolean {
    return side.subVectors(point, this.corners[0]).dot(this.normal) < 0;
  }

  /** Writes the x and z of each corner of what lies between two heights into `polygon`. Returns how many numbers. */
  clip(low: number, high: number): number {
    let size = 0;
    for (let corner = 0; corner < 3; corner++) {
      const from = this.corners[corner];
      const to = this.corners[(corner + 1) % 3];
      if (Math.max(from.y, to.y) < low || Math.min(from.y, to.y) > high) continue;
      const rise = to.y - from.y;
      const enter = from.y < low ? (low - from.y) / rise : from.y > high ? (high - from.y) / rise : 0;
      const leave = to.y < low ? (low - from.y) / rise : to.y > high ? (high - from.y) / rise : 1;
      polygon[size++] = from.x + (to.x - from.x) * enter;
      polygon[size++] = from.z + (to.z - from.z) * enter;
      if (leave === 1) continue;
      polygon[size++] = from.x + (to.x - from.x) * leave;
      polygon[size++] = from.z + (to.z - from.z) * leave;
    }
    return size;
  }
}

export const polygon = new Float64Array(12);
const side = new Vector3();
