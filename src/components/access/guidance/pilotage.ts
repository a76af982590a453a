import type { Vector3 } from 'three';
import { URGENCY } from '../../../access/guidance/speech-queue';
import { translate } from '../../../access/guidance/strings';
import { Way } from '../../../access/guidance/way';
import type { Berth } from '../../../boat/pilot/berth';
import { type Course, planCourse, radiusOf } from '../../../boat/pilot/course';
import { bearing, pointOf } from '../../../boat/pilot/plan';
import type { Entity } from '../../../core/entity';
import { clamp, RADIANS_PER_DEGREE, wrapAngle } from '../../../core/math/scalar';
import type { Scope } from '../../../core/scope';
import { Slices } from '../../../core/slices';
import type { Leg } from '../../../navigator/travel/escort';
import { BERTHS } from '../../../world/places/travellers';
import { BRUSH, correctCourse } from './leeway';
import { type Teller, tellWay } from './teller';
import { coastingSeconds, REACTION_SECONDS, speedOf } from './watchkeeper';
import { Waters } from './waters';

/** The boat is led this many lengths ahead, and this many seconds more. It may stray this many lengths. */
const SIGHT_LENGTHS = 2;
const SIGHT_SECONDS = 2;
const STRAY_LENGTHS = 2.5;
/** The beacon sounds for where the bow will point after this long, so that a helmsman who lets go at the ding is on course. */
const LEAD_SECONDS = 0.5;
/** In seconds: how often the aim is chosen, and the soonest that a way is found again. */
const AIM_SECONDS = 0.2;
const REPLAN_SECONDS = 3;
/** In m/s: the speed that a boat should have left as it comes to a berth. */
const BERTHING_SPEED = 1.4;
/** A boat is in a berth within this share of its radius. */
const WELL_IN = 0.9;
/** A way that is this near to the keel's line is on neither side of it. */
const ON_KEEL = 3 * RADIANS_PER_DEGREE;

/** Where a boat should make for, to land someone at a place: a berth on that side, or the place itself. Null if it is afloat. */
export function findLandfall(boat: Entity, place: Entity): Entity | null {
  const waters = Waters.around(boat);
  const point = pointOf(place.object3D);
  if (!waters?.survey() || !waters.chart.isLand(point)) return null;
  const distanceTo = (el: Entity) => pointOf(el.object3D).distanceTo(point);
  const berths = BERTHS.all(boat.sceneEl).filter(({ el, holder }) => !holder && distanceTo(el) < distanceTo(boat) / 2);
  return berths.map(({ el }) => el).sort((one, other) => distanceTo(one) - distanceTo(other))[0] ?? place;
}

/** Leads a visitor who has the helm: round land and boats, and into a berth. */
export class Pilotage {
  /** The time that this frame counts for. */
  seconds = 0;
  readonly #slices: Slices;
  #cancelPlan: (() => void) | undefined;

  constructor(
    scope: Scope,
    readonly teller: Teller,
  ) {
    this.#slices = scope.use(Slices);
    scope.onClose(() => this.#cancelPlan?.());
  }

  /** `left` means that the visitor is no longer aboard. With `mustStop`, they are told when to slow down. */
  *sail(boat: Entity, place: Entity, mustStop: boolean): Leg<'arrived' | 'near' | 'no-route' | 'left'> {
    const { teller } = this;
    const waters = Waters.around(boat);
    if (!waters) return 'no-route';
    const { chart } = waters;
    const berth = BERTHS.on(place) as Berth | undefined;
    const canReach = (point: Vector3) =>
      waters.run(bearing(chart.middle, point), chart.middle.distanceTo(point), BRUSH) === Infinity;
    let course: Course | null | undefined;
    let way: Way | undefined;
    let isFresh = true;
    let advised = '';
    let corrected: number | undefined;
    const plan = () =>
      (this.#cancelPlan ??= this.#slices.run(planCourse(chart.collisions, chart.boat, { place }), (found) => {
        this.#cancelPlan = undefined;
        // A boat that is hard against something may have no way for a moment.
        if (!found) return void (course ??= null);
        course = found;
        way = new Way(
          [chart.middle.clone(), ...found.way.map(({ at }) => at)].map((at) => ({ read: (target) => target.copy(at) })),
          0,
        );
      }));

    try {
      for (
        let sinceAim = Infinity, sincePlan = Infinity;
        ;
        sinceAim += this.seconds, sincePlan += this.seconds, yield
      ) {
        if (teller.standpoint.boat !== boat) return 'left';
        if (course === null) return 'no-route';
        if (berth?.holder === boat && berth.isFast) return 'arrived';
        chart.locate();
        const { length, middle } = chart;
        const speed = speedOf(waters);
        const distance = pointOf(place.object3D, teller.standpoint.at).distanceTo(middle);
        if (!way || !course) {
          plan();
          continue;
        }
        const sight = SIGHT_LENGTHS * length + SIGHT_SECONDS * Math.abs(speed);
        const hasMoved = course.place.distanceTo(teller.standpoint.at) > 1 + 0.1 * distance;
        way.follow(middle, sight);
        if (!berth && (distance < radiusOf(place) || way.remaining < length / 2))
          return distance < radiusOf(place) + 1.5 * length ? 'arrived' : 'near';
        const { turnRate, handling } = chart.boat.state;
        const swing = turnRate * RADIANS_PER_DEGREE * LEAD_SECONDS;
        const coasting = coastingSeconds(waters);
        // What is left before the berth, or the place, has them.
        const toGo = Math.max(way.remaining - (berth ? WELL_IN * berth.radius : radiusOf(place)), 0);
        if (sinceAim >= AIM_SECONDS || way.aim.lengthSq() === 0) {
          sinceAim = 0;
          // A berth is come into along its quay, so that corner is not cut.
          const toAim = berth ? clamp(way.remaining / 2, length, sight) : sight;
          const isLost = !(waters.survey() && way.chooseAim(toAim, canReach));
          if ((isLost || hasMoved || way.off > STRAY_LENGTHS * length) && sincePlan > REPLAN_SECONDS) {
            sincePlan = 0;
            plan();
          }
          // Farther than the warning looks, so that the turn comes first.
          const range = Math.max(sight, length + speed * (coasting + REACTION_SECONDS + LEAD_SECONDS));
          const angle = teller.standpoint.read(true).angleTo(way.aim) - swing;
          // The bow must stay clear until the berth has stopped the boat.
          const toStop = berth && distance < 2 * length ? distance - berth.radius / 2 + length / 2 : toGo - way.off;
          corrected = correctCourse(waters, teller.standpoint.yaw - swing, angle, Math.min(range, toStop));
        }

        const toBerth = berth ? pointOf(boat.object3D, teller.standpoint.at).distanceTo(berth.point) : Infinity;
        const isIn = !!berth && (berth.holder === boat || (!berth.holder && toBerth < WELL_IN * berth.radius));
        const isSlow = speed < BERTHING_SPEED;
        const isTooFast = speed > BERTHING_SPEED + toBerth / coasting;
        const advice = !isIn ? '' : isSlow ? 'leadLetGo' : isTooFast ? 'leadTooFast' : 'leadSlow';
        if (advice !== advised) teller.tell(advice && translate(advice), 'berthing', 0.5, URGENCY.answer);
        advised = advice;
        if (mustStop && speed > BERTHING_SPEED + toGo / (coasting + REACTION_SECONDS)) {
          teller.signals.play('danger');
          if (!isIn) teller.tell(translate('leadSlow'), 'slow', 2, URGENCY.answer);
        }
        teller.helmSide = 0;
        if (isIn) {
          teller.signals.wait();
          continue;
        }
        const angle = teller.standpoint.read(true).angleTo(way.aim);
        const sounded = corrected ?? angle - swing;
        const offKeel = wrapAngle(sounded + swing);
        if (Math.abs(offKeel) > ON_KEEL) teller.helmSide = Math.sign(offKeel);
        teller.signals.lead(sounded, way.remaining / (handling.maxSpeed || 1), way.remaining);
        if (corrected === undefined) isFresh &&= !tellWay(teller, angle, way, length / 2);
      }
    } finally {
      teller.helmSide = 0;
      this.#cancelPlan?.();
      this.#cancelPlan = undefined;
    }
  }
}
