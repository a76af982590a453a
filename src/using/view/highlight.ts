import { BoxGeometry, InstancedMesh, Matrix4, MeshBasicMaterial, Vector3 } from 'three';
import { currentMatrix } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import type { Usable } from '../usable';

/** Three at each corner of a box. */
const BARS = 24;
/** A bar's thickness for each metre from the camera, so that it looks the same from a chase view as from close by. */
const THICKNESS = 0.007;
/** The frame's least half size, as round an entity with no mesh, in bars' thicknesses. */
const SMALLEST = 6;

const half = new Vector3();
const bar = new Vector3();
const place = new Vector3();
const matrix = new Matrix4();

/** Gold brackets round the object that has the focus. They are a mesh of our own, so no material of the author's is touched. */
export class Highlight {
  readonly #mesh;

  constructor(readonly scope: Scope) {
    const material = new MeshBasicMaterial({ color: '#ffd54a', fog: false, toneMapped: false, transparent: true });
    const mesh = (this.#mesh = scope.decoration(new InstancedMesh(new BoxGeometry(), material, BARS)));
    mesh.frustumCulled = false;
    scope.onClose(() => mesh.dispose());
  }

  show(usable: Usable | null, view: Matrix4): void {
    const mesh = this.#mesh;
    if (!usable) return void mesh.removeFromParent();
    if (!mesh.parent) this.scope.scene.object3D.add(mesh);
    currentMatrix(usable.object).decompose(place, mesh.quaternion, bar);
    const thickness = THICKNESS * (usable.point.distanceTo(place.setFromMatrixPosition(view)) + 0.5);
    usable.getCentre(mesh.position);
    usable.box.getSize(half).multiply(bar).x = Math.abs(half.x);
    half.multiplyScalar(0.5).addScalar(2 * thickness);
    // Its foot is not padded, or it would be lost in what the object stands on.
    half.y -= thickness;
    mesh.position.y += thickness;
    half.max(bar.setScalar(SMALLEST * thickness));
    for (let index = 0; index < BARS; index++) {
      const axis = index >> 3;
      bar.setScalar(thickness).setComponent(axis, Math.min(0.55 * half.getComponent(axis), 14 * thickness));
      place.copy(half).addScaledVector(bar, -0.5);
      matrix.makeScale(bar.x, bar.y, bar.z);
      matrix.setPosition(
        index & 1 ? place.x : -place.x,
        index & 2 ? place.y : -place.y,
        index & 4 ? place.z : -place.z,
      );
      mesh.setMatrixAt(index, matrix);
    }
    mesh.instanceMatrix.needsUpdate = true;
    mesh.material.depthTest = !usable.isBuried;
  }
}
