import { type Matrix4, Quaternion, Vector3 } from 'three';
import { RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { OneEuro } from './one-euro';

/** A hand that shifts a centimetre moves its aim about as much as one that turns a degree. */
const DEGREES_PER_METRE = 100;
/** A ray that has not been read for this long starts afresh. */
const STALE_SECONDS = 0.3;

const position = new Vector3();
const rotation = new Quaternion();
const scale = new Vector3();
const back = new Vector3();
const steadied = new Vector3();
const correction = new Quaternion();

/** A pointing hand or head with its tremor filtered out. */
export class SteadyRay {
  readonly #origin = new OneEuro(DEGREES_PER_METRE);
  readonly #direction = new OneEuro(1 / RADIANS_PER_DEGREE);
  #source: unknown;
  #readAt = -Infinity;

  /** Changes `ray`, which is in the tracking space, so that a turn of the rig does not lag. `now` is in seconds. */
  amend(ray: Matrix4, source: unknown, now: number, strength: number): void {
    const seconds = now - this.#readAt;
    ray.decompose(position, rotation, scale);
    back.setFromMatrixColumn(ray, 2).normalize();
    const isFresh = source !== this.#source || seconds > STALE_SECONDS;
    this.#source = source;
    this.#readAt = now;
    if (isFresh || !strength) {
      this.#origin.reset(position);
      return this.#direction.reset(back);
    }
    steadied.copy(this.#direction.follow(back, seconds, strength)).normalize();
    rotation.premultiply(correction.setFromUnitVectors(back, steadied));
    ray.compose(this.#origin.follow(position, seconds, strength), rotation, scale);
  }
}
