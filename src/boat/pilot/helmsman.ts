import { Vector3 } from 'three';
import { approach, clamp, RADIANS_PER_DEGREE, wrapAngle } from '../../core/math/scalar';
import { scaleOf } from '../../core/math/transform';
import type { BoatState } from '../../world/boat-state';
import type { Chart } from './chart';
import { along, headingOf } from './plan';

/** Short of full, so that another source's push the same way still changes the sum. */
const FULL = 0.999;
/** The rates, per second, at which errors of speed and of turn rate are closed, where the boat can. */
const SPEED_RESPONSE = 3;
const TURN_RESPONSE = 6;
/** With no input, a boat stops dead below this share of its top speed. */
const AT_REST = 0.009;

const expected = new Vector3();

/** Works the throttle and the steering to hold a speed and a heading, whatever the handling. All is in world space. */
export class Helmsman {
  /** The orders: m/s over the ground, a yaw, and the fastest turn toward it in radians a second. */
  speed = 0;
  heading = 0;
  fastestTurn = 0;
  /** What to give the boat. */
  throttle = 0;
  steer = 0;
  /** The boat's motion over the ground that its engine does not explain, such as a current or a skid. In m/s. */
  readonly drift = new Vector3();
  readonly #last = new Vector3();
  #eased = 0;

  constructor(readonly chart: Chart) {}

  get #state(): BoatState {
    return this.chart.boat.state;
  }

  get scale(): number {
    return scaleOf(this.chart.hull.parent);
  }

  /** A comfortable change of speed, in m/s². */
  get acceleration(): number {
    return Math.max(2, (this.#state.handling.maxSpeed * this.scale) / 4);
  }

  /** The boat can stop within the distance that it covers in this time. */
  get stoppingSeconds(): number {
    const { driveDecay, coastDecay, asternSpeed } = this.#state.handling;
    return 0.7 + 1.2 / Math.max(driveDecay, asternSpeed ? 0 : coastDecay, 0.01);
  }

  /** The share of an error of heading that can be closed in a second without overshooting. */
  get turnGain(): number {
    return Math.min(1.8, 0.6 * this.#state.handling.turnDriveDecay);
  }

  /** Takes over a boat as it is moving now, with orders to bring it to rest. */
  takeOver(): void {
    this.#eased = this.#state.velocity.ahead * this.scale;
    this.speed = this.fastestTurn = 0;
    this.drift.set(0, 0, 0);
  }

  /** Returns false once it has no orders and the boat is at rest. */
  step(seconds: number): boolean {
    const { chart, scale, drift } = this;
    const { velocity, turnRate, handling, contacts } = this.#state;
    const { maxSpeed, asternSpeed, turnSpeed, driveDecay, coastDecay } = handling;
    const yaw = headingOf(chart.hull);

    const unexplained = along(this.#last, yaw, velocity.ahead * scale * seconds, expected).sub(chart.middle);
    // A wall is no current, and nor is a jump.
    if (contacts.length || !(unexplained.divideScalar(-seconds).length() < maxSpeed * scale)) unexplained.set(0, 0, 0);
    drift.lerp(unexplained, Math.min(seconds, 1));
    this.#last.copy(chart.middle);

    // A berth or a wall may have stopped it already.
    const way = Math.abs(velocity.ahead * scale);
    if (!this.speed) this.#eased = clamp(this.#eased, -way, way);
    // Slowing for something in the way cannot wait for comfort.
    const isUrgent = this.fastestTurn && Math.abs(this.speed) < Math.abs(this.#eased);
    this.#eased = approach(this.#eased, this.speed, this.acceleration * (isUrgent ? 4 : 1) * seconds);
    const set = this.speed && -(drift.x * Math.sin(yaw) + drift.z * Math.cos(yaw));
    const wanted = (this.#eased - set) / scale;
    const thrust = wanted + (wanted - velocity.ahead) * Math.max(SPEED_RESPONSE / driveDecay - 1, 0);
    const isStopped = !this.speed && Math.abs(velocity.ahead) <= AT_REST * maxSpeed;
    // With no thrust, it slows by coasting or by the least touch of throttle, whichever does more.
    const idle = coastDecay > driveDecay ? 0 : 1e-4;
    const throttle = thrust > 0 ? thrust / maxSpeed : (asternSpeed && thrust / asternSpeed) || idle;
    this.throttle = isStopped ? 0 : clamp(throttle, -FULL, FULL) || 0;

    const error = wrapAngle(this.heading - yaw);
    const rate = -clamp(error * this.turnGain, -this.fastestTurn, this.fastestTurn) / RADIANS_PER_DEGREE;
    const turn = rate + (rate - turnRate) * Math.max(TURN_RESPONSE / handling.turnDriveDecay - 1, 0);
    const isSteady = !rate && Math.abs(turnRate) <= AT_REST * turnSpeed;
    const isAstern = (this.throttle || velocity.ahead) < 0;
    this.steer = isSteady ? 0 : clamp((isAstern ? -turn : turn) / turnSpeed, -FULL, FULL) || 0;
    return !(isStopped && isSteady);
  }
}
