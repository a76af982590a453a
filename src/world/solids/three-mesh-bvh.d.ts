// The package exports its source files, but has no types for this one.
declare module 'three-mesh-bvh/src/core/build/buildTree.js' {
  /** `boxes` has each primitive's centre and half size along x, then y, then z. The primitives are sorted in place. */
  export function buildTree(
    primitives: { primitiveBuffer: Float32Array; primitiveBufferStride: number },
    boxes: Float32Array,
    first: number,
    count: number,
    options: { strategy: number; maxDepth: number; targetLeafSize: number },
  ): ArrayBuffer;
}
