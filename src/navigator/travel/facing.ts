import { Matrix4 } from 'three';
import { clamp, RADIANS_PER_DEGREE, wrapAngle } from '../../core/math/scalar';
import { yawOf } from '../../core/math/transform';
import type { NavigatorBody } from '../navigator-body';

/** On a flat screen: the rate at which the gap closes, per second, and the fastest turn, in radians a second. */
const DECAY = 4;
const FASTEST = 130 * RADIANS_PER_DEGREE;
/** In degrees: the snap for a visitor who has chosen none, and the least that is worth one. */
const USUAL_SNAP = 45;
const WORTH_A_SNAP = 50;
const SECONDS_BETWEEN_SNAPS = 1;

const head = new Matrix4();

/** Keeps a traveller facing roughly the way that they go. It goes by the rig, so looking about turns nothing. */
export class Facing {
  /** How far to the left of the rig the visitor looked when they were last set right. */
  #aside = 0;
  #sinceSnap = Infinity;

  constructor(
    readonly body: NavigatorBody,
    /** In degrees, right positive. */
    readonly turn: (degrees: number) => void,
  ) {
    this.recentre();
  }

  /** A headset's view never turns smoothly, and nor does that of someone who has asked for less motion. */
  get snaps(): boolean {
    const { scene, clock } = this.body.scope;
    return !!scene.xrSession || clock.prefersReducedMotion;
  }

  /** Takes the way that the visitor now looks to be their straight ahead. */
  recentre(): void {
    const { walker } = this.body;
    this.#aside = yawOf(walker.getHead(head)) - walker.yaw;
  }

  /** In radians to the left. */
  gapTo(yaw: number): number {
    return wrapAngle(yaw - this.body.walker.yaw - this.#aside);
  }

  turnBy(radians: number): void {
    this.#sinceSnap = 0;
    this.turn(-radians / RADIANS_PER_DEGREE);
  }

  /** One frame's turn toward a yaw. */
  follow(yaw: number, seconds: number): void {
    const gap = this.gapTo(yaw);
    if (!this.snaps) {
      const eased = gap * (1 - Math.exp(-DECAY * seconds));
      if (Math.abs(gap) > RADIANS_PER_DEGREE / 10) this.turnBy(clamp(eased, -FASTEST * seconds, FASTEST * seconds));
      return;
    }
    this.#sinceSnap += seconds;
    if (this.#sinceSnap < SECONDS_BETWEEN_SNAPS || Math.abs(gap) < WORTH_A_SNAP * RADIANS_PER_DEGREE) return;
    const snap = (this.body.options.snapRotationAngle || USUAL_SNAP) * RADIANS_PER_DEGREE;
    this.turnBy(Math.round(gap / snap) * snap);
  }
}
