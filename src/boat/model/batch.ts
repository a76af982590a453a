import {
  Box3,
  type BufferGeometry,
  type Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  type Mesh,
  Sphere,
} from 'three';
import type { CameraView } from '../../aframe/per-camera';
import { runsGlsl } from '../../aframe/rendering';
import { upload } from '../../aframe/upload';
import { markAsDecoration } from '../../core/scope';
import { isMirrored } from './alterations';

const FIRST_CAPACITY = 8;

/** One draw call, for the meshes that have one geometry and that agree on all that an instance cannot have for itself. */
export class Batch {
  readonly #view: CameraView;
  readonly #material: Material;
  readonly #isMirrored: boolean;
  readonly #casts: boolean;
  readonly #receives: boolean;
  readonly #layers: number;
  readonly #onDraw: () => void;
  #mesh: InstancedMesh;
  #count = 0;

  /** It takes the meshes that are like `model`. */
  constructor(
    view: CameraView,
    geometry: BufferGeometry,
    material: Material,
    model: Mesh,
    hasColors: boolean,
    onDraw: () => void,
  ) {
    this.#view = view;
    this.#material = material;
    this.#isMirrored = isMirrored(model.matrixWorld);
    this.#casts = model.castShadow;
    this.#receives = model.receiveShadow;
    this.#layers = model.layers.mask;
    this.#onDraw = onDraw;
    this.#mesh = this.#makeMesh(geometry, FIRST_CAPACITY, hasColors);
    view.scope.onClose(() => this.#mesh.dispose());
  }

  takes(mesh: Mesh): boolean {
    return (
      mesh.castShadow === this.#casts &&
      mesh.receiveShadow === this.#receives &&
      mesh.layers.mask === this.#layers &&
      isMirrored(mesh.matrixWorld) === this.#isMirrored
    );
  }

  /** Instances are placed from the eye, so that single precision is enough anywhere. */
  add(mesh: Mesh, color: Color): void {
    if (this.#count === this.#mesh.instanceMatrix.count) this.#grow();
    const { instanceMatrix, instanceColor } = this.#mesh;
    const { array } = instanceMatrix;
    const { elements } = mesh.matrixWorld;
    const { eye } = this.#view;
    const at = 16 * this.#count;
    for (let index = 0; index < 12; index++) array[at + index] = elements[index];
    array[at + 12] = elements[12] - eye.x;
    array[at + 13] = elements[13] - eye.y;
    array[at + 14] = elements[14] - eye.z;
    array[at + 15] = 1;
    // three.js finds a mirror image only in the whole mesh's matrix, so it is moved there.
    if (this.#isMirrored) for (let index = 0; index < 16; index += 4) array[at + index] *= -1;
    if (instanceColor) color.toArray(instanceColor.array, 3 * this.#count);
    this.#count++;
  }

  /** Shows what has been added since the last call. */
  finish(): void {
    const mesh = this.#mesh;
    const { instanceMatrix, instanceColor } = mesh;
    const count = this.#count;
    this.#count = 0;
    mesh.visible = count > 0;
    if (!count) return;
    // Set each time, since a `shadow` on the scene, or a script that traverses it, reaches these meshes too.
    mesh.material = this.#material;
    mesh.castShadow = this.#casts;
    mesh.receiveShadow = this.#receives;
    mesh.layers.mask = this.#layers;
    mesh.matrixWorld.makeTranslation(this.#view.eye).elements[0] = this.#isMirrored ? -1 : 1;
    // It is sorted among other things by the place of its first instance.
    mesh.boundingSphere?.center.fromArray(instanceMatrix.array, 12);
    // The WebGPURenderer of A-Frame 1.7 keeps the count that it first saw, so there the spare instances have no size.
    if (runsGlsl(this.#view.scope.scene)) mesh.count = count;
    else instanceMatrix.array.fill(0, 16 * count);
    upload(instanceMatrix, 16 * mesh.count);
    if (instanceColor) upload(instanceColor, 3 * mesh.count);
  }

  #grow(): void {
    const { geometry, instanceMatrix, instanceColor } = this.#mesh;
    this.#mesh.removeFromParent().dispose();
    this.#mesh = this.#makeMesh(geometry, 2 * instanceMatrix.count, !!instanceColor);
    this.#mesh.instanceMatrix.set(instanceMatrix.array);
    if (instanceColor) this.#mesh.instanceColor?.set(instanceColor.array);
  }

  #makeMesh(geometry: BufferGeometry, capacity: number, hasColors: boolean): InstancedMesh {
    const mesh = new InstancedMesh(geometry, this.#material, capacity);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    if (hasColors)
      mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3).setUsage(DynamicDrawUsage);
    mesh.frustumCulled = mesh.matrixAutoUpdate = false;
    mesh.boundingSphere = new Sphere();
    // The boats' own meshes give the scene its box.
    mesh.boundingBox = new Box3();
    mesh.onBeforeRender = this.#onDraw;
    markAsDecoration(mesh);
    this.#view.root.add(mesh);
    return mesh;
  }
}
