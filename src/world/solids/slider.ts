import { type Edge, Outline } from './outline';

const TOLERANCE = 1e-7;
const MOST_BINDING_EDGES = 12;

/** The shortest way from an edge to a spine. */
const gap = { x: 0.5, z: 0.5, squared: 0.5 };
const line = new Float64Array(8);

/** Offers `gap` the way between one of the four ends in `line` and the segment that it is not on. */
function tryEnd(end: number): void {
  const start = end < 4 ? 4 : 0;
  const alongX = line[start + 2] - line[start],
    alongZ = line[start + 3] - line[start + 1];
  const offX = line[end] - line[start],
    offZ = line[end + 1] - line[start + 1];
  const share = Math.min(Math.max((offX * alongX + offZ * alongZ) / (alongX * alongX + alongZ * alongZ || 1), 0), 1);
  const x = offX - alongX * share,
    z = offZ - alongZ * share;
  if (x * x + z * z >= gap.squared) return;
  gap.squared = x * x + z * z;
  gap.x = end < 4 ? x : -x;
  gap.z = end < 4 ? z : -z;
}

/** Whether the ends of one segment in `line` lie on opposite sides of the other. */
function straddles(ends: number, start: number): boolean {
  const alongX = line[start + 2] - line[start],
    alongZ = line[start + 3] - line[start + 1];
  const first = alongX * (line[ends + 1] - line[start + 1]) - alongZ * (line[ends] - line[start]);
  const second = alongX * (line[ends + 3] - line[start + 1]) - alongZ * (line[ends + 2] - line[start]);
  return first * second < 0;
}

/**
 * Slides a body among an outline's edges. The body is a spine, a point for a walker and a line
 * for a hull, and each edge's margin gives it thickness. Each edge in the way rules out a half-plane of
 * moves, and the answer is the allowed move nearest to the wish, so corners neither trap nor shake.
 * A wish must be shorter than the margins.
 */
export class Slider extends Outline {
  x = 0;
  z = 0;
  /** From the spine's middle to one end. */
  halfX = 0;
  halfZ = 0;
  wishX = 0;
  wishZ = 0;
  moveX = 0;
  moveZ = 0;
  /** How far an edge that is already too close may push. With 0 it only stops the body from coming closer. */
  push = 0;
  readonly #binding: Edge[] = [];

  /** Finds each edge's distance and normal. Returns whether all of them keep their margins. */
  measure(): boolean {
    let isClear = true;
    this.moveX = this.moveZ = 0;
    for (let index = 0; index < this.count; index++) {
      const edge = this.edges[index];
      this.#findGap(edge);
      edge.distance = Math.sqrt(gap.squared);
      edge.normalX = gap.x / (edge.distance || 1);
      edge.normalZ = gap.z / (edge.distance || 1);
      if (edge.distance < edge.margin - TOLERANCE) isClear = false;
    }
    return isClear;
  }

  /** Works out the move, after `measure`. Returns false, with no move, if the pushes cannot all be met. */
  solve(): boolean {
    this.moveX = this.wishX;
    this.moveZ = this.wishZ;
    for (let index = 0; index < this.count; index++) {
      const edge = this.edges[index];
      edge.least = Math.min(edge.margin - edge.distance, this.push);
      edge.isBinding = false;
    }
    for (let bound = 0; bound < MOST_BINDING_EDGES; bound++) {
      const edge = this.#nearestViolated();
      if (!edge) return true;
      edge.isBinding = true;
      this.#binding[bound] = edge;
      if (!this.#slideAlong(edge, bound)) break;
    }
    this.moveX = this.moveZ = 0;
    return false;
  }

  /** Nearest first, so that a flat wall settles the move before the seams between its triangles can. */
  #nearestViolated(): Edge | undefined {
    let nearest: Edge | undefined;
    for (let index = 0; index < this.count; index++) {
      const edge = this.edges[index];
      if (edge.isBinding || !edge.distance || !edge.margin) continue;
      if (nearest && edge.distance - edge.margin >= nearest.distance - nearest.margin) continue;
      if (edge.normalX * this.moveX + edge.normalZ * this.moveZ >= edge.least - TOLERANCE) continue;
      // The half-plane of a corner overstates it. An edge that is already close could be jumped, though.
      if (edge.distance > edge.margin * 0.75) {
        this.#findGap(edge);
        if (Math.sqrt(gap.squared) >= edge.distance + edge.least - TOLERANCE) continue;
      }
      nearest = edge;
    }
    return nearest;
  }

  #slideAlong({ normalX, normalZ, least }: Edge, earlier: number): boolean {
    let low = -Infinity;
    let high = Infinity;
    let hardestPush = Math.max(least, 0);
    for (let index = 0; index < earlier; index++) {
      const other = this.#binding[index];
      const rate = other.normalZ * normalX - other.normalX * normalZ;
      const needed = other.least - least * (other.normalX * normalX + other.normalZ * normalZ);
      hardestPush = Math.max(hardestPush, other.least);
      if (rate > 1e-6) low = Math.max(low, needed / rate);
      else if (rate < -1e-6) high = Math.min(high, needed / rate);
      else if (needed > TOLERANCE) return false;
    }
    const along = Math.min(Math.max(this.wishZ * normalX - this.wishX * normalZ, low), high);
    this.moveX = normalX * least - normalZ * along;
    this.moveZ = normalZ * least + normalX * along;
    // Two walls that almost face each other would squeeze the body out like a pip.
    const longest = Math.sqrt(this.wishX ** 2 + this.wishZ ** 2) + 2 * hardestPush + TOLERANCE;
    return low <= high + TOLERANCE && Math.abs(along) <= longest;
  }

  #findGap(edge: Edge): void {
    const { halfX, halfZ } = this;
    line[0] = this.x + this.moveX - halfX;
    line[1] = this.z + this.moveZ - halfZ;
    line[2] = line[0] + 2 * halfX;
    line[3] = line[1] + 2 * halfZ;
    line[4] = edge.fromX;
    line[5] = edge.fromZ;
    line[6] = edge.toX;
    line[7] = edge.toZ;
    gap.squared = Infinity;
    tryEnd(0);
    if (!halfX && !halfZ) return;
    for (let end = 2; end < 8; end += 2) tryEnd(end);
    if (straddles(0, 4) && straddles(4, 0)) gap.x = gap.z = gap.squared = 0;
  }
}
