import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute } from 'three';
import { buildTree, type Built } from './build-tree';
import type { TriangleTree } from './triangle-tree';

/** Building yields to the page after this long. */
const SLICE_MILLISECONDS = 4;

function revisionOf({ attributes, index }: BufferGeometry): number {
  const position = attributes.position as BufferAttribute | InterleavedBufferAttribute | undefined;
  // An interleaved attribute's version is its buffer's.
  return ((position && 'data' in position ? position.data : position)?.version ?? 0) + (index?.version ?? 0);
}

/** One geometry's tree, shared by every mesh and instance that draws it. */
export class Shape {
  /** While a changed geometry is rebuilt, the old tree stands in. */
  tree: TriangleTree | null = null;
  hasNaN = false;
  users = 0;
  job: Generator<void, Built> | null = null;
  /** What the tree was built from. */
  #source = { revision: -1, position: null as unknown, index: null as unknown, start: 0, count: 0 };

  constructor(readonly geometry: BufferGeometry) {}

  get isStale(): boolean {
    const { geometry } = this;
    const { revision, position, index, start, count } = this.#source;
    const isSameData = position === geometry.attributes.position && index === geometry.index;
    const isSameRange = start === geometry.drawRange.start && count === geometry.drawRange.count;
    return !this.job && !(isSameData && isSameRange && revision === revisionOf(geometry));
  }

  beginBuild(): void {
    const { attributes, index, drawRange } = this.geometry;
    this.#source = { revision: revisionOf(this.geometry), position: attributes.position, index, ...drawRange };
    this.job = buildTree(this.geometry);
  }

  /** Does a little of the build, and returns whether it is over. */
  continueBuild(): boolean {
    const progress = this.job?.next();
    if (progress?.done) {
      this.job = null;
      this.tree = progress.value.tree;
      this.hasNaN = progress.value.hasNaN;
    }
    return !this.job;
  }
}

/** Keeps the shapes in use, and builds large ones a slice at a time between frames. */
export class Shapes {
  readonly #byGeometry = new Map<BufferGeometry, Shape>();
  readonly #queue: Shape[] = [];
  #isScheduled = false;

  acquire(geometry: BufferGeometry): Shape {
    const shape = this.#byGeometry.get(geometry) ?? new Shape(geometry);
    this.#byGeometry.set(geometry, shape);
    shape.users++;
    this.keepCurrent(shape);
    return shape;
  }

  release(shape: Shape): void {
    if (--shape.users) return;
    shape.job = null;
    this.#byGeometry.delete(shape.geometry);
  }

  keepCurrent(shape: Shape): void {
    if (!shape.isStale) return;
    shape.beginBuild();
    this.#queue.push(shape);
    this.#schedule();
  }

  /** Builds for one slice of time, smallest first, so that a deck is not kept waiting by a level. */
  build(): void {
    const queue = this.#queue;
    if (!queue.length) return;
    const size = (shape: Shape) => shape.geometry.attributes.position?.count ?? 0;
    queue.sort((a, b) => size(b) - size(a));
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (queue.length && performance.now() < deadline) {
      if (queue[queue.length - 1].continueBuild()) queue.pop();
    }
  }

  #schedule(): void {
    if (this.#isScheduled || !this.#queue.length) return;
    this.#isScheduled = true;
    setTimeout(() => {
      this.#isScheduled = false;
      this.build();
      this.#schedule();
    });
  }
}
