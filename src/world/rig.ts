import { Euler, Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import { DrawnOffset } from '../core/math/drawn-offset';
import { Space } from '../core/math/space';
import { currentMatrix, UP, yawOf } from '../core/math/transform';

const rotation = new Quaternion();
const tilt = new Quaternion();
const offset = new Vector3();
const euler = new Euler();
const local = new Matrix4();

/** Writes a pose in world space to the rig, through whatever its parent is doing, and notices when someone else has written. */
export class Rig {
  readonly parent = new Space();
  /** The rig's transform to world space, as last written. */
  readonly matrix = new Matrix4();
  /** The point in the rig's own space that is put at the feet. */
  readonly pin = new Vector3();
  /** The rig's own up, which differs from +Y only if the author has tilted it. */
  readonly up = UP.clone();
  /** The length of one of the rig's metres in the world, as of `followParent`. */
  unit = 1;
  /** How far above its position the rig is drawn, in world metres. Its position stays at the feet, for scripts to read and write. */
  lift = 0;
  readonly #lifted: DrawnOffset;
  #parentScale = 1;
  readonly #authoredTilt = new Quaternion();
  readonly #fromParent = new Quaternion();
  readonly #position = new Vector3(NaN);
  readonly #rotation = new Quaternion(NaN);
  #pitch = NaN;
  #roll = NaN;

  constructor(readonly object: Object3D) {
    this.#lifted = new DrawnOffset(object);
  }

  get wasMoved(): boolean {
    return !this.object.position.equals(this.#position);
  }

  get wasTurned(): boolean {
    return !this.object.quaternion.equals(this.#rotation);
  }

  followParent(): void {
    if (this.object.parent && this.parent.follow(currentMatrix(this.object.parent))) {
      this.parent.matrix.decompose(offset, this.#fromParent, offset);
      this.#fromParent.normalize().invert();
      this.#parentScale = offset.x;
    }
    this.unit = Math.abs(this.#parentScale * this.object.scale.x) || 1;
  }

  /** Where the rig, as it stands, has its pin in the world. */
  readPin(target: Vector3): Vector3 {
    const { position, quaternion, scale } = this.object;
    return target
      .copy(this.pin)
      .multiply(scale)
      .applyQuaternion(quaternion)
      .add(position)
      .applyMatrix4(this.parent.matrix);
  }

  /** The yaw that the rig, as it stands, has in the world. A pitch or roll that is not our own levelling is the author's, and is kept. */
  readYaw(): number {
    euler.setFromQuaternion(this.object.quaternion, 'YXZ');
    const { x, y, z } = euler;
    if (!(Math.abs(x - this.#pitch) + Math.abs(z - this.#roll) < 1e-9)) {
      this.#authoredTilt.setFromEuler(euler.set(x, 0, z));
      this.up.copy(UP).applyQuaternion(tilt.copy(this.#authoredTilt).invert());
    }
    return yawOf(local.makeRotationY(y).premultiply(this.parent.matrix));
  }

  /** `lean` is the world direction that the rig's vertical should take. */
  write(foot: Vector3, yaw: number, lean: Vector3): void {
    const { position, quaternion, scale } = this.object;
    rotation.set(0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)).multiply(this.#authoredTilt);
    if (lean !== UP) rotation.premultiply(tilt.setFromUnitVectors(UP, lean));
    rotation.premultiply(this.#fromParent);
    // Setting a quaternion makes three.js work out the Euler angles too.
    if (!rotation.equals(quaternion)) quaternion.copy(rotation);
    position
      .copy(foot)
      .applyMatrix4(this.parent.inverse)
      .sub(offset.copy(this.pin).multiply(scale).applyQuaternion(rotation));
    this.#position.copy(position);
    this.#rotation.copy(rotation);
    this.#pitch = this.object.rotation.x;
    this.#roll = this.object.rotation.z;
    this.matrix.multiplyMatrices(this.parent.matrix, local.compose(position, rotation, scale));
    this.matrix.elements[13] += this.lift;
    this.#lifted.position.setFromMatrixColumn(this.parent.inverse, 1).multiplyScalar(this.lift);
    this.#lifted.isOn = this.lift !== 0;
  }

  /** Takes our lift and levelling back out, and leaves the heading. */
  release(): void {
    this.#lifted.isOn = false;
    if (!this.wasMoved && !this.wasTurned)
      this.object.quaternion.setFromAxisAngle(UP, this.object.rotation.y).multiply(this.#authoredTilt);
  }
}
