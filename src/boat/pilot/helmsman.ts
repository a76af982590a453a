import { Vector3 } from 'three';
import { approach, clamp, RADIANS_PER_DEGREE, wrapAngle } from '../../core/math/scalar';
import { scaleOf } from '../../core/math/transform';
import { type BoatState, steeringShare } from '../../world/boat-state';
import { groundVelocity } from '../../world/boat-velocity';
import type { Chart } from './chart';
import { headingOf } from './plan';
import { partAlong, setOf } from './set';

/** Short of full, so that another source's push the same way still changes the sum. */
const FULL = 0.999;
/** The rates, per second, at which errors of speed and of turn rate are closed, where the boat can. */
const SPEED_RESPONSE = 3;
const TURN_RESPONSE = 6;
/** With no input, a boat stops dead below this share of its top speed. */
const AT_REST = 0.009;

/** A rudder with less of its effect than this is worked as if it had this much. */
const LEAST_STEERING = 0.02;

const ground = new Vector3();

/** Works the throttle and the steering to hold a speed and a heading, whatever the handling. All is in world space. */
export class Helmsman {
  /** The orders: m/s over the ground, a yaw, and the fastest turn toward it in radians a second. */
  speed = 0;
  heading = 0;
  fastestTurn = 0;
  /** What to give the boat. */
  throttle = 0;
  steer = 0;
  /** In m/s: how the current, the pushes and anything else set the boat over the ground, whichever way it heads. */
  readonly drift = new Vector3();
  /** As much of that as the boat's state does not explain, such as a script that moves it. */
  readonly #unexplained = new Vector3();
  readonly #last = new Vector3();
  #eased = 0;
  #hadOrders = false;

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
    this.#hadOrders = false;
    this.speed = this.fastestTurn = 0;
    this.#unexplained.set(0, 0, 0);
  }

  /** Returns false once it has no orders and the boat is at rest. */
  step(seconds: number): boolean {
    const { chart, scale, drift } = this;
    const { velocity, turnRate, handling, contacts, push, isMoored } = this.#state;
    const { maxSpeed, asternSpeed, turnSpeed, driveDecay, coastDecay } = handling;
    const yaw = headingOf(chart.hull);

    const unexplained = this.#last.sub(chart.middle).divideScalar(-seconds).sub(groundVelocity(this.#state, ground));
    // A wall is no current, and nor is a jump.
    if (contacts.length || !(unexplained.length() < maxSpeed * scale)) unexplained.set(0, 0, 0);
    this.#unexplained.lerp(unexplained, Math.min(seconds, 1));
    this.#last.copy(chart.middle);
    setOf(this.#state, drift).add(this.#unexplained);
    const carried = partAlong(this.#unexplained, yaw) + partAlong(this.#state.drift, yaw);
    const pushed = isMoored ? 0 : partAlong(push, yaw);

    // Orders are over the ground, but a boat is brought to rest in the water.
    const hasOrders = !!this.speed;
    if (hasOrders !== this.#hadOrders) this.#eased += hasOrders ? carried : -carried;
    this.#hadOrders = hasOrders;

    // A berth or a wall may have stopped it already.
    const way = Math.abs(velocity.ahead * scale);
    if (!this.speed) this.#eased = clamp(this.#eased, -way, way);
    // Slowing for something in the way cannot wait for comfort.
    const isUrgent = this.fastestTurn && Math.abs(this.speed) < Math.abs(this.#eased);
    this.#eased = approach(this.#eased, this.speed, this.acceleration * (isUrgent ? 4 : 1) * seconds);
    const wanted = (this.#eased - (hasOrders ? carried : 0)) / scale;
    const against = pushed && -pushed / scale / driveDecay;
    const thrust = wanted + against + (wanted - velocity.ahead) * Math.max(SPEED_RESPONSE / driveDecay - 1, 0);
    // It does not fight for ever with a push that is too much for the engine.
    const isBeaten = pushed * velocity.ahead > 0 && (against > FULL * maxSpeed || against < -FULL * asternSpeed);
    const isStopped = !hasOrders && (isBeaten || Math.abs(velocity.ahead) <= AT_REST * maxSpeed);
    // With no thrust, it slows by coasting or by the least touch of throttle, whichever does more.
    const idle = coastDecay > driveDecay ? 0 : 1e-4;
    const throttle = thrust > 0 ? thrust / maxSpeed : (asternSpeed && thrust / asternSpeed) || idle;
    this.throttle = isStopped ? 0 : clamp(throttle, -FULL, FULL) || 0;

    const error = wrapAngle(this.heading - yaw);
    const rate = -clamp(error * this.turnGain, -this.fastestTurn, this.fastestTurn) / RADIANS_PER_DEGREE;
    const turn = rate + (rate - turnRate) * Math.max(TURN_RESPONSE / handling.turnDriveDecay - 1, 0);
    const isSteady = !rate && Math.abs(turnRate) <= AT_REST * turnSpeed;
    const fullTurn = turnSpeed * Math.max(steeringShare(this.#state), LEAST_STEERING);
    const isAstern = (this.throttle || velocity.ahead) < 0;
    this.steer = isSteady ? 0 : clamp((isAstern ? -turn : turn) / fullTurn, -FULL, FULL) || 0;
    return !(isStopped && isSteady);
  }
}
