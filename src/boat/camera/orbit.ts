import { smooth } from '../../core/math/easing';
import { length2d, wrapAngle } from '../../core/math/scalar';
import { Role } from '../../core/role';

/** The boat whose chase view is the one on the screen. */
export const ORBITS = new Role<Orbit>();

/** The way back takes this long for each radian, and never less than one radian's time. */
const SECONDS_PER_RADIAN = 1;
/** A view that is let go under way stays where it was put for this long. */
const LINGER_SECONDS = 3;

/** How far the visitor has turned the chase view from astern, and its way back. */
export class Orbit {
  /** In radians. */
  swing = 0;
  tilt = 0;
  /** While the visitor has hold of the view, nothing takes it back. */
  isHeld = false;
  #way: { swing: number; tilt: number; seconds: number; share: number } | undefined;
  #secondsUnderWay = 0;
  #hadThrottle = false;
  #hadSteer = false;

  get isAstern(): boolean {
    return !this.swing && !this.tilt;
  }

  turn(swing: number, tilt: number): void {
    this.swing = wrapAngle(this.swing + swing);
    this.tilt += tilt;
    this.#way = undefined;
    this.#secondsUnderWay = 0;
  }

  /** Whether the boat's controls call the view back in this frame: by a fresh push, or with `lingers` by a lasting one. */
  isCalledBack({ throttle, steer }: { throttle: number; steer: number }, seconds: number, lingers: boolean): boolean {
    const isFresh = (!!throttle && !this.#hadThrottle) || (!!steer && !this.#hadSteer);
    this.#hadThrottle = !!throttle;
    this.#hadSteer = !!steer;
    this.#secondsUnderWay = (throttle || steer) && !this.isHeld ? this.#secondsUnderWay + seconds : 0;
    return !this.isHeld && (isFresh || (lingers && this.#secondsUnderWay > LINGER_SECONDS));
  }

  /** Starts back astern the shorter way round, from rest to rest. */
  glideBack(): void {
    const { swing, tilt } = this;
    this.#way ??= { swing, tilt, seconds: SECONDS_PER_RADIAN * Math.max(length2d(swing, tilt), 1), share: 0 };
  }

  reset(): void {
    this.turn(-this.swing, -this.tilt);
  }

  advance(seconds: number): void {
    const way = this.#way;
    if (!way) return;
    way.share += seconds / way.seconds;
    if (way.share >= 1) return this.reset();
    const left = 1 - smooth(way.share);
    this.swing = way.swing * left;
    this.tilt = way.tilt * left;
  }
}
