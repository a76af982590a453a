import { Matrix4, Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import { currentMatrix, isInScene } from '../../core/math/transform';
import type { Job } from '../../core/slices';
import type { Part } from '../../world/solids/part';
import { BERTHS, PILOTS } from '../../world/places/travellers';
import { highestAt } from '../../world/water/water';
import type { PlaceGoal } from '../routes/goal';
import type { Landing } from '../routes/ride';
import type { Scout } from '../routes/scout';
import { Spot } from '../routes/spot';
import { BoatRide } from './boat-ride';
import { findShore } from './boat-shore';

/** Of the boats that are free, and of the berths near each end of the journey, the nearest so many are thought of. */
const MOST_BOATS = 4;
const MOST_BERTHS = 5;
/** In metres of walking: what it costs to send for a boat, besides its way there. */
const SUMMONS_COST = 40;

const whereIs = (el: Entity) => new Vector3().setFromMatrixPosition(currentMatrix(el.object3D));

function nearestTo<Thing extends { el: Entity }>(target: Vector3, things: readonly Thing[]): Thing[] {
  const distances = new Map(things.map((thing) => [thing, whereIs(thing.el).distanceTo(target)]));
  return things
    .filter(({ el }) => isInScene(el.object3D))
    .sort((one, other) => (distances.get(one) ?? 0) - (distances.get(other) ?? 0));
}

/** What a search for boats needs to know. */
export interface Crossing {
  readonly rig: Entity;
  readonly place: Entity;
  readonly goal: PlaceGoal;
  /** Whether a boat may put in where there is no berth. */
  readonly mayBeach: boolean;
  /** Boats that have failed. */
  readonly avoided: ReadonlySet<Part | Entity>;
}

/** The boats that could help, each with the shore that it can be boarded from and can land on. */
export function* findBoatRides(scout: Scout, crossing: Crossing): Job<BoatRide[]> {
  const { rig, avoided } = crossing;
  const { start } = scout;
  const rides = [];
  let free = 0;
  for (const pilot of nearestTo(start.read(), PILOTS.all(rig.sceneEl))) {
    const isFerry = pilot.stops.some((stop) => BERTHS.on(stop));
    if (avoided.has(pilot.el) || (!isFerry && free >= MOST_BOATS)) continue;
    const ride = new BoatRide(pilot, rig, scout);
    yield;
    // A boat that is bound somewhere, such as a rival in a race, is not for the taking.
    if (!ride.carries(start.ground) && (!ride.spot || (!isFerry && (pilot.stops.length || pilot.destination))))
      continue;
    if (!isFerry) free++;
    yield* findLandings(scout, ride, crossing);
    rides.push(ride);
  }
  return rides;
}

function* findLandings(scout: Scout, ride: BoatRide, { rig, place, goal, mayBeach }: Crossing): Job<void> {
  const { pilot, landings, berths } = ride;
  const boatAt = whereIs(pilot.el);
  const addShore = function* (pose: Matrix4, landing: Omit<Landing, 'spot'>, how?: 'isToBoard') {
    for (const spot of yield* findShore(scout, ride, pose, how)) landings.push({ ...landing, spot });
  };
  if (goal.spot?.ground && ride.carries(goal.spot.ground)) landings.push({ spot: goal.spot, wait: 0 });
  for (const stop of berths) yield* addShore(currentMatrix(stop.object3D), { stop, wait: SUMMONS_COST });
  if (berths.length) return;

  const isAboard = ride.carries(scout.start.ground);
  yield* addShore(ride.pose, { stop: pilot.berth ?? undefined, wait: 0 }, isAboard ? undefined : 'isToBoard');
  const vacant = BERTHS.all(rig.sceneEl).filter(({ holder }) => !holder || PILOTS.on(holder)?.stops.length);
  const near = [goal.point, scout.start.read()].flatMap((end) => nearestTo(end, vacant).slice(0, MOST_BERTHS));
  for (const { el: stop } of new Set(near)) {
    const passage = yield* pilot.findPassage(stop);
    if (passage) yield* addShore(currentMatrix(stop.object3D), { stop, wait: SUMMONS_COST + passage.length });
  }
  const passage = (goal.isAfloat || mayBeach) && !pilot.el.contains(place) && (yield* pilot.findPassage(place));
  if (!passage) return;
  const landing = { stop: place, lying: passage.end, wait: SUMMONS_COST + boatAt.distanceTo(passage.end) };
  const isLanding = !goal.isAfloat || goal.isLand;
  const shore = isLanding ? yield* findShore(scout, ride, new Matrix4().setPosition(passage.end), 'willBeach') : [];
  for (const spot of shore) landings.push({ ...landing, spot });
  const waters = scout.body.footing.waters.all;
  // The sea is no way to a buoy on a lake.
  const isOnItsWater = highestAt(waters, passage.end) === highestAt(waters, goal.point);
  if (goal.isAfloat && isOnItsWater && !shore.some((spot) => goal.isNear(spot.read(), spot.ground)))
    landings.push({ ...landing, spot: new Spot(passage.end, null), isEnd: true });
}
