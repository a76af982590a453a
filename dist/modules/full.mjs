/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { pageThree, RADIANS_PER_DEGREE, findService, componentOn, Scope, ofRunningCopy, loadPart, notLoaded, renderStartListeners, findAFrame, warnAbout } from './shared/common.mjs';
export { version } from './shared/common.mjs';
import { addVelocity, Move, Fleet } from './shared/fleet.mjs';
import { unlatch, berthOf } from './shared/berth.mjs';
import { isAboard } from './shared/boat-pilot.mjs';
import { SEAS } from './shared/sea.mjs';
import { STEERED, LOOSE_THINGS } from './shared/solids.mjs';
import { Vessel } from './shared/vessel.mjs';
import { HELM_NOTES, IN_USE } from './shared/key-names.mjs';
import { BERTHS, PILOTS } from './shared/controls.mjs';
export { announce, defineStrings, registerInputSource, setStrings } from './shared/controls.mjs';
import { VISITORS } from './shared/registry.mjs';
export { registerNavigationMode } from './navigator.mjs';
import './a-boat.mjs';
import './surface-rider.mjs';
import './usable-object.mjs';
import './places.mjs';
import './boat-settings.mjs';
import './access.mjs';
export { registerSetting } from './shared/page-settings.mjs';
import './shared/drawn-offset.mjs';
import './shared/strings.mjs';
import './shared/roster.mjs';
import './shared/slider.mjs';
import './shared/solid-surface.mjs';
import './shared/bearing.mjs';
import './shared/markers.mjs';
import './shared/strings2.mjs';
import './shared/selectors.mjs';
import './shared/slices.mjs';
import './boat.mjs';
import './shared/touch-source.mjs';
import './shared/shade.mjs';
import './shared/head-tracker.mjs';
import './shared/hands.mjs';
import './shared/listener.mjs';
import './shared/sounds.mjs';
import './shared/key-source.mjs';
import './shared/menu.mjs';
import './shared/settings-rows.mjs';
import './shared/lake-layers.mjs';
import './shared/boat-hull.mjs';
import './shared/per-camera.mjs';
import './shared/triangles.mjs';
import './shared/walker.mjs';
import './shared/registry2.mjs';
import './shared/anchor.mjs';
import './shared/add-ons.mjs';
import './shared/water-finder.mjs';
import './shared/settings-mode.mjs';
import './shared/store.mjs';
import './shore.mjs';
import './shared/usable.mjs';
import './shared/escort.mjs';
import './shared/strings3.mjs';
import './shared/direct-menus.mjs';
import './shared/add-ons2.mjs';

// The library's side of the seam. It is in the full script, and not in the crew's.
/** A speed below this, in m/s, is only what was left of following. */
const CREEP = 0.02;
/** A berth that is further than this outside its radius, in metres, is not the one that the owner's page means. */
const BERTH_SLACK = 10;
const move = new Move();
const point = new pageThree.Vector3();
const turning = new pageThree.Matrix3();
const vesselOf = (boat) => findService(Vessel, boat);
const pilotOf = (boat) => PILOTS.on(boat);
const orNothing = (speed) => (Math.abs(speed) < CREEP ? 0 : speed);
const seam = {
    everyFrame: (el, phase, run) => new Scope(el).clock.add(phase, el, run),
    fadeSea: (sea, time) => !!SEAS.on(sea)?.fadeTo(time),
    setInUse: (el, isInUse) => void (isInUse ? IN_USE.add(el) : IN_USE.delete(el)),
    cargoIn: (scene) => LOOSE_THINGS.all(scene).map(({ el }) => el),
    readVisitor(rig, foot, head) {
        const walker = componentOn(rig, 'one-handed-navigator')?.body.walker;
        if (walker)
            foot.copy(walker.body.foot);
        return !!walker?.getHead(head);
    },
    visitorsPlace(boat) {
        const visitors = VISITORS.all(boat.sceneEl);
        for (const visitor of visitors) {
            if (visitor.boat === boat && visitor.isSteering)
                return 'helm';
            if (visitor.boat === boat || isAboard(visitor, boat))
                return 'aboard';
        }
        return !visitors.length && STEERED.on(boat) ? 'sailor' : 'away';
    },
    setRemote(boat, isRemote) {
        const vessel = vesselOf(boat);
        if (!vessel)
            return;
        vessel.state.isRemote = isRemote;
        if (!isRemote)
            berthOf(boat)?.takeOver(vessel);
    },
    moveBoat(boat, x, z, turn, seconds) {
        const vessel = vesselOf(boat);
        if (!vessel)
            return false;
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
        if (!state)
            return;
        const { velocity, drift, current } = state;
        point.set(x, 0, z);
        if (state.isNested && state.parent)
            point.applyMatrix3(turning.setFromMatrix4(state.parent));
        // Whatever moves a boat that makes no way is not its engine.
        const carried = isUnderWay ? current : point;
        drift.x = orNothing(carried.x);
        drift.z = orNothing(carried.z);
        velocity.ahead = velocity.aside = state.blockedWay = 0;
        if (isUnderWay)
            addVelocity(state, point.x - drift.x, point.z - drift.z);
        velocity.aside = orNothing(velocity.aside);
        state.turnRate = -turn / RADIANS_PER_DEGREE || 0;
    },
    showInput(boat, throttle, steer) {
        const state = vesselOf(boat)?.state;
        if (!state)
            return;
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
        let nearest;
        boat.object3D.parent?.localToWorld(point.set(x, 0, z));
        for (const berth of mooring ? BERTHS.all(boat.sceneEl) : [])
            if (!nearest || berth.point.distanceTo(point) < nearest.point.distanceTo(point))
                nearest = berth;
        if (nearest && nearest.point.distanceTo(point.setY(0)) > nearest.radius + BERTH_SLACK)
            nearest = undefined;
        const held = berthOf(boat);
        if (held !== nearest || (held?.isFast && mooring < 2))
            held?.free();
        if (vessel)
            nearest?.mirror(vessel, mooring > 1);
    },
    isPiloted: (boat) => !!pilotOf(boat)?.hasHelm,
    stopOf: (boat) => pilotOf(boat)?.schedule?.progress ?? -1,
    waitOf: (boat) => Math.max(pilotOf(boat)?.schedule?.waitLeft ?? 0, 0),
    ordersOf: (boat) => pilotOf(boat)?.orders ?? 0,
    mirrorRoute: (boat, stop, wait) => pilotOf(boat)?.schedule?.mirror(stop, wait),
};

/** Set on the global object by the crew's script, even if it could not start. */
const LOADED = 'aframe-singlehanded/networked';

// What the full library keeps ready for the crew's script. It is no export of the library.
const NAMES = ['shared-sea', 'shared-boat', 'shared-visitor'];
const ADVICE = `After networked-aframe and this library, load networked.min.js or import ${LOADED}.`;
/** Exported so that the build keeps its members' names. */
ofRunningCopy('crewSeam', seam);
/** The check for other parts watches every change to the page, which a page with no crew should not pay for. */
function watchForCrew(scene) {
    const selector = NAMES.map((name) => `[${name}]`).join();
    const check = () => {
        const found = scene.querySelector(selector);
        const name = NAMES.find((one) => found?.hasAttribute(one));
        if (!name || LOADED in globalThis || findAFrame()?.components[name] || document.readyState !== 'complete')
            return;
        warnAbout(scene, name, `its script is not loaded. ${ADVICE}`);
    };
    scene.addEventListener('loaded', ({ target }) => target.matches?.(selector) && check(), true);
    if (document.readyState === 'complete')
        check();
    else
        addEventListener('load', check, { once: true });
}
loadPart(() => {
    for (const name of NAMES)
        notLoaded.delete(name);
    renderStartListeners.add(watchForCrew);
});
