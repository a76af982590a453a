import { clamp, RADIANS_PER_DEGREE } from '../core/math/scalar';

export interface Handling {
  maxSpeed: number;
  reverseFactor: number;
  acceleration: number;
  deceleration: number;
  turnSpeed: number;
  turnAcceleration: number;
  turnDeceleration: number;
}

/** Short enough that a step's curve is a straight line to well under a millimetre. */
const LONGEST_STEP = 1 / 50;
/** With no input, a rate below this share of its maximum becomes zero. */
const STOP_SHARE = 0.01;

/** The decay constant, per second, of a gap of which `share` closes every 1/60 s. */
function decayOf(share: number): number {
  return -60 * Math.log1p(-share);
}

/** A speed or a turn rate that eases in closed form, so that the frame rate does not matter. */
class Rate {
  value = 0;
  target = 0;
  /** The integral of the value over the last step. */
  covered = 0;
  isDriven = false;
  stopsBelow = 0;
  driveDecay = 0;
  coastDecay = 0;

  secondsToStop(): number {
    if (this.isDriven || !this.value) return Infinity;
    const excess = Math.abs(this.value) / this.stopsBelow;
    return excess > 1 ? Math.log(excess) / this.coastDecay : 0;
  }

  advance(seconds: number): void {
    const decay = this.isDriven ? this.driveDecay : this.coastDecay;
    const gap = this.value - this.target;
    this.covered = this.target * seconds;
    if (!gap || !seconds) return;
    // Not Math.expm1, which makes garbage.
    const closed = 1 - Math.exp(-decay * seconds);
    this.covered += gap * (decay * seconds > 1e-8 ? closed / decay : seconds);
    this.value = this.target + gap * (1 - closed);
  }
}

/** A boat's speed and turn, and the way that they make in one frame. */
export class Dynamics {
  throttle = 0;
  steer = 0;
  /** Radians, left positive as in three.js. */
  yaw = 0;
  /** The way made in the last `advance`. */
  movedX = 0;
  movedZ = 0;
  /** An obstacle on the side that `blockedWay` gives (1 ahead, -1 astern) leaves this share of the thrust. */
  freeShare = 1;
  blockedWay = 0;
  readonly #speed = new Rate();
  readonly #turn = new Rate();
  #maxSpeed = 0;
  #asternSpeed = 0;
  #turnSpeed = 0;

  get speed(): number {
    return this.#speed.value;
  }

  set speed(speed: number) {
    this.#speed.value = speed || 0;
  }

  /** Speed as a share of the top speed. */
  get pace(): number {
    return this.#speed.value / this.#maxSpeed || 0;
  }

  /** Degrees a second, right positive. */
  get turnRate(): number {
    return this.#turn.value;
  }

  configure(handling: Handling): void {
    const speed = this.#speed;
    const turn = this.#turn;
    this.#maxSpeed = handling.maxSpeed;
    this.#asternSpeed = handling.maxSpeed * handling.reverseFactor;
    this.#turnSpeed = handling.turnSpeed;
    speed.value = clamp(speed.value, -handling.maxSpeed, handling.maxSpeed) || 0;
    speed.stopsBelow = STOP_SHARE * handling.maxSpeed;
    speed.driveDecay = decayOf(handling.acceleration);
    speed.coastDecay = decayOf(handling.deceleration);
    turn.value = clamp(turn.value, -handling.turnSpeed, handling.turnSpeed) || 0;
    turn.stopsBelow = STOP_SHARE * handling.turnSpeed;
    turn.driveDecay = decayOf(handling.turnAcceleration);
    turn.coastDecay = decayOf(handling.turnDeceleration);
  }

  stop(): void {
    this.#speed.value = this.#turn.value = 0;
  }

  advance(seconds: number): void {
    const { throttle, steer } = this;
    const speed = this.#speed;
    const turn = this.#turn;
    const thrust = throttle * this.blockedWay > 0 ? throttle * this.freeShare : throttle;
    speed.target = thrust * (throttle < 0 ? this.#asternSpeed : this.#maxSpeed) || 0;
    speed.isDriven = throttle !== 0 && (throttle > 0 || this.#asternSpeed > 0);
    turn.isDriven = steer !== 0;
    this.movedX = this.movedZ = 0;

    for (let left = seconds; left > 0;) {
      // A step ends at the instant of a dead stop, because reversed steering ends there too.
      const untilSpeedStops = speed.secondsToStop();
      const untilTurnStops = turn.secondsToStop();
      const step = Math.min(left, LONGEST_STEP, untilSpeedStops || 0, untilTurnStops || 0);
      const isAstern = throttle < 0 || (throttle === 0 && speed.value < 0);
      turn.target = (isAstern ? -steer : steer) * this.#turnSpeed || 0;
      speed.advance(step);
      turn.advance(step);
      if (!(untilSpeedStops > step)) speed.value = 0;
      if (!(untilTurnStops > step)) turn.value = 0;

      const turned = -turn.covered * RADIANS_PER_DEGREE;
      this.movedX -= speed.covered * Math.sin(this.yaw + turned / 2);
      this.movedZ -= speed.covered * Math.cos(this.yaw + turned / 2);
      this.yaw += turned;
      left -= step;
    }
  }
}
