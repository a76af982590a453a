import type { Matrix4 } from 'three';
import { length2d } from '../core/math/scalar';
import type { OnPlan } from '../world/water/water';

/** A water's outline on the plan: a rectangle in world space, which may be endless either way. */
export class Basin {
  x = 0;
  z = 0;
  /** The unit vector along its width. */
  acrossX = 1;
  acrossZ = 0;
  halfWidth = Infinity;
  halfLength = Infinity;

  get isEndless(): boolean {
    return this.halfWidth === Infinity && this.halfLength === Infinity;
  }

  /** A size of 0 is endless. */
  resize(width: number, length: number): void {
    this.halfWidth = width / 2 || Infinity;
    this.halfLength = length / 2 || Infinity;
  }

  /** Takes an entity's place and yaw, and neither its tilt nor its scale. */
  follow({ elements }: Matrix4): void {
    const size = length2d(elements[0], elements[2]);
    this.x = elements[12];
    this.z = elements[14];
    this.acrossX = size ? elements[0] / size : 1;
    this.acrossZ = size ? elements[2] / size : 0;
  }

  holds(place: OnPlan): boolean {
    if (this.isEndless) return true;
    const x = place.x - this.x;
    const z = place.z - this.z;
    return (
      Math.abs(x * this.acrossX + z * this.acrossZ) <= this.halfWidth &&
      Math.abs(z * this.acrossX - x * this.acrossZ) <= this.halfLength
    );
  }
}
