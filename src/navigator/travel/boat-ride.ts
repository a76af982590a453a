import { type Matrix4, Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import { currentMatrix, scaleOf, yawOf, yawToward } from '../../core/math/transform';
import { findService } from '../../core/scope';
import { BOATS, BORROWERS } from '../../world/boats';
import { Vessel } from '../../world/hull/vessel';
import { BERTHS, type Pilot } from '../../world/places/travellers';
import type { Part } from '../../world/solids/part';
import { spotGoal } from '../routes/goal';
import type { Landing, Trip } from '../routes/ride';
import type { Scout } from '../routes/scout';
import type { Spot } from '../routes/spot';
import type { Conveyance } from './conveyance';
import type { Escort, Leg } from './escort';

type Outcome = 'done' | 'failed' | 'cancelled';

/** Along the keel, in shares of the length: where a passenger may stand, if not at the helm. */
const STANDS = [0, 0.2, -0.2, 0.35, -0.35];
/** In radians: a passenger who looks farther than this from the bow is turned to it. */
const FACING_AHEAD = 0.5;
const LONGEST_WAIT_SECONDS = 900;
/** In the visitor's metres: the most that is crossed behind the fade between a hull and the shore. */
export const WIDEST_GAP = 10;

/** A boat with a pilot: one that is free to be sent anywhere, or a ferry that keeps to its route. */
export class BoatRide implements Conveyance {
  readonly landings: Landing[] = [];
  readonly vehicle: Entity;
  /** The berths on its route, for a ferry. */
  readonly berths: readonly Entity[];
  /** Where on deck a passenger stands. */
  readonly spot: Spot | null;

  constructor(
    readonly pilot: Pilot,
    readonly rig: Entity,
    scout: Scout,
  ) {
    this.vehicle = pilot.el;
    this.berths = pilot.stops.filter((stop) => BERTHS.on(stop));
    this.spot = this.#findStand(scout);
  }

  get hull(): Vessel['hull'] {
    return (findService(Vessel, this.vehicle) as Vessel).hull;
  }

  get pose(): Matrix4 {
    return currentMatrix(this.vehicle.object3D);
  }

  carries(ground: Part | null): boolean {
    return ground ? (ground.boat ?? ground.owner.carrier) === this.vehicle : this.vehicle.contains(this.rig);
  }

  *take(escort: Escort, { from, to }: Trip): Leg<Outcome> {
    if (from?.stop && from.stop !== this.pilot.berth)
      yield* escort.faceToward(from.stop.object3D.getWorldPosition(new Vector3()), FACING_AHEAD);
    const fetched = from?.stop ? yield* this.#bringTo(escort, from.stop, 'travelBoat') : 'done';
    if (fetched !== 'done') return fetched;
    if (from && !(this.spot && (yield* this.#cross(escort, this.spot, true)))) return 'failed';
    if (to.stop) {
      if (from) yield* escort.face(yawOf(this.pose), FACING_AHEAD);
      const sailed = yield* this.#bringTo(escort, to.stop);
      if (sailed !== 'done' || to.isEnd) return sailed;
    }
    return (yield* this.#cross(escort, to.spot, false)) ? 'done' : 'failed';
  }

  skip({ to }: Trip): Spot | null {
    const object = this.vehicle.object3D;
    if (to.stop && !this.berths.length && object.parent) {
      const stop = currentMatrix(to.stop.object3D);
      const end = new Vector3().setFromMatrixPosition(stop);
      const lying = to.lying ?? end;
      const yaw = to.lying ? yawToward(end.x - lying.x, end.z - lying.z) : yawOf(stop);
      this.pilot.recall();
      BORROWERS.on(this.rig)?.borrow(this.vehicle);
      // A boat that a current was carrying would be too fast for the berth to take.
      BOATS.on(this.vehicle)?.stop();
      const { x, z } = object.parent.worldToLocal(lying.clone());
      object.position.setX(x).setZ(z);
      object.rotation.y = yaw - yawOf(object.parent.matrixWorld);
    }
    this.spot?.ground?.refresh();
    return this.spot;
  }

  #findStand(scout: Scout): Spot | null {
    const { hull, pose } = this;
    const { centreX, centreZ, length, bottom } = hull;
    const seat = this.vehicle.object3D.userData.seat as Vector3 | undefined;
    const stands = STANDS.map((share) => new Vector3(centreX, bottom, centreZ + share * length));
    for (const stand of seat ? [new Vector3().copy(seat), ...stands] : stands) {
      const { y } = stand.applyMatrix4(pose);
      // From the lowest deck up, since the highest may be a roof.
      for (const storey of scout.findStoreys(stand, y + 4 * scout.body.height, y - scout.radius).reverse()) {
        const spot = scout.findSpot(storey.read());
        if (spot?.ground && this.carries(spot.ground)) return spot;
      }
    }
    return null;
  }

  /** Sends the boat to a stop, or waits for a ferry to get there. */
  *#bringTo(escort: Escort, stop: Entity, word?: 'travelBoat'): Leg<Outcome> {
    const { pilot } = this;
    if (pilot.berth === stop) return 'done';
    if (this.berths.length) {
      yield* escort.waitUntil(() => pilot.berth === stop || !pilot.stops.includes(stop), LONGEST_WAIT_SECONDS, word);
      return pilot.berth === stop ? 'done' : 'failed';
    }
    let outcome: Outcome | undefined;
    BORROWERS.on(this.rig)?.borrow(this.vehicle);
    pilot.carryTo(stop, (end) => (outcome = end === 'arrived' ? 'done' : end === 'stopped' ? 'cancelled' : 'failed'));
    escort.scope.onClose(() => outcome ?? pilot.stopTravel());
    yield* escort.waitUntil(() => !!outcome, Infinity, word);
    return outcome as Outcome;
  }

  /** On foot if the gap allows. */
  *#cross(escort: Escort, target: Spot, isBoarding: boolean): Leg<boolean> {
    const isAcross = (ground: Part | null) => this.carries(ground) === this.carries(target.ground);
    const goal = spotGoal(target, isBoarding ? (_, ground) => isAcross(ground) : undefined);
    const hasWalked =
      (yield* escort.stepTo(goal)) || (isAcross(escort.ground) && (isBoarding || !this.carries(target.ground)));
    if (hasWalked) return true;
    // The shore was surveyed for this gap, but the boat may have been moved since.
    const farthest = 2 * WIDEST_GAP * escort.body.walker.rig.unit + 3 * this.hull.length * scaleOf(this.pose);
    if (target.read().distanceTo(escort.foot) > farthest) return false;
    yield* escort.fadeOut();
    escort.steering.teleportTo(target.read());
    return true;
  }
}
