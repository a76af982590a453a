/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const common = require('./modules/shared/common.cjs');
const fleet = require('./modules/shared/fleet.cjs');
const berth = require('./modules/shared/berth.cjs');
const boatPilot = require('./modules/shared/boat-pilot.cjs');
const sea = require('./modules/shared/sea.cjs');
const solids = require('./modules/shared/solids.cjs');
const vessel = require('./modules/shared/vessel.cjs');
const keyNames = require('./modules/shared/key-names.cjs');
const controls = require('./modules/shared/controls.cjs');
const registry = require('./modules/shared/registry.cjs');
const navigator = require('./modules/navigator.cjs');
require('./modules/a-boat.cjs');
require('./modules/surface-rider.cjs');
require('./modules/usable-object.cjs');
require('./modules/places.cjs');
require('./modules/boat-settings.cjs');
require('./modules/access.cjs');
const pageSettings = require('./modules/shared/page-settings.cjs');
require('./modules/shared/drawn-offset.cjs');
require('./modules/shared/strings.cjs');
require('./modules/shared/roster.cjs');
require('./modules/shared/slider.cjs');
require('./modules/shared/solid-surface.cjs');
require('./modules/shared/bearing.cjs');
require('./modules/shared/markers.cjs');
require('./modules/shared/strings2.cjs');
require('./modules/shared/selectors.cjs');
require('./modules/shared/slices.cjs');
require('./modules/boat.cjs');
require('./modules/shared/touch-source.cjs');
require('./modules/shared/shade.cjs');
require('./modules/shared/head-tracker.cjs');
require('./modules/shared/hands.cjs');
require('./modules/shared/listener.cjs');
require('./modules/shared/sounds.cjs');
require('./modules/shared/key-source.cjs');
require('./modules/shared/menu.cjs');
require('./modules/shared/settings-rows.cjs');
require('./modules/shared/lake-layers.cjs');
require('./modules/shared/boat-hull.cjs');
require('./modules/shared/per-camera.cjs');
require('./modules/shared/triangles.cjs');
require('./modules/shared/walker.cjs');
require('./modules/shared/registry2.cjs');
require('./modules/shared/anchor.cjs');
require('./modules/shared/add-ons.cjs');
require('./modules/shared/water-finder.cjs');
require('./modules/shared/settings-mode.cjs');
require('./modules/shared/store.cjs');
require('./modules/shore.cjs');
require('./modules/shared/usable.cjs');
require('./modules/shared/escort.cjs');
require('./modules/shared/strings3.cjs');
require('./modules/shared/direct-menus.cjs');
require('./modules/shared/add-ons2.cjs');

// The library's side of the seam. It is in the full script, and not in the crew's.
/** A speed below this, in m/s, is only what was left of following. */
const CREEP = 0.02;
/** A berth that is further than this outside its radius, in metres, is not the one that the owner's page means. */
const BERTH_SLACK = 10;
const move = new fleet.Move();
const point = new common.pageThree.Vector3();
const turning = new common.pageThree.Matrix3();
const vesselOf = (boat) => common.findService(vessel.Vessel, boat);
const pilotOf = (boat) => controls.PILOTS.on(boat);
const orNothing = (speed) => (Math.abs(speed) < CREEP ? 0 : speed);
const seam = {
    everyFrame: (el, phase, run) => new common.Scope(el).clock.add(phase, el, run),
    fadeSea: (sea$1, time) => !!sea.SEAS.on(sea$1)?.fadeTo(time),
    setInUse: (el, isInUse) => void (isInUse ? keyNames.IN_USE.add(el) : keyNames.IN_USE.delete(el)),
    cargoIn: (scene) => solids.LOOSE_THINGS.all(scene).map(({ el }) => el),
    readVisitor(rig, foot, head) {
        const walker = common.componentOn(rig, 'one-handed-navigator')?.body.walker;
        if (walker)
            foot.copy(walker.body.foot);
        return !!walker?.getHead(head);
    },
    visitorsPlace(boat) {
        const visitors = registry.VISITORS.all(boat.sceneEl);
        for (const visitor of visitors) {
            if (visitor.boat === boat && visitor.isSteering)
                return 'helm';
            if (visitor.boat === boat || boatPilot.isAboard(visitor, boat))
                return 'aboard';
        }
        return !visitors.length && solids.STEERED.on(boat) ? 'sailor' : 'away';
    },
    setRemote(boat, isRemote) {
        const vessel = vesselOf(boat);
        if (!vessel)
            return;
        vessel.state.isRemote = isRemote;
        if (!isRemote)
            berth.berthOf(boat)?.takeOver(vessel);
    },
    moveBoat(boat, x, z, turn, seconds) {
        const vessel = vesselOf(boat);
        if (!vessel)
            return false;
        move.x = x;
        move.z = z;
        move.turn = turn;
        vessel.readEntity();
        common.findService(fleet.Fleet, boat.sceneEl)?.collisions.move(vessel, move, seconds);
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
            fleet.addVelocity(state, point.x - drift.x, point.z - drift.z);
        velocity.aside = orNothing(velocity.aside);
        state.turnRate = -turn / common.RADIANS_PER_DEGREE || 0;
    },
    showInput(boat, throttle, steer) {
        const state = vesselOf(boat)?.state;
        if (!state)
            return;
        state.throttle = throttle;
        state.steer = steer;
    },
    noteAtHelm: (boat, text) => void keyNames.HELM_NOTES.set(boat, text),
    unlatch: berth.unlatch,
    mooringOf(boat) {
        const berth$1 = berth.berthOf(boat);
        return berth$1 ? 1 + +berth$1.isFast : 0;
    },
    mirrorMooring(boat, mooring, x, z) {
        const vessel = vesselOf(boat);
        let nearest;
        boat.object3D.parent?.localToWorld(point.set(x, 0, z));
        for (const berth of mooring ? controls.BERTHS.all(boat.sceneEl) : [])
            if (!nearest || berth.point.distanceTo(point) < nearest.point.distanceTo(point))
                nearest = berth;
        if (nearest && nearest.point.distanceTo(point.setY(0)) > nearest.radius + BERTH_SLACK)
            nearest = undefined;
        const held = berth.berthOf(boat);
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
common.ofRunningCopy('crewSeam', seam);
/** The check for other parts watches every change to the page, which a page with no crew should not pay for. */
function watchForCrew(scene) {
    const selector = NAMES.map((name) => `[${name}]`).join();
    const check = () => {
        const found = scene.querySelector(selector);
        const name = NAMES.find((one) => found?.hasAttribute(one));
        if (!name || LOADED in globalThis || common.findAFrame()?.components[name] || document.readyState !== 'complete')
            return;
        common.warnAbout(scene, name, `its script is not loaded. ${ADVICE}`);
    };
    scene.addEventListener('loaded', ({ target }) => target.matches?.(selector) && check(), true);
    if (document.readyState === 'complete')
        check();
    else
        addEventListener('load', check, { once: true });
}
common.loadPart(() => {
    for (const name of NAMES)
        common.notLoaded.delete(name);
    common.renderStartListeners.add(watchForCrew);
});

exports.version = common.version;
exports.announce = controls.announce;
exports.defineStrings = controls.defineStrings;
exports.registerInputSource = controls.registerInputSource;
exports.setStrings = controls.setStrings;
exports.registerNavigationMode = navigator.registerNavigationMode;
exports.registerSetting = pageSettings.registerSetting;
//# sourceMappingURL=aframe-singlehanded.cjs.map
