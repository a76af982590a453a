import type { Vector3 } from 'three';
import { URGENCY } from '../../../access/guidance/speech-queue';
import { translate } from '../../../access/guidance/strings';
import { Way } from '../../../access/guidance/way';
import type { Berth } from '../../../boat/pilot/berth';
import { type Course, planCourse, radiusOf } from '../../../boat/pilot/course';
import { bearing, pointOf } from '../../../boat/pilot/plan';
import type { Entity } from '../../../core/entity';
import { RADIANS_PER_DEGREE } from '../../../core/math/scalar';
import type { Scope } from '../../../core/scope';
import { Slices } from '../../../core/slices';
import type { Leg } from '../../../navigator/travel/escort';
import { BERTHS } from '../../../world/places/travellers';
import { type Teller, tellWay } from './teller';
import { coastingSeconds, speedOf } from './watchkeeper';
import { Waters } from './waters';

/** The boat is led this many lengths ahead, and this many seconds more. It may stray this many lengths. */
const SIGHT_LENGTHS = 2;
const SIGHT_SECONDS = 2;
const STRAY_LENGTHS = 2.5;
/** The beacon sounds for where the bow will point after this long, so that a helmsman who lets go at the ding is on course. */
const LEAD_SECONDS = 0.5;
/** In seconds: how often the aim is chosen, and the soonest that a way is found again. */
const AIM_SECONDS = 0.3;
const REPLAN_SECONDS = 3;
/** In m/s: the speed that a boat should have left as it comes to a berth. */
const BERTHING_SPEED = 1.4;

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
      waters.run(bearing(chart.middle, point), chart.middle.distanceTo(point), 0.1) === Infinity;
    let course: Course | null | undefined;
    let way: Way | undefined;
    let isFresh = true;
    let wasIn = false;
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
        if (sinceAim >= AIM_SECONDS || way.aim.lengthSq() === 0) {
          sinceAim = 0;
          const isLost = !(waters.survey() && way.chooseAim(sight, canReach));
          if ((isLost || hasMoved || way.off > STRAY_LENGTHS * length) && sincePlan > REPLAN_SECONDS) {
            sincePlan = 0;
            plan();
          }
        }

        const isIn =
          !!berth &&
          (berth.holder === boat ||
            (!berth.holder &&
              pointOf(boat.object3D, teller.standpoint.at).distanceTo(berth.point) < 0.9 * berth.radius));
        if (isIn && !wasIn) teller.tell(translate('leadLetGo'), 'beacon', 4, URGENCY.message);
        wasIn = isIn;
        if (
          mustStop &&
          speed >
            BERTHING_SPEED +
              Math.max(way.remaining - (berth?.radius ?? 0), 0) / (coastingSeconds(waters) + LEAD_SECONDS)
        ) {
          teller.signals.play('danger');
          teller.tell(translate('leadSlow'), 'slow', 5, URGENCY.answer);
        }
        if (isIn) {
          teller.signals.wait();
          continue;
        }
        const { turnRate, handling } = chart.boat.state;
        const angle = teller.standpoint.read(true).angleTo(way.aim);
        teller.signals.lead(
          angle - turnRate * RADIANS_PER_DEGREE * LEAD_SECONDS,
          way.remaining / (handling.maxSpeed || 1),
          way.remaining,
        );
        isFresh &&= !tellWay(teller, angle, way.remaining);
      }
    } finally {
      this.#cancelPlan?.();
      this.#cancelPlan = undefined;
    }
  }
}
