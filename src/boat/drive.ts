import { clamp, length2d, RADIANS_PER_DEGREE } from '../core/math/scalar';
import { type BoatState, flows } from '../world/boat-state';
import { toParentSpace } from '../world/boat-velocity';

/** The handling as an author gives it. */
export interface HandlingOptions {
  maxSpeed: number;
  reverseFactor: number;
  acceleration: number;
  deceleration: number;
  turnSpeed: number;
  turnAcceleration: number;
  turnDeceleration: number;
  sideSlip: number;
  steerage: number;
  mass: number;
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
/** The decay of a sideways speed, per second, with a sideSlip of 0 and of 1. */
const KEEL = 2;
const NO_KEEL = 0.6;
/** In m/s. A push would otherwise speed a boat with no drag up for ever. */
const FASTEST_PUSHED = 100;

const force = { x: 0.5, z: 0.5 };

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

/** The way that a push of 1 m/s² makes against a decay, given what `lingering` says of the same time. */
function gathering(decay: number, seconds: number, lag: number): number {
  return decay * seconds > 1e-4 ? (seconds - lag) / decay : (seconds * seconds) / 2;
}

export function setHandling(boat: BoatState, options: HandlingOptions): void {
  const { handling, velocity } = boat;
  const { maxSpeed, turnSpeed, sideSlip } = options;
  handling.maxSpeed = maxSpeed;
  handling.asternSpeed = maxSpeed * options.reverseFactor;
  handling.turnSpeed = turnSpeed;
  handling.driveDecay = decayOf(options.acceleration);
  handling.coastDecay = decayOf(options.deceleration);
  handling.turnDriveDecay = decayOf(options.turnAcceleration);
  handling.turnCoastDecay = decayOf(options.turnDeceleration);
  handling.sideDecay = Math.max(KEEL + (NO_KEEL - KEEL) * sideSlip, handling.coastDecay);
  handling.sideSlip = sideSlip;
  handling.steerage = options.steerage;
  handling.mass = options.mass;
  velocity.ahead = clamp(velocity.ahead, -maxSpeed, maxSpeed) || 0;
  boat.turnRate = clamp(boat.turnRate, -turnSpeed, turnSpeed) || 0;
}

export function stopDead(boat: BoatState): void {
  const { velocity, drift } = boat;
  velocity.ahead = velocity.aside = drift.x = drift.z = boat.turnRate = boat.shoveSteps = 0;
  boat.shover = null;
}

/** Turns a velocity back against a turn of the hull, so that it keeps going the way that it was. */
function skid({ velocity }: BoatState, turn: number): void {
  const { ahead, aside } = velocity;
  velocity.ahead = ahead * Math.cos(turn) - aside * Math.sin(turn);
  velocity.aside = aside * Math.cos(turn) + ahead * Math.sin(turn);
}

/** Eases the velocity and the turn rate toward what the inputs ask for, and gives the way that they make in `move`. */
export function drive(boat: BoatState, seconds: number, move: Move): Move {
  const { throttle, steer, velocity, handling, push, isMoored } = boat;
  const { maxSpeed, asternSpeed, turnSpeed, sideDecay, sideSlip, steerage } = handling;
  if (boat.shoveSteps && !--boat.shoveSteps) boat.shover = null;
  const isPushed = !isMoored && (flows(push) || boat.shoveSteps > 0);
  boat.isLoose =
    !isMoored && (isPushed || flows(boat.current) || flows(boat.drift) || sideSlip > 0 || velocity.aside !== 0);
  const thrust = !boat.isLoose && throttle * boat.blockedWay > 0 ? throttle * boat.freeShare : throttle;
  const wantedSpeed = thrust * (throttle < 0 ? asternSpeed : maxSpeed) || 0;
  const isDriven = throttle > 0 || (throttle < 0 && asternSpeed > 0);
  const speedDecay = isDriven ? handling.driveDecay : handling.coastDecay;
  const turnDecay = steer ? handling.turnDriveDecay : handling.turnCoastDecay;
  // A boat with no engine comes to rest too.
  const topSpeed = maxSpeed || 1;
  if (isPushed) toParentSpace(boat, push.x, push.z, force);
  move.x = move.z = move.turn = 0;

  for (let remaining = seconds; remaining > 0;) {
    const { turnRate } = boat;
    const isSkidding =
      sideSlip > 0 &&
      (turnRate !== 0 || steer !== 0) &&
      (isDriven || isPushed || length2d(velocity.ahead, velocity.aside) > STOP_SHARE * topSpeed);
    // Nothing stops dead while something feeds it, or a light wind would move nothing.
    const canStop = !isPushed && !isSkidding;
    // A step ends at the instant of a dead stop, because reversed steering ends there too.
    const aheadStopsIn =
      canStop && velocity.ahead && !isDriven ? secondsToStop(velocity.ahead, topSpeed, speedDecay) : Infinity;
    const asideStopsIn = canStop && velocity.aside ? secondsToStop(velocity.aside, topSpeed, sideDecay) : Infinity;
    const turnStopsIn = turnRate && !steer ? secondsToStop(turnRate, turnSpeed, turnDecay) : Infinity;
    const step = Math.min(remaining, LONGEST_STEP, aheadStopsIn, asideStopsIn, turnStopsIn);
    const aheadLeft = step ? Math.exp(-speedDecay * step) : 1;
    const aheadLag = lingering(speedDecay, step, aheadLeft);

    const isAstern = throttle < 0 || (throttle === 0 && velocity.ahead < 0);
    let wantedTurn = (isAstern ? -steer : steer) * turnSpeed || 0;
    if (steerage && step) {
      const yaw = boat.yaw + move.turn;
      const pushed = isPushed ? -force.x * Math.sin(yaw) - force.z * Math.cos(yaw) : 0;
      const gain = pushed + velocity.aside * sideSlip * turnRate * RADIANS_PER_DEGREE;
      const meanSpeed = wantedSpeed + ((velocity.ahead - wantedSpeed) / step + gain / 2) * aheadLag;
      wantedTurn *= 1 - steerage + steerage * Math.min(Math.abs(meanSpeed) / topSpeed, 1);
    }
    const turnLeft = step ? Math.exp(-turnDecay * step) : 1;
    boat.turnRate = turnStopsIn > step ? wantedTurn + (turnRate - wantedTurn) * turnLeft : 0;
    const degrees = wantedTurn * step + (turnRate - wantedTurn) * lingering(turnDecay, step, turnLeft);
    const turn = -degrees * RADIANS_PER_DEGREE;
    const sin = Math.sin(boat.yaw + move.turn + turn / 2);
    const cos = Math.cos(boat.yaw + move.turn + turn / 2);

    // Half of the skid comes before the drag and half after, which keeps the length of the step from mattering.
    if (isSkidding) skid(boat, (sideSlip * turn) / 2);
    const { ahead, aside } = velocity;
    const asideLeft = step && boat.isLoose ? Math.exp(-sideDecay * step) : 1;
    const asideLag = boat.isLoose ? lingering(sideDecay, step, asideLeft) : 0;
    let forward = wantedSpeed * step + (ahead - wantedSpeed) * aheadLag;
    let sideways = aside * asideLag;
    velocity.ahead = aheadStopsIn > step ? wantedSpeed + (ahead - wantedSpeed) * aheadLeft : 0;
    velocity.aside = asideStopsIn > step ? aside * asideLeft : 0;
    if (isPushed) {
      const pushAhead = -force.x * sin - force.z * cos;
      const pushAside = force.x * cos - force.z * sin;
      const fastest = Math.max(maxSpeed, FASTEST_PUSHED);
      velocity.ahead = clamp(velocity.ahead + pushAhead * aheadLag, -fastest, fastest);
      velocity.aside = clamp(velocity.aside + pushAside * asideLag, -fastest, fastest);
      forward += pushAhead * gathering(speedDecay, step, aheadLag);
      sideways += pushAside * gathering(sideDecay, step, asideLag);
    }
    if (isSkidding) skid(boat, (sideSlip * turn) / 2);

    move.x += sideways * cos - forward * sin;
    move.z -= sideways * sin + forward * cos;
    move.turn += turn;
    remaining -= step;
  }
  return move;
}
