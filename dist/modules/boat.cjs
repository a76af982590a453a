/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const common = require('./shared/common.cjs');
const registry = require('./shared/registry.cjs');
const touchSource = require('./shared/touch-source.cjs');
const solids = require('./shared/solids.cjs');
const drawnOffset = require('./shared/drawn-offset.cjs');
const vessel = require('./shared/vessel.cjs');
const solidSurface = require('./shared/solid-surface.cjs');
const fleet = require('./shared/fleet.cjs');
const controls = require('./shared/controls.cjs');
const headTracker = require('./shared/head-tracker.cjs');
const hands = require('./shared/hands.cjs');
const keyNames = require('./shared/key-names.cjs');
const listener = require('./shared/listener.cjs');
const sounds = require('./shared/sounds.cjs');
const keySource = require('./shared/key-source.cjs');
const menu = require('./shared/menu.cjs');
const settingsRows = require('./shared/settings-rows.cjs');
const bearing = require('./shared/bearing.cjs');
const markers = require('./shared/markers.cjs');
const boatHull = require('./shared/boat-hull.cjs');
require('./shared/shade.cjs');
require('./shared/triangles.cjs');
require('./shared/strings.cjs');
require('./shared/roster.cjs');
require('./shared/slider.cjs');
require('./shared/lake-layers.cjs');

const CAMERAS = 'a-camera, :not(a-mixin)[camera]';
/** Which of a scene's cameras is the visitor's, and which boat has it. Every other camera is the author's own view. */
class CameraLoan {
    scope;
    /** Only one boat at a time. */
    holder = null;
    #camera;
    /** The page had no camera, so A-Frame made this one. */
    #isStandIn = false;
    #lastActive;
    #changesSeen = -1;
    constructor(scope) {
        this.scope = scope;
    }
    /** The visitor's camera, while it is the active one. */
    get camera() {
        const { scene, changes } = this.scope;
        const active = scene.camera.el;
        if (active && (active !== this.#lastActive || changes.count !== this.#changesSeen))
            this.#consider(active);
        this.#lastActive = active;
        this.#changesSeen = changes.count;
        return active === this.#camera && active?.isConnected ? active : undefined;
    }
    /** The visitor's is the first to be active, of those in a navigator if there are any. */
    #consider(active) {
        const { scene } = this.scope;
        const inRigs = registry.VISITORS.all(scene).flatMap(({ el }) => [...el.querySelectorAll(CAMERAS)]);
        const qualifies = (camera) => camera.isConnected && (!inRigs.length || inRigs.includes(camera));
        if (active === this.#camera || !qualifies(active))
            return;
        const replacesStandIn = this.#isStandIn && 'look-controls' in active.components;
        if (this.#camera && qualifies(this.#camera) && !replacesStandIn)
            return;
        this.#camera = active;
        this.#isStandIn = active.hasAttribute('aframe-injected') && scene.querySelectorAll(CAMERAS).length === 1;
    }
}

/** Moves a camera's entity on a flat screen, and with it whatever is on it or in it, until the scope closes. */
class CameraMount {
    #object;
    /** Takes the pose: the entity's object, or a stand-in whose matrix the entity is drawn with. */
    #posed;
    /** A navigator reads its head from the entity's position and rotation, so `keepsHead` leaves those alone. */
    constructor(scope, camera, keepsHead) {
        const object = (this.#object = camera.object3D);
        this.#posed = keepsHead ? new common.pageThree.Object3D() : object;
        if (keepsHead) {
            const { matrixAutoUpdate } = object;
            object.matrixAutoUpdate = false;
            scope.onClose(() => Object.assign(object, { matrixAutoUpdate }).updateMatrix());
        }
        else {
            keepPose(scope, camera);
        }
    }
    place(position, rotation) {
        const object = this.#object;
        const posed = this.#posed;
        posed.parent = object.parent;
        common.placeInWorld(posed, position, rotation);
        object.matrix.compose(posed.position, posed.quaternion, object.scale);
        object.matrixWorldNeedsUpdate = true;
    }
}
/** Gives an entity its present pose back when the scope closes, or the one that its attributes have been given since. */
function keepPose(scope, el) {
    for (const name of ['position', 'rotation']) {
        const pose = el.object3D[name];
        const kept = pose.clone();
        const component = () => el.components[name];
        const written = JSON.stringify(component()?.data);
        scope.onClose(() => {
            pose.copy(kept);
            if (JSON.stringify(component()?.data) !== written)
                component()?.update();
        });
    }
}

/** The chase view circles a point this share of its height above the boat. */
const PIVOT_SHARE = 0.4;
/** It looks this far above that point, in radians, to show where the boat is going. */
const LOOK_UP = 0.04;
/** From the middle of the view to its lower edge, in radians, with A-Frame's default lens. */
const HALF_VIEW = 0.7;
/** A boat up to this long, in metres, is not backed away from for its mast alone. */
const SMALL_BOAT = 8;
/** A view that is fitted to a boat is this high for each metre astern. */
const SLOPE = 0.42;
const axis = new common.pageThree.Vector3();
/**
 * What to add to a framing that would leave the stern or a ship's masthead out of view. It is nothing for a boat
 * that fits already, and nothing is added to what the author has given.
 */
function roomFor(hull, boat, framing, room) {
    const { distance, height } = framing.data;
    const { elements } = boat;
    // Whole lengths, which the boat's rocking does not change.
    const lengthScale = axis.fromArray(elements, 8).length();
    const length = hull.length * lengthScale;
    const top = hull.top * axis.fromArray(elements, 4).length();
    const stern = (hull.centreZ + hull.length / 2) * lengthScale;
    const lookDown = Math.atan2(height * (1 - PIVOT_SHARE), distance) - LOOK_UP;
    room.distance = room.height = 0;
    const showsStern = Math.atan2(height, distance - stern) - lookDown < HALF_VIEW;
    const showsTop = length <= SMALL_BOAT || Math.atan2(top - height, distance) + lookDown < HALF_VIEW;
    if ((showsStern && showsTop) || framing.isGiven('distance'))
        return room;
    const size = Math.max(length, hull.width * common.scaleOf(boat), top);
    room.distance = Math.max(stern + size - distance, 0);
    if (!framing.isGiven('height'))
        room.height = Math.max(SLOPE * (stern + size) - height, 0);
    return room;
}

/** The view swings after the boat, and backs away from a wall that it has cleared, over about this long. */
const LAG_SECONDS = 0.4;
/** The camera keeps this far from solids and crests, in metres. */
const CLEARANCE = 0.35;
const pivot = new common.pageThree.Vector3();
const way = new common.pageThree.Vector3();
const end = new common.pageThree.Vector3();
const euler = new common.pageThree.Euler();
/** Works out a chase view of a boat, in world space. */
class Chase {
    scope;
    position = new common.pageThree.Vector3();
    rotation = new common.pageThree.Quaternion();
    orbit = new fleet.Orbit();
    #vessel;
    #probe;
    #yaw = NaN;
    #freeShare = 1;
    /** What a large boat adds to the framing: as it should be, and as it is so far. */
    #wantedRoom = { distance: 0, height: 0 };
    #room = { distance: 0, height: 0 };
    #isAboard = ({ boat, owner }) => (owner.carrier ?? boat) === this.scope.el;
    constructor(scope) {
        this.scope = scope;
        this.#vessel = scope.use(vessel.Vessel, scope.el);
        this.#probe = new solidSurface.Probe(scope.use(solids.Solids).world);
    }
    update(framing, seconds) {
        const { clock, scene, el } = this.scope;
        const boat = common.currentMatrix(el.object3D);
        const heading = common.yawOf(boat);
        const left = clock.prefersReducedMotion || Number.isNaN(this.#yaw) ? 0 : Math.exp(-seconds / LAG_SECONDS);
        this.#yaw = heading + (common.wrapAngle(this.#yaw - heading) * left || 0);
        const { orbit } = this;
        const room = this.#room;
        const wanted = roomFor(this.#vessel.hull, boat, framing, this.#wantedRoom);
        const distance = framing.data.distance + (room.distance = drawnOffset.ease(room.distance, wanted.distance, left));
        const height = framing.data.height + (room.height = drawnOffset.ease(room.height, wanted.height, left));
        const rise = height * (1 - PIVOT_SHARE);
        const reach = common.length2d(distance, rise);
        const restingPitch = Math.atan2(rise, distance);
        const pitch = common.clamp(restingPitch + orbit.tilt, 0, Math.max(1.4, restingPitch));
        const yaw = this.#yaw + orbit.swing;
        if (orbit.tilt)
            orbit.tilt = pitch - restingPitch;
        pivot.setFromMatrixPosition(boat).y = this.#vessel.meanHeightOf(pivot) + height * PIVOT_SHARE;
        way.set(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
        // Above the highest crest rather than the wave below, so that the view does not bob.
        const waters = common.WATERS.all(scene);
        let lowest = -Infinity;
        for (let index = 0; index < waters.length; index++) {
            const water = waters[index];
            // A boat may pass under an aqueduct.
            if (water.isEndless || (water.level < pivot.y && water.holds(pivot)))
                lowest = Math.max(lowest, water.level + water.swell + CLEARANCE);
        }
        end.copy(pivot).addScaledVector(way, reach).y = Math.max(end.y, lowest);
        way.subVectors(end, pivot);
        const free = this.#findFreeShare();
        this.#freeShare = Math.min(free, free + (this.#freeShare - free) * (seconds ? Math.exp(-seconds / LAG_SECONDS) : 1));
        this.position.copy(pivot).addScaledVector(way, this.#freeShare).y = Math.max(this.position.y, lowest);
        this.rotation.setFromEuler(euler.set(LOOK_UP - Math.atan2(way.y, common.length2d(way.x, way.z)), yaw, 0, 'YXZ'));
    }
    /** How much of `way` is clear of solids. */
    #findFreeShare() {
        const probe = this.#probe;
        const length = way.length();
        if (probe.world.isEmpty || !length)
            return 1;
        end.copy(pivot).addScaledVector(way, 1 + CLEARANCE / length);
        probe.selectAlong(pivot, end);
        probe.exclude(this.#isAboard);
        return probe.cast(pivot, end) ? Math.max((probe.share * (length + CLEARANCE) - CLEARANCE) / length, 0) : 1;
    }
}

const RADIANS_PER_PIXEL = 0.005;
/** A press that has gone farther than this, in pixels, is no tap. */
const TAP_PIXELS$1 = 10;
const DOUBLE_TAP_MILLISECONDS = 500;
/** Turns an orbit by dragging on the canvas, or by moving a locked mouse, and notices a double click or tap. */
class OrbitPointer {
    scope;
    orbit;
    /** Since the last `endFrame`. */
    wasDoubleTapped = false;
    #presses = new Map();
    #tappedAt = -Infinity;
    #wasDragged = false;
    constructor(scope, orbit) {
        this.scope = scope;
        this.orbit = orbit;
        const { scene } = scope;
        scope.listen(scene.canvas, 'pointerdown', (event) => {
            if (!event.button)
                this.#presses.set(event.pointerId, { last: event, pixels: 0 });
        });
        // Captured, so that the page cannot keep them from us. If it does even so, the other events still end a press.
        scope.listen(window, 'pointermove', (event) => this.#move(event), true);
        scope.listen(window, 'pointerup pointercancel lostpointercapture', (event) => this.#end(event), true);
        scope.listen(window, 'mouseup', () => this.#presses.forEach(this.#endIfMouse), true);
        // This one follows the visitor's own double-click speed, but touch does not always send it.
        scope.listen(scene.canvas, 'dblclick', () => (this.wasDoubleTapped = true));
        controls.onInterruption(scope, () => this.#letGo());
        scope.onClose(() => this.#letGo());
        // look-controls would take the same move, and leave the visitor's own view turned.
        scope.listen(document, 'mousemove touchmove', (event) => (this.#presses.size || this.#isLocked) && event.stopPropagation());
        // A-Frame's cursor would take a drag that ends on what it began on, such as the sea, for a click.
        scope.listen(scene, 'click', (event) => this.#wasDragged && event instanceof CustomEvent && event.stopPropagation(), true);
    }
    endFrame() {
        this.wasDoubleTapped = this.#wasDragged = false;
    }
    #letGo() {
        this.#presses.clear();
        this.orbit.isHeld = false;
    }
    get #isLocked() {
        return document.pointerLockElement === this.scope.scene.canvas;
    }
    #move(event) {
        const press = this.#presses.get(event.pointerId);
        const isLocked = this.#isLocked;
        if (!isLocked && !press)
            return;
        if (!isLocked && !(event.buttons & 1))
            return this.#end(event);
        // A locked mouse has no place on the screen.
        const right = isLocked || !press ? event.movementX : event.clientX - press.last.clientX;
        const down = isLocked || !press ? event.movementY : event.clientY - press.last.clientY;
        if (press) {
            press.last = event;
            press.pixels += Math.hypot(right, down);
        }
        if (event.pointerId === common.findService(touchSource.TouchStick, this.scope.scene)?.pointerId)
            return;
        this.orbit.turn(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
        if (press)
            this.orbit.isHeld = true;
    }
    #endIfMouse = ({ last }) => last.pointerType === 'mouse' && this.#end(last);
    #end({ pointerId, timeStamp }) {
        const press = this.#presses.get(pointerId);
        if (!press)
            return;
        this.#presses.delete(pointerId);
        // Another finger takes hold again when it moves.
        this.orbit.isHeld = false;
        this.#wasDragged = press.pixels > TAP_PIXELS$1;
        this.wasDoubleTapped = !this.#wasDragged && timeStamp - this.#tappedAt < DOUBLE_TAP_MILLISECONDS;
        this.#tappedAt = this.#wasDragged ? -Infinity : timeStamp;
    }
}

const NO_CONTROLS = { throttle: 0, steer: 0 };
/** Keeps a camera behind the scope's boat on a flat screen, lets the visitor drag it round, and brings it back astern. */
class ChaseView {
    scope;
    framing;
    #chase;
    #mount;
    #pointer;
    #veil;
    constructor(scope, camera, framing) {
        this.scope = scope;
        this.framing = framing;
        this.#chase = new Chase(scope);
        this.#mount = new CameraMount(scope, camera, registry.VISITORS.all(scope.scene).length > 0);
        this.#pointer = new OrbitPointer(scope, this.#chase.orbit);
        fleet.ORBITS.take(scope, this.#chase.orbit);
        this.#veil = scope.use(touchSource.Veil);
    }
    update(seconds) {
        const { el, clock } = this.scope;
        const chase = this.#chase;
        const { orbit } = chase;
        const controls = solids.BOATS.on(el) ?? NO_CONTROLS;
        const isCalledBack = orbit.isCalledBack(controls, seconds, !clock.prefersReducedMotion);
        if ((isCalledBack || this.#pointer.wasDoubleTapped) && !orbit.isAstern) {
            if (!clock.prefersReducedMotion)
                orbit.glideBack();
            else if (this.#veil.blink(true))
                orbit.reset();
        }
        this.#pointer.endFrame();
        orbit.advance(seconds);
        chase.update(this.framing, seconds);
        this.#mount.place(chase.position, chase.rotation);
    }
}

/**
 * What to move so that a headset and its controllers go along. A headset writes its pose to the camera, so that is
 * the camera's rig, or a group that stands in for one. Only the three.js graph is changed, until the scope closes.
 */
class Carrier {
    scope;
    object;
    #hasRig;
    /** Each object that has been taken in, and where it came from. */
    #homes = new Map();
    #sources;
    constructor(scope, camera) {
        this.scope = scope;
        const { scene } = scope;
        const parent = camera.parentElement;
        this.#hasRig = !!parent.object3D && !parent.contains(scope.el) && !common.DECKS.on(parent);
        this.object = this.#hasRig ? parent.object3D : new common.pageThree.Group();
        if (this.#hasRig)
            keepPose(scope, parent);
        else {
            scene.object3D.add(this.object);
            scope.onClose(() => this.object.removeFromParent());
        }
        this.#takeIn(camera);
        scope.listen(scene, 'controllerconnected', () => (this.#sources = undefined));
        // A-Frame takes a removed entity out of its DOM parent's object only.
        scope.listen(scene, 'child-detached', () => {
            for (const object of this.#homes.keys())
                if (!common.entityOf(object)?.isConnected && this.#homes.delete(object))
                    object.removeFromParent();
        });
        scope.onClose(() => this.#homes.forEach((home, object) => home.add(object)));
    }
    /** A controller's entity may not say what it is until the controller connects, so this looks again whenever one does. */
    bringHands() {
        const { scene } = this.scope;
        const sources = scene.xrSession?.inputSources.length;
        if (sources === this.#sources)
            return;
        this.#sources = sources;
        for (const hand of scene.querySelectorAll(common.HANDS)) {
            if (!this.#takeIn(hand) || !this.#hasRig || hand.parentElement !== scene)
                continue;
            common.warnAbout(hand, 'boat-camera', "it is outside the camera's rig. Put it inside, beside the camera.");
        }
    }
    /** Returns false if it goes along already. */
    #takeIn({ object3D }) {
        if (!object3D?.parent || this.object.getObjectById(object3D.id))
            return false;
        this.#homes.set(object3D, object3D.parent);
        this.object.add(object3D);
        return true;
    }
}

const VIGNETTE = 0.5;
/** A seat that moves farther than this in a frame, in metres, does so behind the fade. */
const SEAT_JUMP = 0.1;
const foot = new common.pageThree.Vector3();
/** Puts a headset aboard in a scene with no navigator: feet at the seat, facing the bow, with a level horizon. */
class SeatedView {
    scope;
    veil;
    findSeat;
    #head = new common.pageThree.Matrix4();
    #rig;
    #tracker;
    #carrier;
    #vessel;
    #seat = new common.pageThree.Vector3();
    constructor(scope, camera, veil, 
    /** Where the feet go, in the boat's space. */
    findSeat) {
        this.scope = scope;
        this.veil = veil;
        this.findSeat = findSeat;
        this.#carrier = new Carrier(scope, camera);
        this.#rig = new touchSource.Rig(this.#carrier.object);
        this.#tracker = new headTracker.HeadTracker(scope, this.#carrier.object, this.#head);
        this.#vessel = scope.use(vessel.Vessel, scope.el);
        this.#seat.copy(findSeat());
    }
    update() {
        const { el, clock } = this.scope;
        const rig = this.#rig;
        const tracker = this.#tracker;
        tracker.read();
        if (tracker.hasJumped || tracker.isRecentred)
            rig.pin.setFromMatrixPosition(this.#head).y = 0;
        this.#carrier.bringHands();
        // A model that has just loaded brings a seat of its own.
        foot.copy(this.findSeat());
        if (foot.distanceTo(this.#seat) < SEAT_JUMP || this.veil.blink(true))
            this.#seat.copy(foot);
        const boat = common.currentMatrix(el.object3D);
        foot.copy(this.#seat).applyMatrix4(boat);
        if (clock.prefersReducedMotion)
            foot.y = this.#vessel.meanHeightOf(foot);
        rig.followParent();
        rig.write(foot, common.yawOf(boat), common.UP);
        const physics = solids.BOATS.on(el);
        if (physics?.speed || physics?.turnRate)
            this.veil.wantedVignette = VIGNETTE;
    }
}

const ORIGIN = { x: 0, y: 0, z: 0 };
/** Where the helmsman's feet are, in the boat's space: the author's `seat`, or else the built-in boat's. */
function seatOf(boat) {
    const camera = common.componentOn(boat, 'boat-camera');
    const isAuthored = !!camera &&
        (!!boat.getDOMAttribute('boat-camera')?.seat || !!(camera.data.seat.x || camera.data.seat.y || camera.data.seat.z));
    return isAuthored ? camera.data.seat : (boat.object3D.userData.seat ?? ORIGIN);
}

const attributes$7 = {
    /** How far behind the boat the chase view is. Left out, it grows for a boat that would not fit in the view. */
    distance: common.number(9, 'm'),
    /** How far above the boat the chase view is. Left out, it grows along with a `distance` that is left out. */
    height: common.number(4, 'm'),
    /** Where the feet go in VR when there is no navigator, in the boat's space. `<a-boat>` puts it behind the wheel. */
    seat: common.point(),
};
/** Follows a boat with a chase view on a flat screen, with drag to orbit. In VR, it gives a place aboard instead. */
class BoatCamera extends common.Component {
    static attributes = attributes$7;
    #loan;
    #veil;
    /** The camera that is being moved, what moves it, and the scope that puts it back. */
    #held;
    /** As of the last frame. */
    #session;
    /** @internal Whether it is placing the camera that the visitor looks through. */
    get hasView() {
        return !!this.#held;
    }
    /** @internal */
    start(scope) {
        const { scene, changes } = scope;
        this.#loan = scope.use(CameraLoan);
        this.#veil = scope.use(touchSource.Veil);
        this.#session = scene.xrSession;
        scope.everyFrame(common.PHASE.cameras, (seconds) => this.#place(scope, seconds));
        // Before look-controls saves the pose that it will restore, and before the first frame in the headset.
        scope.listen(scene, 'enter-vr exit-vr', () => this.#giveBack(), true);
        // A navigator takes its starting point from the camera, so it must not find it out at sea.
        scope.enlist(changes.listeners, (_, component) => component === 'one-handed-navigator' && this.#giveBack());
        scope.onClose(() => this.#giveBack());
    }
    #place({ scene }, seconds) {
        const { camera, holder } = this.#loan;
        const isOurs = fleet.isUnderCommand(this.el) &&
            (holder ?? this) === this &&
            !(registry.VISITORS.all(scene).length && scene.renderer.xr.isPresenting);
        if (!isOurs || camera !== this.#held?.camera)
            this.#giveBack();
        if (isOurs && camera && !this.#held)
            this.#take(camera);
        this.#held?.view.update(seconds);
        this.#session = scene.xrSession;
    }
    #take(camera) {
        const scope = new common.Scope(this.el);
        const { xrSession } = scope.scene;
        // Someone who is already in the headset must not see the move aboard.
        if (xrSession && xrSession === this.#session)
            this.#veil.blink(true);
        const view = xrSession
            ? new SeatedView(scope, camera, this.#veil, () => seatOf(this.el))
            : new ChaseView(scope, camera, this);
        this.#held = { camera, view, scope };
        this.#loan.holder = this;
    }
    #giveBack() {
        if (!this.#held)
            return;
        this.#held.scope.close();
        this.#held = undefined;
        this.#loan.holder = null;
    }
    /** @internal Whether the author has given an attribute, be it only its default value. */
    isGiven(name) {
        const { el } = this;
        if (el.getDOMAttribute('boat-camera')?.[name] !== undefined)
            return true;
        for (const mixin of el.mixinEls)
            if (name in Object(mixin.getAttribute('boat-camera')))
                return true;
        return false;
    }
}

/** From stop to full, with the stick fully pushed. */
const TRAVEL_SECONDS = 1;
/** A throttle that the stick moves and that stays put. It catches at zero until the stick has been let go. */
class Lever {
    position = 0;
    #caughtPush = 0;
    move(push, seconds) {
        if (push * this.#caughtPush > 0)
            return;
        const next = common.clamp(this.position + (push * seconds) / TRAVEL_SECONDS, -1, 1);
        const reachesZero = this.position !== 0 && next * this.position <= 0;
        this.#caughtPush = reachesZero ? push : 0;
        this.position = reachesZero ? 0 : next;
    }
}

/** A boat's helm: who has it, the stick that they bring to it, and the lever that serves every device. */
class Helm {
    el;
    isLatched;
    forward = 0;
    right = 0;
    horn = false;
    lever = new Lever();
    /** What `steer` has been given since the last frame. */
    #given = { forward: 0, right: 0, horn: false };
    constructor(el, 
    /** Whether the throttle stays put, for whoever is aboard. */
    isLatched) {
        this.el = el;
        this.isLatched = isLatched;
    }
    /** True in a scene with no navigator, where devices steer directly. */
    get isDirect() {
        return !registry.VISITORS.all(this.el.sceneEl).length;
    }
    get isTaken() {
        return this.#visitor?.isSteering ?? this.isDirect;
    }
    get isCrewed() {
        return !!this.#visitor || this.isDirect;
    }
    get #visitor() {
        for (const visitor of registry.VISITORS.all(this.el.sceneEl))
            if (visitor.boat === this.el)
                return visitor;
        return undefined;
    }
    /** Holds for one frame. */
    steer(stick, horn) {
        this.#given.forward = controls.throttleOf(stick);
        this.#given.right = stick.right;
        this.#given.horn = horn;
    }
    poll() {
        const given = this.#given;
        this.forward = given.forward;
        this.right = given.right;
        this.horn = given.horn;
        given.forward = given.right = 0;
        given.horn = false;
    }
    /** The throttle that a push of the stick gives. Leaving the boat cuts a latched one. */
    throttleFor(push, seconds) {
        const isLatched = this.isLatched(this.#visitor);
        if (isLatched && this.isCrewed)
            this.lever.move(push, seconds);
        else
            this.lever.position = 0;
        return isLatched ? this.lever.position : push;
    }
}

/** An analogue stick as a boat reads it: with its own dead zone, and no throttle from a push that is nearly sideways. */
class ThrottleStick {
    source;
    deadZone;
    forward = 0;
    right = 0;
    constructor(source, deadZone = 0.15) {
        this.source = source;
        this.deadZone = deadZone;
    }
    get horn() {
        return !!this.source.horn;
    }
    poll(seconds) {
        const { source } = this;
        source.poll?.(seconds);
        this.forward = source.forward ?? 0;
        this.right = source.right ?? 0;
        if (!source.isAnalogue)
            return;
        controls.applyDeadZone(this, this.deadZone, this);
        this.forward = controls.throttleOf(this);
    }
}

const attributes$6 = {
    /** The buttons that sound the horn at the helm, unless they are the mode button. */
    hornButton: common.choices(controls.BUTTONS, 'secondary', 'trigger'),
    /** With `latch`, the stick moves a lever that stays put, with a detent at zero. Leaving the boat cuts the throttle. */
    throttleStyle: common.choice('hold', 'latch'),
};
/** Gives a navigator that is aboard this boat the `helm` mode. With no navigator, a controller's or gamepad's stick steers directly. */
class BoatHelm extends common.Component {
    static attributes = attributes$6;
    static dependencies = ['boat-physics', 'boat-horn'];
    static before = ['boat-physics'];
    #helm = new Helm(this.el, (visitor) => {
        const chosen = common.componentOn(visitor?.el, 'navigator-settings')?.choices.throttleStyle;
        return (chosen ?? this.data.throttleStyle) === 'latch';
    });
    /** @internal The controllers and gamepads, while they steer directly. */
    direct;
    #hornMask = 0;
    /** Whether a navigator is at this helm, or the scene has none. */
    get isTaken() {
        return !this.scope || this.#helm.isTaken;
    }
    /** Whether a navigator is aboard, or the scene has none. */
    get isCrewed() {
        return !this.scope || this.#helm.isCrewed;
    }
    /** From a mode's tick: uses the navigator's stick as throttle and steering, and its spare buttons for the horn, for one frame. */
    steerFrom(navigator, stick) {
        if (this.isPlaying)
            this.#helm.steer(stick, !!registry.VISITORS.on(navigator.el)?.holdsHorn(this.#hornMask));
    }
    /** @internal */
    start(scope) {
        const helm = this.#helm;
        const readout = scope.use(fleet.Readout);
        const controls = scope.use(fleet.BoatControls, this.el);
        solids.HELMS.take(scope, this);
        controls.helm = controls.add(scope, helm);
        scope.everyFrame(common.PHASE.input, () => this.#followScene(controls));
        scope.everyFrame(common.PHASE.boatControls, (seconds) => {
            const boat = solids.BOATS.on(this.el);
            if (boat && (helm.isTaken || helm.lever.position))
                readout.update(boat, seconds, keyNames.HELM_NOTES.get(this.el));
        });
        scope.onClose(() => {
            controls.helm = undefined;
            helm.lever.position = 0;
            this.#releaseDevices();
        });
    }
    /** @internal */
    configure() {
        this.#hornMask = controls.maskOf(this.data.hornButton);
    }
    /** Listens to the devices itself while there is no navigator to do so. */
    #followScene(controls$1) {
        if (!this.#helm.isDirect || !this.isPlaying)
            this.#releaseDevices();
        else if (!this.direct)
            this.#takeDevices(controls$1);
        const hands = this.direct?.hands;
        if (!hands)
            return;
        const isSwitch = controls.areButtonsTaken(this.el.sceneEl);
        hands.hornMask = isSwitch ? 0 : this.#hornMask;
        hands.allowsPinch = !isSwitch && hands.isHeard;
    }
    #takeDevices(controls$1) {
        const scope = new common.Scope(this.el);
        const hands$1 = new hands.Hands(scope);
        this.direct = { scope, hands: hands$1, router: controls$1 };
        controls$1.add(scope, new ThrottleStick(hands$1));
        controls.hearRegisteredSources(scope, () => true, (own, source) => controls$1.add(own, new ThrottleStick(source)));
    }
    #releaseDevices() {
        this.direct?.scope.close();
        this.direct = undefined;
    }
}

/** Two reeds a minor third apart. */
const REEDS_HERTZ = [233, 277];
/** A switch or a screen reader presses and releases in the same instant. */
const SHORTEST_SECONDS = 0.25;
/** One blast of a horn, from its start to the end of its fade. */
class HornVoice {
    context;
    #sources;
    #envelope;
    #panner;
    #startedAt;
    constructor(context, recording) {
        this.context = context;
        this.#startedAt = context.currentTime;
        this.#sources = recording
            ? [new AudioBufferSourceNode(context, { buffer: recording, loop: true })]
            : REEDS_HERTZ.map((frequency) => new OscillatorNode(context, { type: 'sawtooth', frequency }));
        const level = new GainNode(context, { gain: recording ? 1 : 0.3 });
        const muffle = new BiquadFilterNode(context, { frequency: recording ? context.sampleRate / 2 : 1400 });
        this.#envelope = new GainNode(context, { gain: 0 });
        this.#panner = new PannerNode(context, { refDistance: 12 });
        level.connect(muffle).connect(this.#envelope).connect(this.#panner).connect(context.destination);
        for (const source of this.#sources) {
            source.connect(level);
            source.start();
        }
        this.#sources[0].onended = () => this.#panner.disconnect();
    }
    set volume(volume) {
        this.#envelope.gain.setTargetAtTime(volume, this.context.currentTime, 0.02);
    }
    /** Where the horn is, as the camera sees it. */
    set position({ x, y, z }) {
        if (!Number.isFinite(x + y + z))
            return;
        this.#panner.positionX.value = x;
        this.#panner.positionY.value = y;
        this.#panner.positionZ.value = z;
    }
    stop() {
        const end = Math.max(this.context.currentTime, this.#startedAt + SHORTEST_SECONDS);
        this.#envelope.gain.setTargetAtTime(0, end, 0.02);
        for (const source of this.#sources)
            source.stop(end + 0.15);
    }
}

const attributes$5 = {
    /** The author's own sound, looped while the horn is held. Without it the sound is synthesised. */
    src: common.asset(),
    /** The horn's loudness. */
    volume: common.share(0.5),
};
/** However briefly the horn is pressed, its cue shows for long enough to be read, and so cannot flicker. */
const CUE_SECONDS = 0.6;
const position = new common.pageThree.Vector3();
class HornCue extends controls.Notice {
    constructor(scope) {
        super(scope, 0.42);
    }
}
/** A horn that sounds from the boat while it is held, with a cue on screen. */
class BoatHorn extends common.Component {
    static attributes = attributes$5;
    #holders = new Set();
    #sounds;
    #cue;
    #voice;
    #src = '';
    #recording;
    /** @internal How many are holding it. */
    get holders() {
        return this.#holders.size;
    }
    /** Starts the horn. */
    press() {
        this.hold('script', true);
    }
    /** Undoes `press`. The horn goes on while a key or a button still holds it. */
    release() {
        this.hold('script', false);
    }
    /** @internal */
    hold(holder, isHeld) {
        const wasSounding = this.#holders.size > 0;
        if (isHeld && this.scope)
            this.#holders.add(holder);
        else
            this.#holders.delete(holder);
        if (wasSounding === this.#holders.size > 0)
            return;
        this.#voice?.stop();
        this.#voice = undefined;
        this.step();
        this.emit(wasSounding ? 'boat-horn-end' : 'boat-horn-start');
    }
    /** @internal */
    start(scope) {
        this.#sounds = scope.use(sounds.Sounds);
        this.#cue = scope.use(HornCue);
        fleet.HORNS.take(scope, this);
        scope.listen(this.el, 'pause', ({ target }) => target === this.el && this.#silence());
        scope.onClose(() => this.#silence());
    }
    #silence() {
        for (const holder of this.#holders)
            this.hold(holder, false);
    }
    /** @internal */
    configure() {
        if (this.#voice)
            this.#voice.volume = this.data.volume * this.#sounds.hornShare;
        if (this.data.src === this.#src)
            return;
        this.#src = this.data.src;
        this.#recording = undefined;
        if (this.#src)
            void this.#load(this.#src);
    }
    /** @internal */
    step() {
        if (!this.#holders.size)
            return;
        this.#cue.show(controls.ICONS.horn, fleet.translate('horn'), '', CUE_SECONDS);
        const context = this.#voice ? undefined : this.#sounds.context;
        if (context) {
            this.#voice = new HornVoice(context, this.#recording);
            this.configure();
        }
        const { camera } = this.el.sceneEl;
        if (!this.#voice || !camera)
            return;
        position.setFromMatrixPosition(this.el.object3D.matrixWorld);
        this.#voice.position = listener.toListener(position, camera, this.#sounds.isMono);
    }
    async #load(src) {
        try {
            const url = common.assetUrl(src);
            const response = url ? await fetch(url) : undefined;
            if (!response?.ok)
                throw new Error();
            // An offline context can decode before the visitor's first gesture.
            const recording = await new OfflineAudioContext(1, 1, 48000).decodeAudioData(await response.arrayBuffer());
            if (src === this.#src)
                this.#recording = recording;
        }
        catch {
            this.warn(`src "${src}" could not be loaded, so the built-in horn sounds. Use the URL or #id of a sound file.`);
        }
    }
}

const attributes$4 = {
    /** Top speed ahead. */
    maxSpeed: common.number(6, 'm/s'),
    /** Share of maxSpeed astern. */
    reverseFactor: common.share(0.5),
    /** Share of the gap to the target speed that closes every 1/60 s. */
    acceleration: common.share(0.02),
    /** Share of the speed that is lost every 1/60 s with no throttle. */
    deceleration: common.share(0.01),
    /** Turn rate at full steering. */
    turnSpeed: common.number(45, 'degrees/s'),
    /** As acceleration, for the turn rate. */
    turnAcceleration: common.share(0.1),
    /** As deceleration, for the turn rate. */
    turnDeceleration: common.share(0.05),
    /** How far it skids in a turn: 0 runs on rails, and 1 keeps going the old way until the water slows it. */
    sideSlip: common.share(0),
    /** The share of steering that needs speed. With 1 it cannot turn at rest. */
    steerage: common.share(0),
    /** Two boats with mass push each other. With 0 it neither pushes nor is pushed. */
    mass: common.number(0, 'kg', 0, 1e9),
    /** A standing throttle, ahead positive, for markup and `animation`. */
    throttle: common.number(0, '', -1, 1),
    /** Standing steering, right positive, for markup and `animation`. */
    steer: common.number(0, '', -1, 1),
};
/** The source that the standing input counts as. No script can name it. */
const MARKUP = Symbol();
/** The most that one source can push along either axis, in m/s\u00b2. */
const HARDEST_PUSH = 100;
/** Drives an entity like a motor boat. It owns x, z and yaw, in the parent's space. */
class BoatPhysics extends common.Component {
    static attributes = attributes$4;
    static before = ['sea-surface', 'boat-floating'];
    #state = new vessel.BoatState();
    #inputs = new keySource.InputSum();
    #pushes = new keySource.InputSum(HARDEST_PUSH);
    #fleet;
    #vessel;
    #authorsMaxSpeed = NaN;
    #authorsTurnSpeed = NaN;
    /** Metres a second through the water, negative astern. */
    get speed() {
        return this.#state.velocity.ahead;
    }
    /** Metres a second over the ground, in world space, with any skid and current. Each reading is a new object. */
    get velocity() {
        if (this.scope)
            this.#vessel.readEntity();
        return this.#state.isPaused ? { x: 0, z: 0 } : fleet.groundVelocity(this.#state, { x: 0, z: 0 });
    }
    /** Degrees a second, right positive. */
    get turnRate() {
        return this.#state.turnRate;
    }
    /** Degrees from 0 to 360, clockwise from -Z. */
    get heading() {
        return (((-this.el.object3D.rotation.y / common.RADIANS_PER_DEGREE) % 360) + 360) % 360;
    }
    /** The throttle from all sources together, -1 to 1. */
    get throttle() {
        return this.#state.throttle;
    }
    /** The steering from all sources together, -1 to 1. */
    get steer() {
        return this.#state.steer;
    }
    /** @internal Speed as a share of maxSpeed. */
    get pace() {
        return vessel.paceOf(this.#state);
    }
    /** @internal */
    get steeringShare() {
        return vessel.steeringShare(this.#state);
    }
    /** @internal */
    get needsWay() {
        return vessel.needsWay(this.#state.handling);
    }
    /** @internal Whether an obstacle takes nearly all of the thrust. */
    get isBlocked() {
        const { blockedWay, throttle, freeShare } = this.#state;
        return blockedWay * throttle > 0 && freeShare < 0.25;
    }
    /** Sets one source's throttle and steering, which hold until it sets 0, 0. Sources are summed, then clamped. */
    setInput(source, forward, right) {
        this.#setInput(source, forward, right);
    }
    /** Sets one source's push, in m/s\u00b2 and world space, which holds until it sets 0, 0. Sources are summed. */
    setPush(source, x, z) {
        const { push } = this.#state;
        this.#pushes.set(source, x, z);
        push.x = this.#pushes.forward;
        push.z = this.#pushes.right;
    }
    /** Zeroes speed, velocity and turnRate at once, and leaves the inputs and pushes alone. */
    stop() {
        fleet.stopDead(this.#state);
        this.#reportMotion();
    }
    /** @internal */
    start(scope) {
        const vessel$1 = (this.#vessel = scope.use(vessel.Vessel, this.el));
        vessel$1.state = this.#state;
        this.#state.isPaused = true;
        scope.onClose(() => {
            // A listener for the last `boat-stop` may already have started it again.
            if (!this.scope && vessel$1.state === this.#state)
                vessel$1.state = new vessel.BoatState();
        });
        this.#fleet = scope.use(fleet.Fleet);
        this.#fleet.collisions.add(scope, vessel$1);
        solids.BOATS.take(scope, this);
        scope.onClose(() => this.stop());
    }
    /** @internal */
    configure() {
        const state = this.#state;
        const { velocity, turnRate, handling } = state;
        const { ahead } = velocity;
        const { maxSpeed, turnSpeed } = this.data;
        const { boatSpeed = 1, boatAcceleration = 1, boatTurning = 1, } = common.componentOn(this.el, 'boat-settings')?.choices ?? {};
        fleet.setHandling(state, { ...this.data, maxSpeed: maxSpeed * boatSpeed, turnSpeed: turnSpeed * boatTurning });
        handling.driveDecay *= boatAcceleration;
        // The author's new limit holds at once. The boat eases down to the visitor's, as they may be aboard.
        if (maxSpeed === this.#authorsMaxSpeed)
            velocity.ahead = ahead;
        if (turnSpeed === this.#authorsTurnSpeed)
            state.turnRate = turnRate;
        this.#authorsMaxSpeed = maxSpeed;
        this.#authorsTurnSpeed = turnSpeed;
        this.#setInput(MARKUP, this.data.throttle, this.data.steer);
    }
    /** @internal */
    startPlaying(scope) {
        this.#fleet.active.add(scope, { el: this.el, vessel: this.#vessel, report: () => this.#report() });
        this.#state.isPaused = false;
        scope.onClose(() => (this.#state.isPaused = true));
    }
    #setInput(source, forward, right) {
        this.#inputs.set(source, forward, right);
        this.#state.throttle = common.clamp(this.#inputs.forward, -1, 1);
        this.#state.steer = common.clamp(this.#inputs.right, -1, 1);
    }
    #report() {
        const { newContacts } = this.#state;
        while (newContacts.length)
            this.emit('boat-collision', newContacts.shift());
        this.#reportMotion();
    }
    #reportMotion() {
        const state = this.#state;
        if (vessel.isMoving(state) === state.wasMoving)
            return;
        state.wasMoving = !state.wasMoving;
        this.emit(state.wasMoving ? 'boat-start' : 'boat-stop');
    }
}

const THROTTLE_STEP = 0.25;
/** A tap steers for this long. Holding the button steers on. */
const NUDGE_SECONDS = 0.4;
/** Four buttons that sail a boat with no dragging and no holding. */
class TapControls {
    throttle = 0;
    steer = 0;
    row;
    #isSteerHeld = false;
    #nudgeLeft = 0;
    constructor(scope) {
        const shift = (steps) => () => (this.throttle = common.clamp(this.throttle + steps * THROTTLE_STEP, -1, 1));
        const buttons = {
            left: controls.button(''),
            slower: controls.button('', shift(-1)),
            faster: controls.button('', shift(1)),
            right: controls.button(''),
        };
        this.row = controls.element('div', 'sh-row', ...Object.values(buttons));
        controls.withStrings(scope, () => {
            for (const name of Object.keys(buttons))
                buttons[name].textContent = controls.translate(name);
        });
        for (const side of [-1, 1]) {
            controls.onHold(scope, side < 0 ? buttons.left : buttons.right, (isHeld) => {
                this.#isSteerHeld = isHeld;
                if (!isHeld)
                    return;
                this.#nudgeLeft = NUDGE_SECONDS + (side === this.steer ? Math.max(this.#nudgeLeft, 0) : 0);
                this.steer = side;
            });
        }
    }
    advance(seconds) {
        this.#nudgeLeft -= seconds;
        if (this.#nudgeLeft <= 0 && !this.#isSteerHeld)
            this.steer = 0;
    }
}

const attributes$3 = {
    /** The stick's colour. */
    color: common.color('red'),
    /** The stick's diameter. */
    size: common.number(100, 'px', 20),
    /** The opacity of the ring that shows where to touch. */
    restOpacity: common.share(0.4),
    /** Share of the stick's travel that does nothing. */
    deadZone: common.number(0.1, '', 0, 0.9),
    /** When to show the controls. `auto` means on touch devices. */
    show: touchSource.whenShown(),
    /** The half of the scene in which a touch makes the stick appear. */
    zone: common.choice('bottom', 'left', 'right', 'all'),
    /** `buttons` replaces the stick with Faster, Slower, Left and Right, which need only taps. */
    layout: common.choice('stick', 'buttons'),
};
/** Sails a boat by touch, with a stick that appears under the finger and a horn button. */
class JoystickBoat extends common.Component {
    static attributes = attributes$3;
    static dependencies = ['boat-physics', 'boat-horn'];
    static before = ['boat-helm', 'boat-physics'];
    #touch;
    #stick;
    /** Kept while it is disabled, when it would otherwise be left with a stale input. */
    #boat;
    #taps;
    #horn;
    #overlay;
    /** The look that the layout was last told of. */
    #laidOut = null;
    #readout;
    #advice;
    #howToSail = '';
    #hasSailed = false;
    #isShown = false;
    /** @internal */
    start(scope) {
        const { dock, buttons, root } = scope.use(controls.Overlay);
        this.#overlay = root;
        const controls$1 = scope.use(fleet.BoatControls, this.el);
        this.#touch = new touchSource.TouchSource(scope, controls.RANK.boat);
        this.#stick = controls$1.add(scope, new ThrottleStick(this.#touch));
        this.#readout = scope.use(fleet.Readout);
        this.#taps = new TapControls(scope);
        this.#horn = scope.append(buttons, controls.button('sh-horn'));
        scope.append(dock, this.#taps.row).hidden = this.#horn.hidden = true;
        this.#advice = scope.use(controls.Guide).join(scope, controls.ADVICE_RANK.boatTouch);
        controls.withStrings(scope, () => {
            this.#horn.replaceChildren(controls.icon(controls.ICONS.horn), fleet.translate('horn'));
            this.#howToSail = fleet.translateOrOmit('guideSail', { stick: fleet.translateOrOmit('useRing') });
        });
        const hornButton = controls$1.add(scope, { horn: false });
        controls.onHold(scope, this.#horn, (isHeld) => {
            hornButton.horn = isHeld;
            controls$1.apply();
        });
        scope.everyFrame(common.PHASE.input, (seconds) => this.#update(seconds));
        scope.listen(scope.scene, 'safe-place-enter', () => (this.#taps.throttle = 0));
        scope.onClose(() => {
            this.#makeRoomForRing(null);
            this.#boat?.setInput('tap-buttons', 0, 0);
        });
    }
    /** @internal */
    configure() {
        this.#isShown = touchSource.isShown(this.data.show);
        this.#stick.deadZone = this.data.deadZone;
        this.#touch.look = this.data.layout === 'stick' ? { ...this.data } : null;
    }
    #update(seconds) {
        const { el } = this;
        const touch = this.#touch;
        const taps = this.#taps;
        const physics = solids.BOATS.on(el);
        this.#boat = physics ?? this.#boat;
        touch.wantsTouch = this.#isShown && this.isPlaying && fleet.isUnderCommand(el);
        const isOnScreen = touch.wantsTouch && touch.hasStick;
        const hasButtons = this.#isShown && this.data.layout === 'buttons';
        this.#makeRoomForRing(isOnScreen ? touch.look : null);
        controls.show(this.#horn, isOnScreen);
        controls.show(taps.row, isOnScreen && hasButtons);
        this.#hasSailed ||= this.#stick.forward !== 0;
        this.#advice.text = !isOnScreen ? null : hasButtons || this.#hasSailed ? '' : this.#howToSail;
        // The buttons are a latch of their own, so they bypass the helm's. In VR they could not be reached to stop the boat.
        const helm = common.componentOn(el, 'boat-helm');
        if (!hasButtons || helm?.isCrewed === false || controls.isPageHidden(el.sceneEl))
            taps.throttle = 0;
        physics?.setInput('tap-buttons', taps.throttle, taps.steer);
        taps.advance(seconds);
        if (physics && hasButtons && !helm)
            this.#readout.update(physics, seconds, keyNames.HELM_NOTES.get(this.el));
    }
    #makeRoomForRing(look) {
        if (look === this.#laidOut)
            return;
        this.#laidOut = look;
        this.#overlay.dataset.zone = look?.zone ?? '';
        this.#overlay.style.setProperty('--sh-ring-size', look && `${look.size}px`);
    }
}

const attributes$2 = {
    /** Full throttle ahead. */
    forwardKeys: common.keys('KeyW', 'ArrowUp'),
    /** Full throttle astern. */
    backwardKeys: common.keys('KeyS', 'ArrowDown'),
    /** Steer left. */
    leftKeys: common.keys('KeyA', 'ArrowLeft'),
    /** Steer right. */
    rightKeys: common.keys('KeyD', 'ArrowRight'),
    /** Sound the horn. */
    hornKeys: common.keys('KeyH'),
    /** Use the `usable-object` that has the focus. */
    useKeys: common.keys('KeyE'),
    /** Open and close the full map. They are taken only while the boat has a `boat-minimap`, and work away from the helm while that is the map shown. */
    mapKeys: common.keys('KeyF'),
    /** Where keys are heard. With `auto`, anywhere in a full-page scene, and in an embedded one only while it is hovered or focused. */
    scope: controls.keyScope(),
};
/** Sails a boat from the keyboard. */
class KeyboardBoat extends common.Component {
    static attributes = attributes$2;
    static dependencies = ['boat-physics', 'boat-horn'];
    static before = ['boat-helm', 'boat-physics'];
    #howToSail = { withMap: '', withoutMap: '' };
    #keys;
    /** @internal */
    start(scope) {
        const { el } = this;
        const controls$1 = scope.use(fleet.BoatControls, el);
        const user = { rank: controls.RANK.boat, scope: () => this.data.scope };
        // A hidden page does not tick, so the horn cannot wait for the next frame.
        const owner = {
            ...user,
            isListening: () => this.isPlaying && fleet.isUnderCommand(el),
            released: () => controls$1.apply(),
        };
        this.#keys = controls$1.add(scope, new keySource.KeySource(scope, owner));
        const map = () => common.componentOn(el, 'boat-minimap');
        scope.use(controls.Keyboard).join(scope, {
            ...user,
            wants: (code) => registry.wishes.keysFor('map', this.data.mapKeys).includes(code) && (fleet.isUnderCommand(el) ? !!map() : !!map()?.isShown),
            press: () => map()?.toggle(),
        });
        const guide = scope.use(controls.Guide);
        const advice = guide.join(scope, controls.ADVICE_RANK.boatKeys);
        controls.withStrings(scope, () => this.configure());
        scope.everyFrame(common.PHASE.boatControls, () => {
            const howToSail = map() ? this.#howToSail.withMap : this.#howToSail.withoutMap;
            advice.text = fleet.isUnderCommand(el) && guide.prefersKeys ? howToSail : null;
        });
    }
    /** @internal */
    configure() {
        const { forwardKeys, leftKeys, backwardKeys, rightKeys, hornKeys, mapKeys } = this.data;
        this.#keys.bindings = {
            forward: forwardKeys,
            back: backwardKeys,
            left: leftKeys,
            right: rightKeys,
            horn: hornKeys,
            mode: [],
        };
        const { keysFor } = registry.wishes;
        const steering = [
            keysFor('forward', forwardKeys),
            keysFor('left', leftKeys),
            keysFor('back', backwardKeys),
            keysFor('right', rightKeys),
        ];
        const isUsual = steering.every((codes, way) => codes.includes(`Key${'WASD'[way]}`) && /Arrow/.test(`${codes}`));
        const named = isUsual ? fleet.translateOrOmit('stickKeys') : steering.flatMap(([code]) => keyNames.keyName(code) || []).join(' ');
        const parts = [
            fleet.translateOrOmit('guideSailKeys', { keys: named }),
            fleet.translateOrOmit('guideHornKey', { key: keyNames.keyName(keysFor('horn', hornKeys)[0]) }),
        ];
        const join = (...all) => all.filter(Boolean).join(' \u00b7 ');
        this.#howToSail = {
            withMap: join(...parts, fleet.translateOrOmit('guideMapKey', { key: keyNames.keyName(keysFor('map', mapKeys)[0]) })),
            withoutMap: join(...parts),
        };
    }
}

const HORN_SECONDS = 0.8;
function boatRows(scope) {
    const { el, scene } = scope;
    const boat = () => registry.VISITORS.on(el)?.boat;
    const blast = new common.Scope(el);
    let secondsLeft = 0;
    scope.onClose(() => blast.close());
    scope.everyFrame(common.PHASE.feedback, (seconds) => secondsLeft > 0 && (secondsLeft -= seconds) <= 0 && blast.close());
    function soundHorn() {
        const horn = common.componentOn(boat(), 'boat-horn');
        secondsLeft = HORN_SECONDS;
        horn?.hold('navigator-settings', true);
        blast.onClose(() => horn?.hold('navigator-settings', false));
    }
    function latchRow() {
        const settings = common.componentOn(el, 'navigator-settings');
        const style = settings?.choices.throttleStyle ?? common.componentOn(boat(), 'boat-helm')?.data.throttleStyle;
        return (!!settings &&
            menu.toggleRow(fleet.translate('throttleStyle'), style === 'latch', (isOn) => settings.save({ throttleStyle: isOn ? 'latch' : 'hold' })));
    }
    return [
        { place: menu.PLACE.aboard, rows: () => [!!boat() && menu.actionRow(fleet.translate('horn'), soundHorn)] },
        { place: menu.PLACE.boat, rows: () => [solids.HELMS.all(scene).length > 0 && latchRow()] },
    ];
}

/** How far from its point a label may stand, nearest first. */
const GAPS = [12, 32, 60];
/** Clockwise from above, in sixteenths of a turn: the four sides, then the corners, then what lies between. */
const WAYS = [0, 8, 4, 12, 2, 14, 6, 10, 1, 15, 3, 13, 5, 11, 7, 9];
/** The places that are tried along each side of the map. */
const STEPS = 16;
/** Moves a label off its own point, to the nearest place that is free and inside a square map. Null if there is none, or with `staysNear`, none close by. */
function placeLabel({ x, y, width, height }, taken, side, staysNear = false) {
    const at = (gap, way) => {
        const right = Math.sin((way * common.FULL_TURN) / 16);
        const down = -Math.cos((way * common.FULL_TURN) / 16);
        const toEdge = Math.max(Math.abs(right), Math.abs(down));
        return {
            x: common.clamp(x + (right / toEdge) * (width / 2 + gap), width / 2, side - width / 2),
            y: common.clamp(y + (down / toEdge) * (height / 2 + gap), height / 2, side - height / 2),
            width,
            height,
        };
    };
    const isClear = (label, other) => Math.abs(label.x - other.x) >= (width + other.width) / 2 ||
        Math.abs(label.y - other.y) >= (height + other.height) / 2;
    for (const gap of GAPS) {
        for (const way of WAYS) {
            const label = at(gap, way);
            if (taken.every((other) => isClear(label, other)))
                return label;
        }
        if (staysNear)
            return null;
    }
    // Failing those, a large label may still fit somewhere.
    let nearest = null;
    const distanceTo = (label) => (label ? Math.hypot(label.x - x, label.y - y) : Infinity);
    for (let column = 0; column <= STEPS; column++) {
        for (let row = 0; row <= STEPS; row++) {
            const label = {
                x: width / 2 + ((side - width) * column) / STEPS,
                y: height / 2 + ((side - height) * row) / STEPS,
                width,
                height,
            };
            if (distanceTo(label) < distanceTo(nearest) && taken.every((other) => isClear(label, other)))
                nearest = label;
        }
    }
    return nearest;
}

const LISTED = ':where(.sh-listed)';
const RULES = [
    '.sh-map{position:absolute;top:var(--sh-top);right:var(--sh-right);max-width:var(--sh-map-side);max-height:var(--sh-map-side)}',
    '.sh-map>:where(:first-child){width:100%;height:100%;min-width:0;min-height:0;padding:0;border-radius:14px;overflow:hidden}',
    '.sh-map :where(canvas){width:100%;height:100%}',
    '.sh-marker{position:absolute;translate:-50% -50%;width:max-content;max-width:min(.8*var(--sh-map-side),var(--sh-beside,280px) - 20px);min-height:44px;padding:2px 10px;border-width:2px;border-radius:22px;background:#10202e;font-size:14px;flex-direction:column;gap:0}',
    '.sh-marker::after{content:attr(data-distance);color:#ffd54a;font-size:12px;line-height:1}',
    '.sh-crowded{position:static;translate:none}',
    '.sh-close{position:absolute;top:6px;right:6px;padding:0;z-index:1}',
    // The full map has the screen to itself.
    '.sh-full{display:block;margin:auto;--sh-wide:calc(100cqw - var(--sh-left) - var(--sh-right));--sh-high:calc(100cqh - var(--sh-top) - var(--sh-bottom));--sh-map-side:min(var(--sh-wide),var(--sh-high));width:100%!important;height:100%!important}',
    '.sh-map.sh-full{inset:var(--sh-top) calc(var(--sh-right) + var(--sh-beside,0px)) calc(var(--sh-bottom) + var(--sh-under,0px)) var(--sh-left)}',
    // Labels with no place on it flow in a list, under or beside it. The others are placed against the map, so do not scroll.
    `${LISTED} .sh-list{display:flex;flex-wrap:wrap;gap:4px;align-content:start;justify-content:center;overflow:auto;overscroll-behavior:contain;pointer-events:auto}`,
    `@container (orientation:portrait){.sh-listed{--sh-map-side:min(var(--sh-wide),var(--sh-high) - 80px);--sh-under:min(var(--sh-high) - var(--sh-map-side),280px)}${LISTED} .sh-list{margin-top:6px;max-height:calc(var(--sh-under) - 6px)}}`,
    `@container (orientation:landscape){.sh-listed{--sh-map-side:min(var(--sh-wide) - 150px,var(--sh-high));--sh-beside:min(var(--sh-wide) - var(--sh-map-side),280px)}${LISTED} .sh-list{margin:-100% 0 0 calc(100% + 6px);width:calc(var(--sh-beside) - 6px);max-height:100%}}`,
    `${controls.having('.sh-full')} :is(.sh-upper,.sh-lower,.sh-open,.sh-rest){display:none}`,
    ':where(a-scene:has(>.sh-overlay>.sh-full))>:is(.a-enter-vr,.a-enter-ar){display:none}',
];
/** How a scene's maps look. ui/layout-style.ts keeps the small one's corner free. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- a service, so that a scene has one sheet
class MapStyle {
    constructor(scope) {
        // These rules must come after the overlay's.
        scope.use(controls.Overlay);
        controls.adoptStyle(scope, RULES.join(''));
    }
}

const MOST_PIXELS = 1024;
/** The room that labels leave for a marker's dot. */
const SYMBOL_PIXELS = 16;
/** With more dots in view than this, and a list that has them all, each square of this many pixels gets one label. */
const MOST_LABELS = 16;
const CELL_PIXELS = 150;
/** A tap this near a dot chooses it. */
const TAP_PIXELS = 24;
/** The compass's letters and the heading: x, y, width and height, as shares of the side. */
const KEPT_CLEAR = [
    [0.5, 0, 0.06, 0.1],
    [0.5, 1, 0.06, 0.1],
    [0, 0.5, 0.1, 0.06],
    [1, 0.5, 0.1, 0.06],
    [0, 1, 0.24, 0.1],
];
const place = new common.pageThree.Vector3();
/** With a pixel to spare, since these sizes are rounded. */
function areaOf({ offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height }) {
    return { x: offsetLeft + width / 2, y: offsetTop + height / 2, width: width + 1, height: height + 1 };
}
/** The map on a flat screen: a button in the corner, which opens to a full map with a button for each marker. */
class ScreenMap {
    chart;
    toggle;
    box;
    /** Called before each drawing, for what another module adds. Returns whether that lists every marker. */
    updateExtras;
    #canvas = controls.element('canvas');
    #pen = this.#canvas.getContext('2d');
    #picture = controls.button('', undefined, this.#canvas);
    #list = controls.element('div', 'sh-list');
    /** Every marker, where they are many and nothing else lists them. */
    #index = controls.element('div', 'sh-list');
    #indexed = -1;
    #close;
    #bearing;
    #labels = new Map();
    #isFull = false;
    #wasOpenedFromButton = false;
    #size = 0;
    constructor(scope, chart, toggle) {
        this.chart = chart;
        this.toggle = toggle;
        scope.use(MapStyle);
        this.#bearing = scope.use(bearing.Bearing);
        this.#picture.onclick = (event) => {
            const marker = event.detail ? this.#markerAt(event) : undefined;
            if (marker)
                this.choose(marker);
            else
                toggle();
        };
        this.#index.hidden = true;
        this.#close = controls.button('sh-close', toggle, controls.icon(controls.ICONS.cross));
        this.box = scope.append(scope.use(controls.Overlay).root, controls.element('div', 'sh-map', this.#picture, this.#close, this.#list, this.#index));
        controls.withStrings(scope, () => {
            this.#picture.setAttribute('aria-label', bearing.translate('openMap'));
            this.#close.setAttribute('aria-label', bearing.translate('closeMap'));
        });
        // The scene may be paused while the map is open.
        scope.listen(window, 'resize', () => this.#isFull && this.draw(0));
    }
    configure(size, isFull) {
        const hadFocus = isFull !== this.#isFull && this.box.contains(controls.rootOf(this.box).activeElement);
        if (!this.#isFull)
            this.#wasOpenedFromButton = hadFocus;
        this.#isFull = isFull;
        this.#size = size;
        this.box.style.width = this.box.style.height = `${size}px`;
        this.box.classList.toggle('sh-full', isFull);
        if (!isFull)
            this.box.classList.remove('sh-listed');
        this.#makeRoom();
        // When full, the picture is for the pointer alone: the buttons on it do all that it does.
        this.#close.hidden = !isFull;
        this.#picture.tabIndex = isFull ? -1 : 0;
        const opener = this.#wasOpenedFromButton ? this.#picture : this.chart.scope.scene.canvas;
        if (hadFocus)
            (isFull ? this.#close : opener).focus({ preventScroll: true });
        this.#picture.setAttribute('aria-hidden', `${isFull}`);
    }
    set isShown(isShown) {
        if (isShown && this.box.hidden)
            this.#makeRoom();
        controls.show(this.box, isShown);
    }
    draw(seconds) {
        const canvas = this.#canvas;
        const isListed = this.updateExtras?.(this.#isFull) || this.#listAll();
        if (isListed)
            this.box.classList.add('sh-listed');
        // Only one list has the room beside the map.
        this.#list.classList.toggle('sh-list', !isListed);
        const size = this.#isFull ? this.box.clientWidth : this.#size;
        const pixels = Math.min(Math.round(size * devicePixelRatio), MOST_PIXELS);
        if (!pixels)
            return;
        if (canvas.width !== pixels || canvas.height !== pixels)
            canvas.width = canvas.height = pixels;
        this.chart.symbolScale = Math.min((190 * registry.wishes.textScale) / size, Math.sqrt(registry.wishes.textScale));
        this.chart.draw(this.#pen, seconds);
        if (this.#isFull || this.#labels.size)
            this.#placeLabels(isListed);
        // The list can shrink the map, so it stays until the map closes, or the two would take turns.
        if (!this.#isFull || this.box.matches('.sh-listed') || !this.#list.querySelector('.sh-crowded'))
            return;
        this.box.classList.add('sh-listed');
        this.draw(0);
    }
    #makeRoom() {
        this.box.parentElement?.style.setProperty('--sh-map-size', `${this.#size}px`);
    }
    choose(marker) {
        const hasSetOut = this.#bearing.choose(marker, this.chart.scope.el);
        if (!this.box.isConnected || !this.#isFull)
            return;
        if (hasSetOut)
            this.toggle();
        else
            this.draw(0);
    }
    /** Returns whether the index is in use. It is nearest first, as of its making. */
    #listAll() {
        const { markers, subject } = this.chart;
        const isUsed = this.#isFull && markers.all.length > settingsRows.MANY_MARKERS;
        controls.show(this.#index, isUsed);
        if (this.#indexed === (isUsed ? markers.version : -1))
            return isUsed;
        this.#indexed = isUsed ? markers.version : -1;
        if (this.#index.contains(controls.rootOf(this.box).activeElement))
            this.#close.focus();
        const from = subject.object3D.getWorldPosition(new common.pageThree.Vector3());
        const distanceTo = ({ el }) => place.setFromMatrixPosition(el.object3D.matrixWorld).distanceTo(from);
        this.#index.replaceChildren(...(isUsed ? [...markers.all] : [])
            .sort((one, other) => distanceTo(one) - distanceTo(other))
            .map((marker) => controls.button('sh-marker sh-crowded', () => this.choose(marker), marker.title)));
        return isUsed;
    }
    /** The markers that are on the full map, each with its dot in pixels. */
    #findDots() {
        const side = this.box.clientWidth;
        const dots = new Map();
        for (const marker of this.#isFull ? this.chart.markers.all : []) {
            const at = this.chart.locateMarker(marker);
            if (at)
                dots.set(marker, {
                    x: (at.x + 0.5) * side,
                    y: (at.z + 0.5) * side,
                    width: SYMBOL_PIXELS,
                    height: SYMBOL_PIXELS,
                });
        }
        return dots;
    }
    #markerAt({ clientX, clientY }) {
        const { left, top } = this.box.getBoundingClientRect();
        let nearest;
        let least = TAP_PIXELS;
        for (const [marker, { x, y }] of this.#findDots()) {
            const pixels = Math.hypot(left + x - clientX, top + y - clientY);
            if (pixels < least)
                [nearest, least] = [marker, pixels];
        }
        return nearest;
    }
    /** One marker for each square: the chosen one, or else one that has a label already, so that labels hold still. */
    #thin(dots) {
        const squares = new Map();
        for (const marker of [this.chart.markers.chosen, ...this.#labels.keys(), ...dots.keys()]) {
            const dot = dots.get(marker);
            const square = dot && ((dot.x / CELL_PIXELS) << 8) + Math.floor(dot.y / CELL_PIXELS) + 1;
            if (square && !squares.has(square))
                squares.set(square, marker);
        }
        return [...squares.values()];
    }
    /** With `isListed`, a label that finds no room is left out. */
    #placeLabels(isListed) {
        const dots = this.#findDots();
        const isThinned = isListed && dots.size > MOST_LABELS;
        const markers = isThinned ? this.#thin(dots) : [...dots.keys()];
        for (const marker of this.#labels.keys())
            if (!markers.includes(marker))
                this.#erase(marker);
        const side = this.box.clientWidth;
        // All are written before any is measured, so that the page is laid out once.
        const labels = markers.map((marker) => this.#write(marker));
        const sizes = labels.map(areaOf);
        const boat = this.chart.locate(this.chart.subject.object3D);
        const taken = [[boat.x + 0.5, boat.z + 0.5, 0.06, 0.06], ...KEPT_CLEAR]
            .map((shares) => shares.map((share) => share * side))
            .map(([x, y, width, height]) => ({ x, y, width, height }))
            .concat([...this.box.querySelectorAll(':scope>button~button')].map(areaOf))
            .concat(markers.map((marker) => dots.get(marker)));
        markers.forEach((marker, index) => {
            const spot = dots.get(marker);
            const free = placeLabel({ ...sizes[index], x: spot.x, y: spot.y }, taken, side, isThinned);
            const { x, y } = free ?? spot;
            // With no room, a label goes in the list.
            labels[index].classList.toggle('sh-crowded', !free);
            Object.assign(labels[index].style, { left: `${x}px`, top: `${y}px`, borderColor: marker.color });
            if (!free)
                return isListed && this.#erase(marker);
            taken.push(free);
            this.#drawLeader(spot, free, marker.color, side);
        });
    }
    #write(marker) {
        const named = this.#labels.get(marker) ?? this.#list.appendChild(controls.button('sh-marker', () => this.choose(marker)));
        const isChosen = marker === this.chart.markers.chosen;
        if (named.textContent !== marker.title)
            named.textContent = marker.title;
        named.setAttribute('aria-current', `${isChosen}`);
        named.dataset.distance = isChosen ? this.#bearing.distance : '';
        this.#labels.set(marker, named);
        return named;
    }
    #erase(marker) {
        const named = this.#labels.get(marker);
        if (named === controls.rootOf(this.box).activeElement)
            this.#close.focus();
        named?.remove();
        this.#labels.delete(marker);
    }
    /** Joins a dot to its label, which a crowd can push some way off. The label's button covers the line's far end. */
    #drawLeader(spot, label, color, side) {
        const pen = this.#pen;
        pen.resetTransform();
        pen.scale(this.#canvas.width / side, this.#canvas.width / side);
        pen.strokeStyle = color;
        pen.lineWidth = 1.5;
        pen.beginPath();
        pen.moveTo(spot.x, spot.y);
        pen.lineTo(label.x, label.y);
        pen.stroke();
    }
}

const attributes$1 = {
    /** The width of the small map. */
    size: common.number(120, 'px'),
    /** The distance across the small map. The full map widens to take in the markers, the boat and the visitor. */
    range: common.number(100, 'm', 1),
    /** Whether the full map is open. */
    fullscreen: common.flag(false),
    /** Where the chart stands in VR, in the boat's space. `0 0 0` puts it ahead and to the left of the seat. */
    chartPosition: common.point(),
};
const REDRAW_SECONDS = 0.15;
class Maps {
    all = [];
}
/** A north-up map with a compass: in a corner of a flat screen, and as a chart aboard in VR. */
class BoatMinimap extends common.Component {
    static attributes = attributes$1;
    #maps;
    #chart;
    #screen;
    #panel;
    #wasFull = this.data.fullscreen;
    #sinceDrawn = REDRAW_SECONDS;
    /** @internal Whether this is the map that has the screen. */
    get isShown() {
        return !!this.scope && this.#findShown(this.scope) === this;
    }
    /** Opens or closes the full map. */
    toggle() {
        this.el.setAttribute('boat-minimap', 'fullscreen', !this.data.fullscreen);
    }
    /** @internal */
    start(scope) {
        this.#chart = new settingsRows.Chart(scope);
        this.#screen = new ScreenMap(scope, this.#chart, () => this.toggle());
        this.#panel = undefined;
        settingsRows.mapAddOns.startEach(scope, (start, own) => start(own, this.#screen));
        this.#maps = scope.use(Maps);
        scope.enlist(this.#maps.all, this);
        // The full map would hide the settings.
        scope.listen(scope.scene, 'navigator-mode', ({ target }) => {
            if (registry.VISITORS.on(target)?.isInMenu && this.data.fullscreen)
                this.toggle();
        });
        scope.use(controls.Keyboard).join(scope, {
            rank: controls.RANK.panel,
            scope: () => common.componentOn(this.el, 'keyboard-boat')?.data.scope ?? 'auto',
            wants: (code) => this.data.fullscreen &&
                (code === 'Escape' ||
                    registry.wishes.keysFor('map', common.componentOn(this.el, 'keyboard-boat')?.data.mapKeys ?? []).includes(code)),
            press: () => this.toggle(),
        });
        scope.everyFrame(common.PHASE.feedback, (seconds) => {
            if ((this.#sinceDrawn += seconds) >= REDRAW_SECONDS)
                this.#draw(scope);
        });
    }
    /** @internal */
    configure() {
        const { size, range, fullscreen } = this.data;
        this.#chart.range = fullscreen ? common.clamp(this.#chart.rangeOfAll * 1.2, range, range * 20) : range;
        this.#chart.pan.set(0, 0, 0);
        this.#chart.isZoomed = false;
        this.#screen.configure(size, fullscreen);
        this.#sinceDrawn = REDRAW_SECONDS;
        if (fullscreen === this.#wasFull)
            return;
        this.#wasFull = fullscreen;
        // At once, since a listener may pause the scene.
        this.#draw(this.#chart.scope);
        this.emit('boat-minimap-toggle', { fullscreen });
    }
    /** Where several boats have maps, the screen goes to the one that the visitor is aboard, or else to an open one, or the last. */
    #findShown({ scene }) {
        const { all } = this.#maps;
        if (all.length === 1)
            return this;
        const aboard = all.find(({ el }) => registry.VISITORS.all(scene).some(({ boat }) => boat === el));
        return aboard ?? all.find(({ data }) => data.fullscreen) ?? all.at(-1);
    }
    #draw(scope) {
        const seconds = this.#sinceDrawn;
        this.#sinceDrawn = 0;
        if (!controls.isPageHidden(scope.scene)) {
            this.#panel?.mesh.removeFromParent();
            const isShown = (this.#screen.isShown = this.#findShown(scope) === this);
            if (isShown)
                this.#screen.draw(seconds);
            return;
        }
        const panel = (this.#panel ??= new controls.Panel(scope, 256, 256, 0.3, false));
        const { position, rotation } = panel.mesh;
        const seat = seatOf(this.el);
        if (!position.copy(this.data.chartPosition).lengthSq())
            position.set(seat.x - 0.5, seat.y + 1.05, seat.z - 0.7);
        if (!panel.mesh.parent)
            this.el.object3D.add(panel.mesh);
        // It stands where the vignette falls, and is most wanted under way.
        panel.mesh.renderOrder = controls.ON_TOP - 0.5;
        rotation.set(-0.6, Math.atan2(seat.x - position.x, seat.z - position.z), 0, 'YXZ');
        panel.clear();
        this.#chart.symbolScale = 1;
        this.#chart.draw(panel.pen, seconds);
    }
}

const attributes = {
    /** Its name on the full map. Without one, the entity's id is used. */
    label: common.text(),
    /** Where there are many markers, those of one group are listed together under this name. */
    group: common.text(),
    /** Its colour on the map. */
    color: common.color('gold'),
    /** Choosing it rings it on the map, and tells how far off it is and which way. */
    showWay: common.flag(true),
};
/** Puts an entity on the map. */
class MapMarker extends common.Component {
    static attributes = attributes;
    #onChange;
    /** @internal */
    get title() {
        return this.data.label || this.el.id || bearing.translate('marker');
    }
    /** @internal */
    get color() {
        return this.data.color;
    }
    /** @internal */
    get group() {
        return this.data.group;
    }
    /** @internal */
    get isCovered() {
        return !!bearing.PLACES.on(this.el);
    }
    /** @internal */
    get showsWay() {
        return this.data.showWay;
    }
    /** @internal */
    onChosen() {
        this.emit('map-marker-click');
    }
    /** @internal */
    start(scope) {
        this.#onChange = scope.use(markers.Markers).add(scope, this);
    }
    /** @internal */
    configure() {
        this.#onChange();
    }
}

common.loadPart(() => {
    for (const rows of [boatRows, settingsRows.markerRows])
        menu.settingsRows.add(rows);
    common.defineComponent('boat-hull', boatHull.BoatHull);
    common.defineComponent('boat-physics', BoatPhysics);
    common.defineComponent('boat-horn', BoatHorn);
    common.defineComponent('boat-helm', BoatHelm);
    common.defineComponent('keyboard-boat', KeyboardBoat);
    common.defineComponent('joystick-boat', JoystickBoat);
    common.defineComponent('boat-camera', BoatCamera);
    common.defineComponent('boat-minimap', BoatMinimap);
    common.defineComponent('map-marker', MapMarker);
});

exports.version = common.version;
exports.announce = controls.announce;
exports.defineStrings = controls.defineStrings;
exports.registerInputSource = controls.registerInputSource;
exports.setStrings = controls.setStrings;
