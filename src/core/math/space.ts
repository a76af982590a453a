import { Matrix4 } from 'three';

/** A transform to world space, with its inverse kept in step. */
export class Space {
  readonly matrix = new Matrix4();
  readonly inverse = new Matrix4();

  /** Takes on a new transform. Returns whether it differs from the old. */
  follow(source: Matrix4): boolean {
    const next = source.elements;
    const last = this.matrix.elements;
    let index = 0;
    while (index < 15 && next[index] === last[index]) index++;
    if (index === 15) return false;
    this.inverse.copy(this.matrix.copy(source)).invert();
    return true;
  }
}
