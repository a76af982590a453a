import type { Object3D } from 'three';
import { EasedTurn } from '../../access/taps/eased-turn';
import { type Orbit, ORBITS } from '../../boat/camera/orbit';
import { clamp, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import type { Scope } from '../../core/scope';

const PITCH_STEP = 20 * RADIANS_PER_DEGREE;
const STEEPEST = 80 * RADIANS_PER_DEGREE;
const SWING_STEP = 45 * RADIANS_PER_DEGREE;

/** Looks up and down on a flat screen with no drag, and in a boat's chase view, round the boat too. */
export class Looking {
  readonly #pitch: EasedTurn;
  readonly #swing: EasedTurn;

  constructor(readonly scope: Scope) {
    this.#pitch = new EasedTurn(scope, (radians) => {
      if (this.orbit) this.orbit.turn(0, -radians);
      else if (!scope.scene.xrSession) this.#pitched.rotation.x += radians;
    });
    this.#swing = new EasedTurn(scope, (radians) => this.orbit?.turn(radians, 0));
  }

  /** The chase view's, while there is one. */
  get orbit(): Orbit | undefined {
    return ORBITS.all(this.scope.scene)[0];
  }

  /** look-controls writes the camera's rotation from an object of its own in every frame. */
  get #pitched(): Object3D {
    const { el } = this.scope.scene.camera;
    const controls = el.components['look-controls'] as
      { data: { enabled: boolean }; pitchObject: Object3D } | undefined;
    if (!controls?.data.enabled) el.object3D.rotation.reorder('YXZ');
    return controls?.data.enabled ? controls.pitchObject : el.object3D;
  }

  /** Where the view will be once it has come to rest. It includes the tilt of a phone. */
  get #restingPitch(): number {
    return this.scope.scene.camera.el.object3D.rotation.x + this.#pitch.left;
  }

  /** 1 is up, and -1 down. */
  tilt(way: number): void {
    const from = this.orbit ? 0 : this.#restingPitch;
    this.#pitch.add(clamp(from + way * PITCH_STEP, Math.min(from, -STEEPEST), Math.max(from, STEEPEST)) - from);
  }

  /** 1 is right, and -1 left. */
  swing(way: number): void {
    this.#swing.add(-way * SWING_STEP);
  }

  level(): void {
    const { orbit } = this;
    if (!orbit) return this.#pitch.add(-this.#restingPitch);
    this.#pitch.add(orbit.tilt - this.#pitch.left);
    this.#swing.add(-orbit.swing - this.#swing.left);
  }
}
