import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';

export const UP = new Vector3(0, 1, 0);

const LEAST_DEPTH = 1e-5;

const axes = [new Vector3(), new Vector3(), new Vector3()];
const cofactors = [new Vector3(), new Vector3(), new Vector3()];
const deepened = new Matrix4();
const inverse = new Matrix4();
const parentRotation = new Quaternion();
const unused = new Vector3();

/** The object's world matrix as of now. three.js itself refreshes it only when it renders. */
export function currentMatrix(object: Object3D): Matrix4 {
  // The scene's own matrix is as good as constant, and recomposing it for every caller adds up.
  if (object.parent) {
    currentMatrix(object.parent);
    object.updateWorldMatrix(false, false);
  }
  return object.matrixWorld;
}

/** False for what has been taken out of the scene, as a pool's idle entities are. */
export function isInScene(object: Object3D): boolean {
  return object.parent ? isInScene(object.parent) : object.type === 'Scene';
}

/** Gives a matrix that is flat, as from `scale="10 10 0"`, a trace of depth and so an inverse. Others are returned as they are. */
export function withDepth(matrix: Matrix4): Matrix4 {
  const m = matrix.elements;
  const volume =
    m[0] * (m[5] * m[10] - m[6] * m[9]) + m[1] * (m[6] * m[8] - m[4] * m[10]) + m[2] * (m[4] * m[9] - m[5] * m[8]);
  if (Math.abs(volume) > 1e-9) return matrix;
  // The cofactors of a flat matrix take the direction that it loses to the normal of its plane.
  for (let axis = 0; axis < 3; axis++) axes[axis].setFromMatrixColumn(matrix, axis);
  let area = 0;
  for (let axis = 0; axis < 3; axis++)
    area += cofactors[axis].crossVectors(axes[(axis + 1) % 3], axes[(axis + 2) % 3]).length();
  if (!area || Math.abs(volume) > area * LEAST_DEPTH * 1e-3) return matrix;
  for (let axis = 0; axis < 3; axis++) axes[axis].addScaledVector(cofactors[axis], LEAST_DEPTH / area);
  return deepened.makeBasis(axes[0], axes[1], axes[2]).copyPosition(matrix);
}

/** The turn about the vertical, left positive as in three.js, at which -Z points along (x, z). */
export function yawToward(x: number, z: number): number {
  return Math.atan2(-x, -z);
}

/** The yaw that a pose faces. It stays steady when the pose looks straight up or down. */
export function yawOf({ elements }: Matrix4): number {
  const steep = Math.abs(elements[9]) > 20 * (Math.abs(elements[8]) + Math.abs(elements[10]));
  return steep ? Math.atan2(-elements[2], elements[0]) : Math.atan2(elements[8], elements[10]);
}

/** The length that a pose gives to one metre along its X axis. */
export function scaleOf({ elements }: Matrix4): number {
  return Math.sqrt(elements[0] ** 2 + elements[1] ** 2 + elements[2] ** 2);
}

/** Gives an object a pose in world space, whatever its parents are doing. */
export function placeInWorld(object: Object3D, position: Vector3, rotation: Quaternion): void {
  if (!object.parent) return;
  const parent = currentMatrix(object.parent);
  parent.decompose(unused, parentRotation, unused);
  object.position.copy(position).applyMatrix4(inverse.copy(parent).invert());
  object.quaternion.multiplyQuaternions(parentRotation.invert(), rotation);
}
