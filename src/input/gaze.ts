import { Matrix4, Vector3 } from 'three';

/** A turn of the wrist moves a hand less than this for each radian that its ray swings, in metres. A drag moves it more. */
const WRIST = 0.15;

const held = new Vector3();
const latest = new Vector3();

/** The ray of a gaze. During a pinch it swings with the hand, so it is held still while the hand pushes the stick. */
export class Gaze {
  readonly ray = new Matrix4();
  readonly #hand = new Vector3();

  /** Everything is in the tracking space. */
  follow(ray: Matrix4, hand: Vector3, isDragging: boolean): void {
    const swing = held.setFromMatrixColumn(this.ray, 2).angleTo(latest.setFromMatrixColumn(ray, 2));
    if (isDragging && swing * WRIST <= hand.distanceTo(this.#hand)) return;
    this.ray.copy(ray);
    this.#hand.copy(hand);
  }
}
