import { Box3, Matrix4, type Mesh, type Object3D } from 'three';
import { measureHull } from '../../world/hull/measure';
import { trianglesOf } from '../../world/hull/triangles';

/** The quarter turns to the left that bring each bow round to -Z. */
const QUARTER_TURNS = { '-z': 0, '+z': 2, '-x': -1, '+x': 1 };

export interface Fitting {
  bow: keyof typeof QUARTER_TURNS;
  /** Metres. 0 leaves the model's own. */
  length: number;
  draft: number;
}

/** Turns, scales and moves a model so that it lies on its parent's origin as a boat should. */
export class ModelFit {
  /** As it was loaded. */
  readonly #bounds: Box3;
  readonly #meshes: Mesh[] = [];

  /** The model must have no parent yet, and no pose of its own. */
  constructor(readonly model: Object3D) {
    model.updateMatrixWorld(true);
    this.#bounds = new Box3().setFromObject(model, true);
    model.traverse((object) => (object as Mesh).isMesh && this.#meshes.push(object as Mesh));
  }

  /** With no fitting, the model goes back to where it was made. */
  apply(fitting: Fitting | undefined): void {
    const { position, rotation, scale, parent } = this.model;
    position.setScalar(0);
    scale.setScalar(1);
    rotation.y = 0;
    if (!fitting || !Number.isFinite(this.#bounds.min.distanceTo(this.#bounds.max))) return;

    rotation.y = (QUARTER_TURNS[fitting.bow] * Math.PI) / 2;
    const { min, max } = this.#bounds.clone().applyMatrix4(new Matrix4().makeRotationY(rotation.y));
    if (fitting.length && max.z - min.z > 1e-9) scale.setScalar(fitting.length / (max.z - min.z));
    position.x = (-scale.x * (min.x + max.x)) / 2;
    position.z = (-scale.x * (min.z + max.z)) / 2;
    if (fitting.draft) position.y = -scale.x * min.y - fitting.draft;
    // A sail that is swung out must not push the hull off the middle line.
    position.x -= measureHull(trianglesOf(this.#meshes, parent)).centreX || 0;
  }
}
