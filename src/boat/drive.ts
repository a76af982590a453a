import { clamp, RADIANS_PER_DEGREE } from '../core/math/scalar';
import type { BoatState } from '../world/boat-state';

/** The handling as an author gives it. */
export interface HandlingOptions {
  maxSpeed: number;
  reverseFactor: number;
  acceleration: number;
  deceleration: number;
  turnSpeed: number;
  turnAcceleration: number;
  turnDeceleration: number;
}

/** The way that a boat would make in one frame with nothing in its path: metres in its parent's space, and radians. */
export class Move {
  x = 0;
  z = 0;
  turn = 0;
}

/** Short enough that a step's curve is a straight line to well under a millimetre. */
const LONGEST_STEP = 1 / 50;
/** With no input, a rate below this share of its maximum becomes zero. */
const STOP_SHARE = 0.01;

/** The decay constant, per second, of a gap of which `share` closes every 1/60 s. */
function decayOf(share: number): number {
  return -60 * Math.log1p(-share);
}

/** How long a speed or a turn rate coasts before it stops dead. */
function secondsToStop(rate: number, maximum: number, decay: number): number {
  const excess = Math.abs(rate) / (STOP_SHARE * maximum);
  return excess > 1 ? Math.log(excess) / decay || 0 : 0;
}

/** The integral of a gap that starts at 1 and decays. It is in closed form, so that the frame rate does not matter. */
function lingering(decay: number, seconds: number, left: number): number {
  return decay * seconds > 1e-8 ? (1 - left) / decay : seconds;
}

export function setHandling(boat: BoatState, options: HandlingOptions): void {
  const { handling, velocity } = boat;
  const { maxSpeed, turnSpeed } = options;
  handling.maxSpeed = maxSpeed;
  handling.asternSpeed = maxSpeed * options.reverseFactor;
  handling.turnSpeed = turnSpeed;
  handling.driveDecay = decayOf(options.acceleration);
  handling.coastDecay = decayOf(options.deceleration);
  handling.turnDriveDecay = decayOf(options.turnAcceleration);
  handling.turnCoastDecay = decayOf(options.turnDeceleration);
  velocity.ahead = clamp(velocity.ahead, -maxSpeed, maxSpeed) || 0;
  boat.turnRate = clamp(boat.turnRate, -turnSpeed, turnSpeed) || 0;
}

export function stopDead(boat: BoatState): void {
  boat.velocity.ahead = boat.velocity.aside = boat.turnRate = 0;
}

/** Eases the velocity and the turn rate toward what the inputs ask for, and gives the way that they make in `move`. */
export function drive(boat: BoatState, seconds: number, move: Move): Move {
  const { throttle, steer, velocity, handling } = boat;
  const { maxSpeed, asternSpeed, turnSpeed, coastDecay } = handling;
  const thrust = throttle * boat.blockedWay > 0 ? throttle * boat.freeShare : throttle;
  const wantedSpeed = thrust * (throttle < 0 ? asternSpeed : maxSpeed) || 0;
  const isDriven = throttle > 0 || (throttle < 0 && asternSpeed > 0);
  const speedDecay = isDriven ? handling.driveDecay : coastDecay;
  const turnDecay = steer ? handling.turnDriveDecay : handling.turnCoastDecay;
  move.x = move.z = move.turn = 0;

  for (let remaining = seconds; remaining > 0;) {
    const { ahead, aside } = velocity;
    const { turnRate } = boat;
    // A step ends at the instant of a dead stop, because reversed steering ends there too.
    const aheadStopsIn = ahead && !isDriven ? secondsToStop(ahead, maxSpeed, speedDecay) : Infinity;
    const asideStopsIn = aside ? secondsToStop(aside, maxSpeed, coastDecay) : Infinity;
    const turnStopsIn = turnRate && !steer ? secondsToStop(turnRate, turnSpeed, turnDecay) : Infinity;
    const step = Math.min(remaining, LONGEST_STEP, aheadStopsIn, asideStopsIn, turnStopsIn);
    const isAstern = throttle < 0 || (throttle === 0 && ahead < 0);
    const wantedTurn = (isAstern ? -steer : steer) * turnSpeed || 0;

    const aheadLeft = step ? Math.exp(-speedDecay * step) : 1;
    const asideLeft = step && aside ? Math.exp(-coastDecay * step) : 1;
    const turnLeft = step ? Math.exp(-turnDecay * step) : 1;
    velocity.ahead = aheadStopsIn > step ? wantedSpeed + (ahead - wantedSpeed) * aheadLeft : 0;
    velocity.aside = asideStopsIn > step ? aside * asideLeft : 0;
    boat.turnRate = turnStopsIn > step ? wantedTurn + (turnRate - wantedTurn) * turnLeft : 0;

    const forward = wantedSpeed * step + (ahead - wantedSpeed) * lingering(speedDecay, step, aheadLeft);
    const sideways = aside * lingering(coastDecay, step, asideLeft);
    const degrees = wantedTurn * step + (turnRate - wantedTurn) * lingering(turnDecay, step, turnLeft);
    const turn = -degrees * RADIANS_PER_DEGREE;
    const sin = Math.sin(boat.yaw + move.turn + turn / 2);
    const cos = Math.cos(boat.yaw + move.turn + turn / 2);
    move.x += sideways * cos - forward * sin;
    move.z -= sideways * sin + forward * cos;
    move.turn += turn;
    remaining -= step;
  }
  return move;
}
