// The library's side of the seam. It is in the full script, and not in the crew's.
import { Matrix3, Vector3 } from 'three';
import { Move } from '../../boat/drive';
import { Fleet } from '../../boat/fleet';
import { type Berth, berthOf, unlatch } from '../../boat/pilot/berth';
import { type Autopilot, isAboard } from '../../boat/pilot/pilot';
import type { Entity } from '../../core/entity';
import { RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { findService, Scope } from '../../core/scope';
import type { Seam } from '../../crew/library';
import { SEAS } from '../../sea/seas';
import { addVelocity } from '../../world/boat-velocity';
import { STEERED } from '../../world/boats';
import { Vessel } from '../../world/hull/vessel';
import { HELM_NOTES, IN_USE } from '../../world/in-use';
import { LOOSE_THINGS } from '../../world/loose-things';
import { BERTHS, PILOTS } from '../../world/places/travellers';
import { VISITORS } from '../../world/visitors';
import { componentOn } from '../lookup';

/** A speed below this, in m/s, is only what was left of following. */
const CREEP = 0.02;
/** A berth that is further than this outside its radius, in metres, is not the one that the owner's page means. */
const BERTH_SLACK = 10;

const move = new Move();
const point = new Vector3();
const turning = new Matrix3();

const vesselOf = (boat: Entity) => findService(Vessel, boat);
const pilotOf = (boat: Entity) => PILOTS.on(boat) as Autopilot | undefined;
const orNothing = (speed: number) => (Math.abs(speed) < CREEP ? 0 : speed);

export const seam: Seam = {
  everyFrame: (el, phase, run) => new Scope(el).clock.add(phase, el, run),
  fadeSea: (sea, time) => !!SEAS.on(sea)?.fadeTo(time),
  setInUse: (el, isInUse) => void (isInUse ? IN_USE.add(el) : IN_USE.delete(el)),
  cargoIn: (scene) => LOOSE_THINGS.all(scene).map(({ el }) => el),

  readVisitor(rig, foot, head) {
    const walker = componentOn(rig, 'one-handed-navigator')?.body.walker;
    if (walker) foot.copy(walker.body.foot);
    return !!walker?.getHead(head);
  },

  visitorsPlace(boat) {
    const visitors = VISITORS.all(boat.sceneEl);
    for (const visitor of visitors) {
      if (visitor.boat === boat && visitor.isSteering) return 'helm';
      if (visitor.boat === boat || isAboard(visitor, boat)) return 'aboard';
    }
    return !visitors.length && STEERED.on(boat) ? 'sailor' : 'away';
  },

  setRemote(boat, isRemote) {
    const vessel = vesselOf(boat);
    if (!vessel) return;
    vessel.state.isRemote = isRemote;
    if (!isRemote) berthOf(boat)?.takeOver(vessel);
  },

  moveBoat(boat, x, z, turn, seconds) {
    const vessel = vesselOf(boat);
    if (!vessel) return false;
    move.x = x;
    move.z = z;
    move.turn = turn;
    vessel.readEntity();
    findService(Fleet, boat.sceneEl)?.collisions.move(vessel, move, seconds);
    vessel.writeEntity();
    return vessel.state.contacts.length > 0;
  },

  setSpeeds(boat, x, z, turn, isUnderWay) {
    const state = vesselOf(boat)?.state;
    if (!state) return;
    const { velocity, drift, current } = state;
    point.set(x, 0, z);
    if (state.isNested && state.parent) point.applyMatrix3(turning.setFromMatrix4(state.parent));
    // Whatever moves a boat that makes no way is not its engine.
    const carried = isUnderWay ? current : point;
    drift.x = orNothing(carried.x);
    drift.z = orNothing(carried.z);
    velocity.ahead = velocity.aside = state.blockedWay = 0;
    if (isUnderWay) addVelocity(state, point.x - drift.x, point.z - drift.z);
    velocity.aside = orNothing(velocity.aside);
    state.turnRate = -turn / RADIANS_PER_DEGREE || 0;
  },

  showInput(boat, throttle, steer) {
    const state = vesselOf(boat)?.state;
    if (!state) return;
    state.throttle = throttle;
    state.steer = steer;
  },

  noteAtHelm: (boat, text) => void HELM_NOTES.set(boat, text),
  unlatch,

  mooringOf(boat) {
    const berth = berthOf(boat);
    return berth ? 1 + +berth.isFast : 0;
  },

  mirrorMooring(boat, mooring, x, z) {
    const vessel = vesselOf(boat);
    let nearest: Berth | undefined;
    boat.object3D.parent?.localToWorld(point.set(x, 0, z));
    for (const berth of mooring ? (BERTHS.all(boat.sceneEl) as Berth[]) : [])
      if (!nearest || berth.point.distanceTo(point) < nearest.point.distanceTo(point)) nearest = berth;
    if (nearest && nearest.point.distanceTo(point.setY(0)) > nearest.radius + BERTH_SLACK) nearest = undefined;
    const held = berthOf(boat);
    if (held !== nearest || (held?.isFast && mooring < 2)) held?.free();
    if (vessel) nearest?.mirror(vessel, mooring > 1);
  },

  isPiloted: (boat) => !!pilotOf(boat)?.hasHelm,
  stopOf: (boat) => pilotOf(boat)?.schedule?.progress ?? -1,
  waitOf: (boat) => Math.max(pilotOf(boat)?.schedule?.waitLeft ?? 0, 0),
  ordersOf: (boat) => pilotOf(boat)?.orders ?? 0,
  mirrorRoute: (boat, stop, wait) => pilotOf(boat)?.schedule?.mirror(stop, wait),
};
