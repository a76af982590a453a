import { Box3, Triangle, Vector3 } from 'three';
import type { Entity } from '../aframe/types';
import { type Part, transformBox } from './part';
import { collected } from './triangle-tree';

/** Whatever an edge came from: a part, or another boat. */
export interface Obstacle {
  readonly el: Entity;
}

/** A line on the plan that a body must keep its distance from. */
export class Edge {
  fromX = 0;
  fromZ = 0;
  toX = 0;
  toZ = 0;
  /** The distance to keep. */
  margin = 0;
  obstacle: Obstacle | null = null;
  /** What a Slider has measured: the distance to the body, and the way from the edge to it. */
  distance = 0;
  normalX = 0;
  normalZ = 0;
  /** The least that a move may go along the normal. Negative where there is room to come closer. */
  least = 0;
  isBinding = false;
}

/** The most upward share that the normal of an upright face has. */
const UPRIGHT = 1e-4;

const localBox = new Box3();
const localCentre = new Vector3();
const corners = [new Vector3(), new Vector3(), new Vector3()];
const side = new Vector3();
const normal = new Vector3();
/** The x and z of a clipped triangle's corners. */
const polygon = new Float64Array(12);

/**
 * The plan of what stands between two heights, as loose edges. A walker and a hull are both
 * upright shapes, so on this plan their collisions are the same problem in two dimensions.
 */
export class Outline {
  readonly edges: Edge[] = [];
  count = 0;
  /** Where `trace` looks. It cuts triangles off at the top and bottom. */
  readonly slab = new Box3();
  /** The margin that new edges get. */
  margin = 0;

  clear(): void {
    while (this.count) this.edges[--this.count].obstacle = null;
  }

  /** Adds an edge, for the caller to place. */
  add(obstacle: Obstacle): Edge {
    const edge = (this.edges[this.count++] ??= new Edge());
    edge.obstacle = obstacle;
    edge.margin = this.margin;
    return edge;
  }

  /** Adds a part's edges. From inside a part, the faces that are seen from behind are left out. */
  trace(part: Part, isInside = false, isUprightOnly = false): void {
    if (!part.tree || !part.box.intersectsBox(this.slab)) return;
    transformBox(localBox.copy(this.slab), part.inverse);
    localBox.getCenter(localCentre);
    const { triangles } = part.tree;
    const [a, b, c] = corners;
    for (let index = part.tree.collect(localBox); index--;) {
      a.fromArray(triangles, collected[index]);
      b.fromArray(triangles, collected[index] + 3);
      c.fromArray(triangles, collected[index] + 6);
      if (isInside && normal.subVectors(b, a).cross(side.subVectors(c, a)).dot(side.subVectors(localCentre, a)) < 0)
        continue;
      for (const corner of corners) corner.applyMatrix4(part.matrix);
      if (isUprightOnly && Math.abs(Triangle.getNormal(a, b, c, normal).y) > UPRIGHT) continue;
      this.#addClippedCorners(part);
    }
  }

  #addClippedCorners(part: Part): void {
    const { min, max } = this.slab;
    let size = 0;
    for (let corner = 0; corner < 3; corner++) {
      const from = corners[corner];
      const to = corners[(corner + 1) % 3];
      if (Math.max(from.y, to.y) < min.y || Math.min(from.y, to.y) > max.y) continue;
      const rise = to.y - from.y;
      const enter = from.y < min.y ? (min.y - from.y) / rise : from.y > max.y ? (max.y - from.y) / rise : 0;
      const leave = to.y < min.y ? (min.y - from.y) / rise : to.y > max.y ? (max.y - from.y) / rise : 1;
      polygon[size++] = from.x + (to.x - from.x) * enter;
      polygon[size++] = from.z + (to.z - from.z) * enter;
      if (leave === 1) continue;
      polygon[size++] = from.x + (to.x - from.x) * leave;
      polygon[size++] = from.z + (to.z - from.z) * leave;
    }
    for (let at = 0; at < size; at += 2) {
      const fromX = polygon[at],
        fromZ = polygon[at + 1];
      const toX = polygon[(at + 2) % size],
        toZ = polygon[(at + 3) % size];
      if (Math.max(fromX, toX) < min.x || Math.min(fromX, toX) > max.x) continue;
      if (Math.max(fromZ, toZ) < min.z || Math.min(fromZ, toZ) > max.z) continue;
      const edge = this.add(part);
      edge.fromX = fromX;
      edge.fromZ = fromZ;
      edge.toX = toX;
      edge.toZ = toZ;
    }
  }
}
