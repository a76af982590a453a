import { Vector3 } from 'three';
import { length2d } from '../../core/math/scalar';
import type { Job } from '../../core/slices';
import type { Part } from '../../world/solids/part';
import { spotGoal } from '../routes/goal';
import type { Landing, Trip } from '../routes/ride';
import type { Scout } from '../routes/scout';
import type { Spot } from '../routes/spot';
import type { Conveyance } from './conveyance';
import { elementOf } from './doors';
import type { Escort, Leg } from './escort';

const PATIENCE_SECONDS = 60;
/** A lift that has stood still for this long may be waiting for its button. */
const IDLE_SECONDS = 2;
/** In radians. A lift does not wait for a turn to be exact. */
const ROUGHLY = 0.4;
/** In radii: how far back from the shaft a visitor waits. */
const STAND_BACK = 2.4;
/** In the visitor's heights: how far a lift may go, until it has been seen to turn back at both ends. */
const UNSEEN_RUN = 25;
/** From the middle of a floor, in shares of half its size. */
const SIDES = [-1, 1].flatMap((side) =>
  [0, -0.6, 0.6].flatMap((along) => [
    [side, along],
    [along, side],
  ]),
);

const point = new Vector3();
const floor = new Vector3();

/** A floor that moves between landings: up a shaft, or across a gap. */
export class Lift implements Conveyance {
  readonly landings: Landing[] = [];

  private constructor(
    readonly vehicle: Part,
    /** The middle of its floor. */
    readonly spot: Spot,
    /** Where that is at each end of its run. */
    readonly ends: Vector3[],
    readonly isRunKnown: boolean,
  ) {}

  /** Null for a part that cannot be stood on. `ends` are those of the middle of its box. */
  static on(scout: Scout, part: Part, ends: readonly Vector3[], isRunKnown: boolean): Lift | null {
    const { box } = part;
    const middle = box.getCenter(new Vector3());
    const storeys = scout.findStoreys(middle, box.max.y + scout.radius, box.min.y - scout.radius);
    const spot = storeys.filter(({ ground }) => ground === part).pop();
    const toFloor = spot?.read().sub(middle);
    return spot && toFloor
      ? new Lift(
          part,
          spot,
          ends.map((end) => end.clone().add(toFloor)),
          isRunKnown,
        )
      : null;
  }

  carries(ground: Part | null): boolean {
    return ground === this.vehicle;
  }

  /** `moves` tells the solids that may be out of the way by the time that the lift comes. */
  *findLandings(scout: Scout, moves: (part: Part) => boolean, goal: Spot | null): Job<void> {
    const { footing, height } = scout.body;
    this.landings.length = 0;
    if (goal && this.carries(goal.ground)) this.landings.push({ spot: goal, wait: 0 });
    const [low, high] = this.ends.sort((one, other) => one.y - other.y);
    const isShaft = length2d(high.x - low.x, high.z - low.z) < scout.radius;
    const beyond = isShaft && !this.isRunKnown ? UNSEEN_RUN * height : footing.stepHeight;
    const half = this.vehicle.box
      .getSize(new Vector3())
      .divideScalar(2)
      .addScalar(STAND_BACK * scout.radius);
    for (const [bottom, top] of isShaft
      ? [[low, high]]
      : [
          [low, low],
          [high, high],
        ]) {
      for (const [x, z] of SIDES) {
        point.set(x * half.x, 0, z * half.z).add(bottom);
        for (const storey of scout.findStoreys(point, top.y + beyond, bottom.y - beyond)) {
          const spot = scout.findSpot(storey.read(point));
          point.y += 1.5 * footing.stepHeight;
          const between = scout.findBetween(point, floor.copy(bottom).setY(point.y));
          if (spot && !(spot.ground && moves(spot.ground)) && (!between || moves(between)))
            this.landings.push({ spot, wait: 0 });
        }
        yield;
      }
    }
  }

  *take(escort: Escort, { from, to }: Trip): Leg<'done' | 'failed'> {
    if (from) {
      yield* escort.faceToward(this.#nearestEnd(from.spot), ROUGHLY);
      if (!(yield* this.#cross(escort, from.spot, this.spot))) return 'failed';
      yield* escort.faceToward(to.spot.read(), ROUGHLY);
    }
    return this.carries(to.spot.ground) || (yield* this.#cross(escort, to.spot, to.spot)) ? 'done' : 'failed';
  }

  #nearestEnd(landing: Spot): Vector3 {
    const [first, second] = this.ends;
    return landing.read(point).distanceTo(first) < point.distanceTo(second) ? first : second;
  }

  /** Waits for the lift to come to a landing, and steps to `target`. If it leaves too soon, waits for the next time. */
  *#cross(escort: Escort, landing: Spot, target: Spot): Leg<boolean> {
    const { footing } = escort.body.walker.body;
    const isBoarding = target === this.spot;
    let secondsLeft = PATIENCE_SECONDS;
    let idleSeconds = 0;
    let movedAt = 0;
    const isThere = () => {
      idleSeconds = movedAt === this.vehicle.movedAt ? idleSeconds + escort.seconds : 0;
      movedAt = this.vehicle.movedAt;
      if (idleSeconds > IDLE_SECONDS) {
        escort.steering.waitAt(elementOf(this.vehicle));
        escort.steering.tell('travelLift');
      }
      return (
        (secondsLeft -= escort.seconds) < 0 ||
        (Math.abs(this.spot.read(floor).y - landing.read(point).y) < 0.8 * footing.stepHeight &&
          this.vehicle.box.distanceToPoint(point.setY(floor.y)) <
            STAND_BACK * footing.radius * Math.SQRT2 + footing.widestGap / 2)
      );
    };
    while (secondsLeft > 0 && !this.vehicle.isRemoved) {
      yield* escort.waitUntil(isThere, Infinity, isBoarding ? 'travelLift' : undefined);
      escort.steering.waitAt(null);
      if (secondsLeft > 0) yield* escort.stepTo(spotGoal(target));
      const isLevel = Math.abs(escort.foot.y - landing.read(point).y) < footing.stepHeight;
      if (isBoarding ? this.carries(escort.ground) : !this.carries(escort.ground) && isLevel) return true;
    }
    return false;
  }
}
