import { type BufferGeometry, Triangle } from 'three';
import { buildTree as buildPackedNodes } from 'three-mesh-bvh/src/core/build/buildTree.js';
import { BOUNDS, LINKS, TRIANGLE, TriangleTree } from './triangle-tree';

/** The most triangles handed to three-mesh-bvh at once, since its build cannot pause. */
const CHUNK = 2048;
/** Triangles scanned between pauses. */
const SCAN = 8192;

/** A node of three-mesh-bvh's tree, in 32-bit words: six of bounds, then where its second child or its triangles are. */
const PACKED = 8;
const LEAF_FLAG = 0xffff;
/** The default of three-mesh-bvh, but for the size of a leaf. Strategy 0 splits at the centre. */
const OPTIONS = { strategy: 0, maxDepth: 40, targetLeafSize: 6 };
const FLOAT32_EPSILON = 2 ** -24;

/**
 * Sorts loose triangles into a tree, and returns its nodes in depth-first order. This calls the builder directly,
 * as the class around it would bring 3 kB of queries that we do not use.
 */
function packChunk(corners: Float32Array): ArrayBuffer {
  const count = corners.length / TRIANGLE;
  const boxes = new Float32Array(count * BOUNDS);
  for (let triangle = 0; triangle < count; triangle++) {
    for (let axis = 0, at = triangle * TRIANGLE; axis < 3; axis++, at++) {
      const low = Math.min(corners[at], corners[at + 3], corners[at + 6]);
      const high = Math.max(corners[at], corners[at + 3], corners[at + 6]);
      const centre = (low + high) / 2;
      const half = (high - low) / 2;
      boxes[triangle * BOUNDS + 2 * axis] = centre;
      boxes[triangle * BOUNDS + 2 * axis + 1] = half + (Math.abs(centre) + half) * FLOAT32_EPSILON;
    }
  }
  const sorted = { primitiveBuffer: corners, primitiveBufferStride: TRIANGLE };
  return buildPackedNodes(sorted, boxes, 0, count, OPTIONS);
}

export function triangleCount({ index, attributes, drawRange }: BufferGeometry): number {
  const corners = attributes.position ? (index ?? attributes.position).count : 0;
  return Math.max(0, Math.floor(Math.min(corners - drawRange.start, drawRange.count) / 3));
}

export interface Built {
  /** Null if no triangle has an area. */
  tree: TriangleTree | null;
  hasNaN: boolean;
}

/** Builds a geometry's tree, yielding every millisecond or two so that the caller can let a frame through. */
export function* buildTree(geometry: BufferGeometry): Generator<void, Built> {
  const {
    index,
    attributes: { position },
    drawRange: { start },
  } = geometry;
  const total = triangleCount(geometry);
  const triangles = new Float32Array(total * TRIANGLE);
  const read = new Triangle();
  const corners = [read.a, read.b, read.c];
  let count = 0;
  let hasNaN = false;
  for (let triangle = 0; triangle < total; triangle++) {
    for (let corner = 0; corner < 3; corner++) {
      const at = start + triangle * 3 + corner;
      corners[corner]
        .fromBufferAttribute(position, index ? index.getX(at) : at)
        .toArray(triangles, count * TRIANGLE + corner * 3);
    }
    const area = read.getArea();
    if (!Number.isFinite(area)) hasNaN = true;
    else if (area > 0) count++;
    if (triangle % SCAN === SCAN - 1) yield;
  }
  if (!count) return { tree: null, hasNaN };

  const bounds = new Float32Array(2 * count * BOUNDS);
  const links = new Uint32Array(2 * count * LINKS);
  let nodes = 0;

  function addChunk(first: number, end: number): void {
    const packed = packChunk(triangles.subarray(first * TRIANGLE, end * TRIANGLE));
    const [floats, words] = [new Float32Array(packed), new Uint32Array(packed)];
    const count = words.length / PACKED;
    // Backwards, since a branch ends where its second child does.
    for (let index = count - 1; index >= 0; index--) {
      const [at, node] = [index * PACKED, nodes + index];
      const [where, kind] = [words[at + BOUNDS], words[at + BOUNDS + 1]];
      bounds.set(floats.subarray(at, at + BOUNDS), node * BOUNDS);
      if (kind >>> 16 === LEAF_FLAG)
        links.set([node + 1, first + where, first + where + (kind & 0xffff)], node * LINKS);
      else links[node * LINKS] = links[(node + where) * LINKS];
    }
    nodes += count;
  }

  function* addRange(first: number, end: number): Generator<void, void> {
    if (end - first <= CHUNK) return addChunk(first, end);
    const middle = yield* halve(triangles, first, end);
    const node = nodes++;
    yield* addRange(first, middle);
    yield;
    const second = nodes;
    yield* addRange(middle, end);
    links[node * LINKS] = nodes;
    for (let side = 0; side < BOUNDS; side++) {
      const outermost = side < 3 ? Math.min : Math.max;
      bounds[node * BOUNDS + side] = outermost(bounds[(node + 1) * BOUNDS + side], bounds[second * BOUNDS + side]);
    }
  }

  yield* addRange(0, count);
  return { tree: new TriangleTree(triangles, bounds.slice(0, nodes * BOUNDS), links.slice(0, nodes * LINKS)), hasNaN };
}

/** Sorts a range of triangles into two sides of its longest axis, and returns where the second side begins. */
function* halve(triangles: Float32Array, first: number, end: number): Generator<void, number> {
  const samples: number[][] = [[], [], []];
  for (let sample = 0; sample < 101; sample++) {
    const at = (first + Math.floor(((end - first) * sample) / 101)) * TRIANGLE;
    samples.forEach((values, axis) => values.push(triangles[at + axis]));
  }
  const spreads = samples.map((values) => values.sort((a, b) => a - b)[100] - values[0]);
  const axis = spreads.indexOf(Math.max(...spreads));
  let middle = first;
  for (let from = first; from < end; from += 4 * SCAN) {
    middle = moveLowerToFront(triangles, middle, from, Math.min(from + 4 * SCAN, end), axis, samples[axis][50]);
    yield;
  }
  // Triangles that share a corner, as in a fan, cannot be told apart this way.
  return Math.min(middle - first, end - middle) < (end - first) / 16 ? (first + end) >> 1 : middle;
}

function moveLowerToFront(
  triangles: Float32Array,
  front: number,
  from: number,
  end: number,
  axis: number,
  limit: number,
): number {
  for (let triangle = from; triangle < end; triangle++) {
    if (triangles[triangle * TRIANGLE + axis] >= limit) continue;
    for (let float = 0; float < TRIANGLE; float++) {
      const moved = triangles[triangle * TRIANGLE + float];
      triangles[triangle * TRIANGLE + float] = triangles[front * TRIANGLE + float];
      triangles[front * TRIANGLE + float] = moved;
    }
    front++;
  }
  return front;
}
