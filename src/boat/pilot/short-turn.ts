import { Vector3 } from 'three';
import { RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { needsWay } from '../../world/boat-state';
import type { Helmsman } from './helmsman';
import { QUARTER_TURN } from './plan';

/** A short turn is begun with more than the first of these angles to go, in radians, and ends at the second. */
const WORTH_IT = 0.35;
const DONE = 0.2;

/** Turns a boat that needs way to steer in less room than its turning circle, as a car is turned in a street. */
export class ShortTurn {
  /** -1 while it backs away from its course, 1 while it goes on again, and 0 when it can simply steer round. */
  way = 0;
  /** True once the boat has begun to bring its bow round. To steer its stern for the course would now undo that. */
  isBowFirst = false;
  /** Where it last changed its way. */
  readonly #from = new Vector3();

  constructor(readonly helmsman: Helmsman) {}

  /** The radius of its turning circle in metres, or 0 for a boat that turns well enough where it lies. */
  get radius(): number {
    const { handling } = this.helmsman.chart.boat.state;
    const radius = (handling.maxSpeed * this.helmsman.scale) / (handling.turnSpeed * RADIANS_PER_DEGREE);
    return needsWay(handling) && radius < Infinity ? radius : 0;
  }

  /**
   * Chooses the way to go next. `angle` is the radians still to turn, `distance` the metres to a place where it must
   * stop, and `run` the metres of water in the way that it is going now.
   */
  update(angle: number, distance: number, run: number): void {
    const { radius, way } = this;
    const { chart } = this.helmsman;
    if (angle < DONE) this.isBowFirst = false;
    if (!radius || !chart.boat.state.handling.asternSpeed || angle < (way ? DONE : WORTH_IT)) {
      this.way = 0;
      return;
    }
    const advance = radius * Math.sin(Math.min(angle, QUARTER_TURN));
    // With little room either way, it uses all that there is.
    const hasGoneFar = !way || this.#from.distanceTo(chart.middle) > 0.3 * chart.length;
    const isOutOfWater = run < (hasGoneFar ? 0.15 * chart.length : 0) + 0.35;
    if (way && isOutOfWater) this.way = -way;
    else if (way > 0 && run > advance && distance > 2 * advance) this.way = 0;
    else if (!way && (isOutOfWater || distance < 1.5 * advance)) this.way = -1;
    if (this.way !== way) this.#from.copy(chart.middle);
  }
}
