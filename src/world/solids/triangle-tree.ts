import { type Box3, type Plane, Vector3 } from 'three';

/** Floats in a triangle, and in a node's bounds. */
export const TRIANGLE = 9;
export const BOUNDS = 6;
/** Each node links to the node after its subtree, its first triangle, and the end of its triangles (0 unless a leaf). */
export const LINKS = 3;
/** Lets a ray that falls exactly between two triangles hit both, not neither. */
const SEAM = 1e-7;

/** A line segment, and the nearest hit on it so far. */
export class Segment {
  readonly from = new Vector3();
  readonly to = new Vector3();
  /** How far along the hit is, from 0 to 1. Only nearer hits replace it. */
  share = 1;
  /** The front normal of the triangle hit, not of unit length. */
  readonly normal = new Vector3();
  isBackFace = false;
  skipsBackFaces = false;
}

/** The offsets in `triangles` that the last `collect` found. Only the first so many are current. */
export const collected: number[] = [];

/**
 * A geometry's BVH, flattened in depth-first order. three-mesh-bvh builds it, but its own
 * queries allocate on every call, so the walking is done here.
 */
export class TriangleTree {
  constructor(
    readonly triangles: Float32Array,
    readonly bounds: Float32Array,
    readonly links: Uint32Array,
  ) {}

  /** Returns whether it found a nearer hit. */
  cast(segment: Segment): boolean {
    const { bounds, links } = this;
    const { x, y, z } = segment.from;
    // A finite stand-in for 1/0 keeps a ray that grazes a box from making NaN.
    const perX = 1 / (segment.to.x - x || 1e-30);
    const perY = 1 / (segment.to.y - y || 1e-30);
    const perZ = 1 / (segment.to.z - z || 1e-30);
    // Which of a box's two faces the ray meets first on each axis is the same for every box.
    const nearX = perX > 0 ? 0 : 3;
    const nearY = perY > 0 ? 1 : 4;
    const nearZ = perZ > 0 ? 2 : 5;
    let isHit = false;
    for (let node = 0; node * LINKS < links.length;) {
      const at = node * BOUNDS;
      const enterX = (bounds[at + nearX] - x) * perX - SEAM;
      const enterY = (bounds[at + nearY] - y) * perY - SEAM;
      const enterZ = (bounds[at + nearZ] - z) * perZ - SEAM;
      const leaveX = (bounds[at + 3 - nearX] - x) * perX;
      const leaveY = (bounds[at + 5 - nearY] - y) * perY;
      const leaveZ = (bounds[at + 7 - nearZ] - z) * perZ;
      const { share } = segment;
      // Comparisons that can stop early. With Math.min and Math.max, aiming takes a fifth longer.
      const isOutOfReach =
        enterX > share || leaveX < -SEAM || enterZ > share || leaveZ < -SEAM || enterY > share || leaveY < -SEAM;
      if (
        isOutOfReach ||
        enterX > leaveY ||
        enterX > leaveZ ||
        enterY > leaveX ||
        enterY > leaveZ ||
        enterZ > leaveX ||
        enterZ > leaveY
      ) {
        node = links[node * LINKS];
        continue;
      }
      for (let triangle = links[node * LINKS + 1]; triangle < links[node * LINKS + 2]; triangle++) {
        if (this.#castTriangle(segment, triangle * TRIANGLE)) isHit = true;
      }
      node++;
    }
    return isHit;
  }

  /** Fills `collected` with the triangles that may touch a box, and a plane if there is one. Returns their number. */
  collect({ min, max }: Box3, plane?: Plane): number {
    const { bounds, links } = this;
    let count = 0;
    for (let node = 0; node * LINKS < links.length;) {
      const at = node * BOUNDS;
      if (
        bounds[at] > max.x ||
        bounds[at + 1] > max.y ||
        bounds[at + 2] > max.z ||
        bounds[at + 3] < min.x ||
        bounds[at + 4] < min.y ||
        bounds[at + 5] < min.z ||
        (plane && !this.#meets(plane, at))
      ) {
        node = links[node * LINKS];
        continue;
      }
      for (let triangle = links[node * LINKS + 1]; triangle < links[node * LINKS + 2]; triangle++) {
        collected[count++] = triangle * TRIANGLE;
      }
      node++;
    }
    return count;
  }

  #meets({ normal: { x, y, z }, constant }: Plane, at: number): boolean {
    const { bounds } = this;
    const middle =
      x * (bounds[at] + bounds[at + 3]) + y * (bounds[at + 1] + bounds[at + 4]) + z * (bounds[at + 2] + bounds[at + 5]);
    const spread =
      Math.abs(x) * (bounds[at + 3] - bounds[at]) +
      Math.abs(y) * (bounds[at + 4] - bounds[at + 1]) +
      Math.abs(z) * (bounds[at + 5] - bounds[at + 2]);
    return Math.abs(middle + 2 * constant) <= spread + SEAM;
  }

  #castTriangle(segment: Segment, at: number): boolean {
    const corners = this.triangles;
    const { from, to } = segment;
    const abX = corners[at + 3] - corners[at],
      abY = corners[at + 4] - corners[at + 1],
      abZ = corners[at + 5] - corners[at + 2];
    const acX = corners[at + 6] - corners[at],
      acY = corners[at + 7] - corners[at + 1],
      acZ = corners[at + 8] - corners[at + 2];
    const normalX = abY * acZ - abZ * acY,
      normalY = abZ * acX - abX * acZ,
      normalZ = abX * acY - abY * acX;
    const wayX = to.x - from.x,
      wayY = to.y - from.y,
      wayZ = to.z - from.z;
    const facing = -(wayX * normalX + wayY * normalY + wayZ * normalZ);
    if (facing < 0 && segment.skipsBackFaces) return false;

    const offX = from.x - corners[at],
      offY = from.y - corners[at + 1],
      offZ = from.z - corners[at + 2];
    const share = (offX * normalX + offY * normalY + offZ * normalZ) / facing;
    if (!(share >= 0 && share < segment.share)) return false;

    const crossX = offY * wayZ - offZ * wayY,
      crossY = offZ * wayX - offX * wayZ,
      crossZ = offX * wayY - offY * wayX;
    const alongB = (acX * crossX + acY * crossY + acZ * crossZ) / facing;
    const alongC = -(abX * crossX + abY * crossY + abZ * crossZ) / facing;
    if (alongB < -SEAM || alongC < -SEAM || alongB + alongC > 1 + SEAM) return false;

    segment.share = share;
    segment.isBackFace = facing < 0;
    segment.normal.x = normalX;
    segment.normal.y = normalY;
    segment.normal.z = normalZ;
    return true;
  }
}
