import { Color, type Mesh, type MeshStandardMaterial, type Object3D } from 'three';

/** For a hull whose colour is in a texture. */
const DULL = new Color(0.12, 0.1, 0.08);

/** The colour that a hull's reflection has: the paint that it names, or else that of its largest mesh. It stays current. */
export function paintOf(hull: Object3D): Color {
  let paint = DULL;
  let largest = 0;
  hull.traverseVisible((object) => {
    const { isMesh, geometry, material, userData } = object as Mesh;
    if (userData.paint) [paint, largest] = [userData.paint as Color, Infinity];
    if (!isMesh || userData.isDecoration) return;
    const size = (geometry.boundingSphere?.radius ?? 0) * object.matrixWorld.getMaxScaleOnAxis();
    if (size <= largest) return;
    const { color, map, vertexColors } = material as Partial<MeshStandardMaterial>;
    largest = size;
    paint = color && !map && !vertexColors ? color : DULL;
  });
  return paint;
}
