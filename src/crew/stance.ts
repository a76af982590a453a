import { type Object3D, Quaternion, Vector3 } from 'three';
import { wrapAngle } from '../core/math/scalar';
import { currentMatrix, yawOf } from '../core/math/transform';

const origin = new Vector3();
const rotation = new Quaternion();
const scale = new Vector3();

/** Where someone or something is at a time, in the space of what carries it. Its scale is left out, so metres are metres. */
export class Stance {
  time = 0;
  /** Null is the world. */
  space: Object3D | null = null;
  readonly position = new Vector3();
  /** In radians, to the left and upward. */
  yaw = 0;
  pitch = 0;
  /** The height of the eyes above the feet. */
  eyes = 0;
  /** Whether it came here by a jump. */
  isCut = false;

  copy(other: Stance): this {
    this.time = other.time;
    this.space = other.space;
    this.position.copy(other.position);
    this.yaw = other.yaw;
    this.pitch = other.pitch;
    this.eyes = other.eyes;
    this.isCut = other.isCut;
    return this;
  }

  /** The same place, as things lie now, in another space. */
  moveTo(space: Object3D | null): this {
    if (space === this.space) return this;
    if (this.space) {
      currentMatrix(this.space).decompose(origin, rotation, scale);
      this.position.applyQuaternion(rotation).add(origin);
      this.yaw += yawOf(this.space.matrixWorld);
    }
    if (space) {
      currentMatrix(space).decompose(origin, rotation, scale);
      this.position.sub(origin).applyQuaternion(rotation.invert());
      this.yaw -= yawOf(space.matrixWorld);
    }
    this.yaw = wrapAngle(this.yaw);
    this.space = space;
    return this;
  }

  /** Roughly, in metres and radians together. */
  differenceFrom(other: Stance): number {
    if (other.space !== this.space) return Infinity;
    const turn = Math.abs(wrapAngle(other.yaw - this.yaw)) + Math.abs(other.pitch - this.pitch);
    return this.position.distanceTo(other.position) + turn / 2 + Math.abs(other.eyes - this.eyes);
  }
}
