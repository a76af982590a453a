import { type BufferGeometry } from 'three';
import { TriangleTree } from './triangle-tree';
export declare function triangleCount({ index, attributes, drawRange }: BufferGeometry): number;
export interface Built {
    /** Null if no triangle has an area. */
    tree: TriangleTree | null;
    hasNaN: boolean;
}
/** Builds a geometry's tree, yielding every millisecond or two so that the caller can let a frame through. */
export declare function buildTree(geometry: BufferGeometry): Generator<void, Built>;
