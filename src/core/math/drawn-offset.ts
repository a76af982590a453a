import { Euler, Object3D, Quaternion, Vector3 } from 'three';

const position = new Vector3();
const euler = new Euler();
const rotation = new Quaternion();

/** Draws an object away from its `position` and `rotation`, which scripts can then read and write without meeting the offset. */
export class DrawnOffset {
  /** In the parent's space, and radians. */
  readonly position = new Vector3();
  pitch = 0;
  roll = 0;
  #isOn = false;

  constructor(readonly object: Object3D) {}

  set isOn(isOn: boolean) {
    if (isOn !== this.#isOn) this.object.updateMatrix = isOn ? this.#updateMatrix : Object3D.prototype.updateMatrix;
    this.#isOn = isOn;
  }

  readonly #updateMatrix = () => {
    const { object, pitch, roll } = this;
    const { x, y, z, order } = object.rotation;
    if (pitch || roll) rotation.setFromEuler(euler.set(x + pitch, y, z + roll, order));
    else rotation.copy(object.quaternion);
    object.matrix.compose(position.addVectors(object.position, this.position), rotation, object.scale);
    object.matrixWorldNeedsUpdate = true;
  };
}
