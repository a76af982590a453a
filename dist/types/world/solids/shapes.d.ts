import type { BufferGeometry } from 'three';
import { type Built } from './build-tree';
import type { TriangleTree } from './triangle-tree';
/** One geometry's tree, shared by every mesh and instance that draws it. */
export declare class Shape {
    #private;
    readonly geometry: BufferGeometry;
    /** While a changed geometry is rebuilt, the old tree stands in. */
    tree: TriangleTree | null;
    hasNaN: boolean;
    users: number;
    job: Generator<void, Built> | null;
    constructor(geometry: BufferGeometry);
    get isStale(): boolean;
    beginBuild(): void;
    /** Does a little of the build, and returns whether it is over. */
    continueBuild(): boolean;
}
/** Keeps the shapes in use, and builds large ones a slice at a time between frames. */
export declare class Shapes {
    #private;
    acquire(geometry: BufferGeometry): Shape;
    release(shape: Shape): void;
    keepCurrent(shape: Shape): void;
    /** Builds for one slice of time, smallest first, so that a deck is not kept waiting by a level. */
    build(): void;
}
