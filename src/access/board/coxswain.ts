import { clamp } from '../../core/math/scalar';
import type { Boat } from '../../world/boats';

/** Not a name that an author would choose. */
const SOURCE = 'singlehanded:board';
const SPEEDS = [0.15, 0.3, 0.5, 0.75, 1];
const USUAL_SPEED = 2;
/** The rudder is eased for where the bow will point this much later, and is hard over from this many degrees off. */
const LEAD_SECONDS = 0.2;
const HARD_OVER_DEGREES = 10;
/** A turn is done within this many degrees, and degrees a second. */
const ON_COURSE = 0.5;
const STEADY = 1;
/** Full astern down to a pace of one in this many, and then ever less, so that the boat does not back away. */
const BRAKING = 8;
const AT_REST = 0.008;
/** A boat that cannot do as it was told gives up after this long. */
const STUCK_SECONDS = 1.5;
/** The least throttle under which a boat that needs way to steer is turned, and the time that it has to gather way. */
const STEERAGE_WAY = 0.3;
const GATHERING_SECONDS = 6;

export type SteeredBoat = Pick<Boat, 'pace' | 'turnRate' | 'isBlocked' | 'steeringShare' | 'needsWay' | 'setInput'>;

/** Carries out orders at a helm: a steady speed, a turn by a set angle, and a stop. So nothing has to be timed. */
export class Coxswain {
  #boat: SteeredBoat | undefined;
  #speed = USUAL_SPEED;
  /** 1 ahead, -1 astern. */
  #way = 0;
  /** The way that the boat had when it was told to stop. */
  #braking = 0;
  #degrees = 0;
  /** The way that the boat is going for the sake of a turn, if it cannot turn at rest. */
  #turningWay = 0;
  #stuck = 0;
  #hardOver = HARD_OVER_DEGREES;
  #isGiving = false;

  /** Orders end when the visitor leaves a helm. */
  set boat(boat: SteeredBoat | undefined) {
    if (boat === this.#boat) return;
    this.release();
    this.#boat = boat;
  }

  get goesOn(): boolean {
    return !!this.#way;
  }

  get isMoving(): boolean {
    return !!(this.#way || this.#degrees);
  }

  /** The throttle that it gives under way. */
  get speed(): number {
    return SPEEDS[this.#speed];
  }

  changeSpeed(steps: number): void {
    this.#speed = clamp(this.#speed + steps, 0, SPEEDS.length - 1);
  }

  go(way: 1 | -1): void {
    this.#way = way;
    this.#braking = this.#stuck = this.#turningWay = 0;
  }

  turn(degrees: number): void {
    this.#degrees += degrees;
    this.#stuck = 0;
  }

  /** With the engine, since a dead stop would jolt the view and coasting takes a long way. */
  stop(): void {
    this.#way = this.#degrees = this.#turningWay = 0;
    this.#braking = Math.sign(this.#boat?.pace ?? 0);
  }

  /** Lets go at once, for someone else to steer. */
  release(): void {
    this.#way = this.#degrees = this.#braking = this.#turningWay = 0;
    this.#give(0, 0);
  }

  update(seconds: number): void {
    if (!this.#boat) return;
    const { pace, turnRate, isBlocked, steeringShare, needsWay } = this.#boat;
    if (this.#degrees) this.#degrees -= turnRate * seconds;
    const isSteady = Math.abs(turnRate) < STEADY;
    if (isSteady && Math.abs(this.#degrees) < ON_COURSE) this.#degrees = 0;
    if (needsWay && this.#degrees) this.#gatherWay(isBlocked);
    else if (this.#turningWay) {
      this.#turningWay = 0;
      if (!this.#way) this.stop();
    }
    this.#stuck = (this.#degrees ? isSteady : this.#way && isBlocked) ? this.#stuck + seconds : 0;
    if (this.#stuck > (steeringShare < 1 && this.#degrees ? GATHERING_SECONDS : STUCK_SECONDS)) this.stop();
    if (pace * this.#braking < AT_REST) this.#braking = 0;

    const driving = this.#turningWay * Math.max(this.#way ? this.speed : 0, STEERAGE_WAY) || this.#way * this.speed;
    const throttle = this.#braking ? clamp(-pace * BRAKING, -1, 1) : driving;
    // A boat that turns fast gets a gentler hand, or it would hunt.
    this.#hardOver = Math.max(this.#hardOver, 1.5 * LEAD_SECONDS * Math.abs(turnRate));
    const hardOver = this.#hardOver * Math.max(steeringShare, 0.1);
    const steer = this.#degrees && clamp((this.#degrees - turnRate * LEAD_SECONDS) / hardOver, -1, 1);
    // Astern, the rudder works the other way.
    this.#give(throttle, (throttle || pace) < 0 ? -steer : steer);
  }

  /** Goes on for as long as a turn takes, and the other way if something stops it. */
  #gatherWay(isBlocked: boolean): void {
    this.#turningWay = isBlocked && this.#turningWay ? -this.#turningWay : this.#turningWay || this.#way || 1;
    this.#braking = 0;
  }

  #give(throttle: number, steer: number): void {
    if (throttle || steer || this.#isGiving) this.#boat?.setInput(SOURCE, throttle, steer);
    this.#isGiving = !!(throttle || steer);
  }
}
