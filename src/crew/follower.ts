import { clamp, length2d, wrapAngle } from '../core/math/scalar';

/** A boat on the plan of its parent's space: metres and radians to the left, and the same for each second. */
export class Motion {
  x = 0;
  z = 0;
  yaw = 0;
  speedX = 0;
  speedZ = 0;
  turn = 0;
}

/** A report is believed for this many seconds. The boat is then taken to be slowing, with this time constant. */
const BELIEVED = 0.6;
const SLOWING = 1.5;
/** A gap closes at this rate, and speed answers four times as fast, which is the quickest that does not overshoot. */
const CLOSING = 2;
const ANSWERING = 4 * CLOSING;
/** It would rather trail by this many seconds' travel than go faster than the boat can. */
const TRAILING = 0.1;
const LONGEST_STEP = 1 / 120;
const ARRIVED = 1e-3;

/** Where a boat is, so many seconds after a report, if it has held its turn. */
export function predict(report: Motion, age: number, target: Motion): Motion {
  const pace = age > BELIEVED ? Math.exp((BELIEVED - age) / SLOWING) : 1;
  const run = Math.min(age, BELIEVED) + SLOWING * (1 - pace);
  const half = (report.turn * run) / 2;
  const chord = half ? (run * Math.sin(half)) / half : run;
  const { speedX, speedZ } = report;
  target.x = report.x + chord * (speedX * Math.cos(half) + speedZ * Math.sin(half));
  target.z = report.z + chord * (speedZ * Math.cos(half) - speedX * Math.sin(half));
  target.yaw = report.yaw + 2 * half;
  target.speedX = pace * (speedX * Math.cos(2 * half) + speedZ * Math.sin(2 * half));
  target.speedZ = pace * (speedZ * Math.cos(2 * half) - speedX * Math.sin(2 * half));
  target.turn = pace * report.turn;
  return target;
}

/** The speed at which to close a gap: one that can be lost again before it is closed. */
const closingSpeed = (gap: number, most: number) => Math.min(CLOSING * gap, Math.sqrt(most * gap), most);

/**
 * Chases the boat that another page reports. Someone may be standing on it, so whatever the reports say, and however
 * late, it changes speed no faster than a boat can.
 */
export class Follower {
  readonly shown = new Motion();
  readonly report = new Motion();
  readonly target = new Motion();
  topSpeed = 6;
  /** In m/s² and radians/s². Each is also the most that it goes faster than the report, in a second. */
  acceleration = 6;
  turnAcceleration = 2;

  get gap(): number {
    return length2d(this.target.x - this.shown.x, this.target.z - this.shown.z);
  }

  /** Goes straight to where the boat is. */
  cut(age: number): void {
    predict(this.report, age, this.shown);
    predict(this.report, age, this.target);
  }

  /** `age` is the report's at the end of these seconds. */
  advance(age: number, seconds: number): void {
    const steps = Math.ceil(seconds / LONGEST_STEP - 1e-6);
    for (let step = 0; step < steps; step++) {
      predict(this.report, age - seconds * (1 - step / steps), this.target);
      this.#step(seconds / steps);
    }
    const { shown } = this;
    const target = predict(this.report, age, this.target);
    const stir = length2d(shown.speedX, shown.speedZ) + Math.abs(shown.turn);
    const isAtRest = !(target.speedX || target.speedZ || target.turn);
    if (isAtRest && stir + this.gap + Math.abs(wrapAngle(target.yaw - shown.yaw)) < ARRIVED) this.cut(age);
  }

  #step(seconds: number): void {
    const { shown, target, gap } = this;
    const share = 1 - Math.exp(-ANSWERING * seconds);

    const yawGap = wrapAngle(target.yaw - shown.yaw);
    const wantedTurn = target.turn + Math.sign(yawGap) * closingSpeed(Math.abs(yawGap), this.turnAcceleration / 2);
    const mostTurn = this.turnAcceleration * seconds;
    shown.turn += clamp((wantedTurn - shown.turn) * share, -mostTurn, mostTurn);
    const angle = shown.turn * seconds;
    shown.yaw = wrapAngle(shown.yaw + angle);

    const closing = gap && closingSpeed(gap, this.acceleration) / gap;
    const wantedX = target.speedX + closing * (target.x - shown.x);
    const wantedZ = target.speedZ + closing * (target.z - shown.z);
    const usual = Math.max(this.topSpeed, length2d(target.speedX, target.speedZ));
    const fastest = usual + closingSpeed(Math.max(gap - TRAILING * usual, 0), this.acceleration);
    const kept = Math.min(fastest / length2d(wantedX, wantedZ), 1) || 0;
    const changeX = (wantedX * kept - shown.speedX) * share;
    const changeZ = (wantedZ * kept - shown.speedZ) * share;
    const allowed = Math.min((this.acceleration * seconds) / length2d(changeX, changeZ), 1) || 0;
    const speedX = shown.speedX + changeX * allowed;
    const speedZ = shown.speedZ + changeZ * allowed;
    // Its way turns with its bow.
    shown.speedX = speedX * Math.cos(angle) + speedZ * Math.sin(angle);
    shown.speedZ = speedZ * Math.cos(angle) - speedX * Math.sin(angle);
    shown.x += ((speedX + shown.speedX) / 2) * seconds;
    shown.z += ((speedZ + shown.speedZ) / 2) * seconds;
  }
}
