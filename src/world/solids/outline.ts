import { Box3, Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import { Face, polygon } from './face';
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
const centre = new Vector3();
const face = new Face();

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
    const { min, max } = this.slab;
    this.slab.getCenter(centre);
    for (let index = part.tree.collect(localBox); index--;) {
      face.read(part, part.tree.triangles, collected[index]);
      if ((isInside && face.isSeenFromBehind(centre)) || (isUprightOnly && Math.abs(face.normal.y) > UPRIGHT)) continue;
      this.addPolygon(part, face.clip(min.y, max.y));
    }
  }

  /** Adds the sides of the `polygon` that a face has just been clipped to. */
  addPolygon(part: Part, size: number): void {
    const { min, max } = this.slab;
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
