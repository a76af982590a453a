/*! aframe-singlehanded 0.1.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const common = require('./shared/common.cjs');
const drawnOffset = require('./shared/drawn-offset.cjs');
const controls = require('./shared/controls.cjs');
const solidSurface = require('./shared/solid-surface.cjs');
const boatHull = require('./shared/boat-hull.cjs');
const roster = require('./shared/roster.cjs');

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
        const inRigs = drawnOffset.VISITORS.all(scene).flatMap(({ el }) => [...el.querySelectorAll(CAMERAS)]);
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

/** The way back takes this long for each radian, and never less than one radian's time. */
const SECONDS_PER_RADIAN = 1;
/** A view that is let go under way stays where it was put for this long. */
const LINGER_SECONDS = 3;
/** How far the visitor has turned the chase view from astern, and its way back. */
class Orbit {
    /** In radians. */
    swing = 0;
    tilt = 0;
    /** While the visitor has hold of the view, nothing takes it back. */
    isHeld = false;
    #way;
    #secondsUnderWay = 0;
    #hadThrottle = false;
    #hadSteer = false;
    get isAstern() {
        return !this.swing && !this.tilt;
    }
    turn(swing, tilt) {
        this.swing = common.wrapAngle(this.swing + swing);
        this.tilt += tilt;
        this.#way = undefined;
        this.#secondsUnderWay = 0;
    }
    /** Whether the boat's controls call the view back in this frame: by a fresh push, or with `lingers` by a lasting one. */
    isCalledBack({ throttle, steer }, seconds, lingers) {
        const isFresh = (!!throttle && !this.#hadThrottle) || (!!steer && !this.#hadSteer);
        this.#hadThrottle = !!throttle;
        this.#hadSteer = !!steer;
        this.#secondsUnderWay = (throttle || steer) && !this.isHeld ? this.#secondsUnderWay + seconds : 0;
        return !this.isHeld && (isFresh || (lingers && this.#secondsUnderWay > LINGER_SECONDS));
    }
    /** Starts back astern the shorter way round, from rest to rest. */
    glideBack() {
        const { swing, tilt } = this;
        this.#way ??= { swing, tilt, seconds: SECONDS_PER_RADIAN * Math.max(common.length2d(swing, tilt), 1), share: 0 };
    }
    reset() {
        this.turn(-this.swing, -this.tilt);
    }
    advance(seconds) {
        const way = this.#way;
        if (!way)
            return;
        way.share += seconds / way.seconds;
        if (way.share >= 1)
            return this.reset();
        const left = 1 - drawnOffset.smooth(way.share);
        this.swing = way.swing * left;
        this.tilt = way.tilt * left;
    }
}

/** The view swings after the boat, and backs away from a wall that it has cleared, over about this long. */
const LAG_SECONDS = 0.4;
/** The camera keeps this far from solids and crests, in metres. */
const CLEARANCE = 0.35;
const pivot = new common.pageThree.Vector3();
const way = new common.pageThree.Vector3();
const end$1 = new common.pageThree.Vector3();
const euler = new common.pageThree.Euler();
/** Works out a chase view of a boat, in world space. */
class Chase {
    scope;
    position = new common.pageThree.Vector3();
    rotation = new common.pageThree.Quaternion();
    orbit = new Orbit();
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
        this.#vessel = scope.use(boatHull.Vessel, scope.el);
        this.#probe = new solidSurface.Probe(scope.use(solidSurface.Solids).world);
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
        const water = common.waterOf(scene);
        const lowest = water ? water.level + water.swell + CLEARANCE : -Infinity;
        end$1.copy(pivot).addScaledVector(way, reach).y = Math.max(end$1.y, lowest);
        way.subVectors(end$1, pivot);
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
        end$1.copy(pivot).addScaledVector(way, 1 + CLEARANCE / length);
        probe.selectAlong(pivot, end$1);
        probe.exclude(this.#isAboard);
        return probe.cast(pivot, end$1) ? Math.max((probe.share * (length + CLEARANCE) - CLEARANCE) / length, 0) : 1;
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
        if (event.pointerId === common.findService(controls.TouchStick, this.scope.scene)?.pointerId)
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
        this.#mount = new CameraMount(scope, camera, drawnOffset.VISITORS.all(scope.scene).length > 0);
        this.#pointer = new OrbitPointer(scope, this.#chase.orbit);
        this.#veil = scope.use(controls.Veil);
    }
    update(seconds) {
        const { el, clock } = this.scope;
        const chase = this.#chase;
        const { orbit } = chase;
        const controls = solidSurface.BOATS.on(el) ?? NO_CONTROLS;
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
        this.#rig = new controls.Rig(this.#carrier.object);
        this.#tracker = new controls.HeadTracker(scope, this.#carrier.object, this.#head);
        this.#vessel = scope.use(boatHull.Vessel, scope.el);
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
        const physics = solidSurface.BOATS.on(el);
        if (physics?.speed || physics?.turnRate)
            this.veil.wantedVignette = VIGNETTE;
    }
}

/** Sounds while anyone holds it. */
const HORNS = new common.Role();
/** The name under which a boat and its horn know the visitor's input. It is not one that an author would choose. */
const SOURCE = 'singlehanded:visitor';
const CONTROLS = new common.Role();
/** Whether a boat's own controls act. With a helm and a navigator in the scene, they do only while the helm is taken. */
function isUnderCommand(boat) {
    return CONTROLS.on(boat)?.helm?.isTaken ?? true;
}
/** The one way from a visitor's devices to a boat: through a router, and the helm's lever if there is a helm. */
class BoatControls {
    helm;
    #router = new controls.InputRouter();
    #el;
    /** Kept while it is disabled, when it would otherwise be left with a stale input. */
    #boat;
    #isHornHeld = false;
    constructor(scope) {
        this.#el = scope.el;
        CONTROLS.take(scope, this);
        solidSurface.STEERED.take(scope, this);
        scope.everyFrame(common.PHASE.boatControls, (seconds) => {
            this.#router.poll(seconds);
            this.apply(seconds);
        });
    }
    /** Listens to a source until the scope closes. */
    add(scope, source) {
        scope.onClose(() => this.apply());
        return this.#router.add(scope, source);
    }
    /** Gives the boat what the sources now say. A source calls it for what cannot wait for the next frame. */
    apply(seconds = 0) {
        const { forward, right } = this.#router.readStick();
        const { horn } = this.#router;
        this.#boat = solidSurface.BOATS.on(this.#el) ?? this.#boat;
        this.#boat?.setInput(SOURCE, this.helm ? this.helm.throttleFor(forward, seconds) : forward, right);
        if (horn === this.#isHornHeld)
            return;
        this.#isHornHeld = horn;
        HORNS.on(this.#el)?.hold(SOURCE, horn);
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
        this.#veil = scope.use(controls.Veil);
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
        const isOurs = isUnderCommand(this.el) &&
            (holder ?? this) === this &&
            !(drawnOffset.VISITORS.all(scene).length && scene.renderer.xr.isPresenting);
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
        return !drawnOffset.VISITORS.all(this.el.sceneEl).length;
    }
    get isTaken() {
        return this.#visitor?.isSteering ?? this.isDirect;
    }
    get isCrewed() {
        return !!this.#visitor || this.isDirect;
    }
    get #visitor() {
        for (const visitor of drawnOffset.VISITORS.all(this.el.sceneEl))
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

/** Figures that change faster than this cannot be read, and each change uploads a texture in VR. */
const REFRESH_SECONDS$1 = 1 / 3;
/** A boat that is blocked, and slower than this in m/s for this long, is stuck. A bump passes in silence. */
const STUCK_SPEED = 0.3;
const STUCK_SECONDS = 1;
/** A scene's one display of throttle and speed. It goes away when nobody updates it. */
class Readout {
    #notice;
    #scope;
    #overlay;
    #shown;
    #stuckFor = 0;
    #freeFor = STUCK_SECONDS;
    /** The throttle's sign. */
    #way = 0;
    #wayOut = '';
    #wait = 0;
    #throttle;
    #tenths = 0;
    #text = '';
    /** How to sail a boat that a controller steers with no navigator between. */
    #howToSail = { stick: '', pinch: '' };
    #sailedIn;
    constructor(scope) {
        this.#scope = scope;
        this.#overlay = scope.use(controls.Overlay);
        this.#notice = new controls.Notice(scope, -0.42, this.#overlay.dock);
        this.#notice.box.classList.add('sh-readout');
        controls.withStrings(scope, () => {
            this.#throttle = undefined;
            this.#howToSail = {
                stick: controls.translateOrOmit('guideSail', { stick: controls.translateOrOmit('useStick') }),
                pinch: controls.translateOrOmit('guideSail', { stick: controls.translateOrOmit('usePinch') }),
            };
        });
        const advice = scope.use(controls.Guide).join(scope, controls.ADVICE_RANK.gamepad);
        let hasGamepad = false;
        scope.listen(window, 'gamepadconnected gamepaddisconnected', ({ type }) => (hasGamepad = type === 'gamepadconnected'));
        scope.everyFrame(common.PHASE.feedback, (seconds) => {
            this.#watchForObstacle(seconds);
            advice.text =
                hasGamepad && this.#notice.isShown && !drawnOffset.VISITORS.all(scope.scene).length ? this.#howToSail.stick : null;
        });
    }
    /** While one boat is being shown, others are ignored. */
    update(boat, seconds) {
        if (this.#notice.isShown && (boat !== this.#shown || (this.#wait -= seconds) > 0))
            return;
        this.#shown = boat;
        this.#wait = REFRESH_SECONDS$1;
        const throttle = Math.round(boat.throttle * 100) || 0;
        const tenths = Math.round(boat.speed * 10) || 0;
        if (throttle !== this.#throttle || tenths !== this.#tenths)
            this.#text = controls.translate('readout', { throttle, speed: (tenths / 10).toFixed(1) });
        this.#throttle = throttle;
        this.#tenths = tenths;
        if (throttle)
            this.#sailedIn = this.#scope.scene.xrSession;
        this.#notice.show(controls.ICONS.helm, this.#text, this.#wayOut || this.#adviceInHeadset(), REFRESH_SECONDS$1 + 0.15);
    }
    /** The boat's own wheelhouse may hide what holds it. */
    #watchForObstacle(seconds) {
        const boat = this.#notice.isShown ? this.#shown : undefined;
        const way = Math.sign(boat?.throttle ?? 0);
        const isHeld = !!boat?.isBlocked && Math.abs(boat.speed) < STUCK_SPEED;
        // A bobbing buoy lets the boat surge between contacts, so a short spell of freedom does not count.
        this.#freeFor = isHeld ? 0 : way === this.#way ? this.#freeFor + seconds : STUCK_SECONDS;
        if (way !== this.#way || this.#freeFor >= STUCK_SECONDS) {
            this.#way = way;
            this.#stuckFor = 0;
            this.#wayOut = '';
        }
        else if ((this.#stuckFor += seconds) >= STUCK_SECONDS && isHeld && !this.#wayOut) {
            this.#wayOut = controls.translateOrOmit(way > 0 ? 'blockedAhead' : 'blockedAstern');
            if (this.#wayOut)
                this.#overlay.announce(this.#wayOut);
        }
    }
    #adviceInHeadset() {
        const { scene } = this.#scope;
        if (!controls.isInHeadset(scene) || drawnOffset.VISITORS.all(scene).length || scene.xrSession === this.#sailedIn)
            return '';
        const hasStick = [...(scene.xrSession?.inputSources ?? [])].some((source) => controls.xrLayout(source)?.sticks.length);
        return hasStick ? this.#howToSail.stick : this.#howToSail.pinch;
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
    /** The controllers and gamepads, while they steer directly. */
    #direct;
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
            this.#helm.steer(stick, !!drawnOffset.VISITORS.on(navigator.el)?.holdsHorn(this.#hornMask));
    }
    /** @internal */
    start(scope) {
        const helm = this.#helm;
        const readout = scope.use(Readout);
        const controls = scope.use(BoatControls, this.el);
        solidSurface.HELMS.take(scope, this);
        controls.helm = controls.add(scope, helm);
        scope.everyFrame(common.PHASE.input, () => this.#followScene(controls));
        scope.everyFrame(common.PHASE.boatControls, (seconds) => {
            const boat = solidSurface.BOATS.on(this.el);
            if (boat && (helm.isTaken || helm.lever.position))
                readout.update(boat, seconds);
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
        if (this.#direct)
            this.#direct.hands.hornMask = this.#hornMask;
    }
    /** Listens to the devices itself while there is no navigator to do so. */
    #followScene(controls) {
        if (!this.#helm.isDirect || !this.isPlaying)
            this.#releaseDevices();
        else if (!this.#direct)
            this.#takeDevices(controls);
    }
    #takeDevices(controls$1) {
        const scope = new common.Scope(this.el);
        const hands = new controls.Hands(scope);
        hands.allowsPinch = true;
        hands.hornMask = this.#hornMask;
        this.#direct = { scope, hands };
        controls$1.add(scope, new ThrottleStick(hands));
        controls.hearRegisteredSources(scope, () => true, (own, source) => controls$1.add(own, new ThrottleStick(source)));
    }
    #releaseDevices() {
        this.#direct?.scope.close();
        this.#direct = undefined;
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
        this.#sounds = scope.use(controls.Sounds);
        this.#cue = scope.use(HornCue);
        HORNS.take(scope, this);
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
        this.#cue.show(controls.ICONS.horn, controls.translate('horn'), '', CUE_SECONDS);
        const context = this.#voice ? undefined : this.#sounds.context;
        if (context) {
            this.#voice = new HornVoice(context, this.#recording);
            this.configure();
        }
        const { camera } = this.el.sceneEl;
        if (this.#voice && camera)
            this.#voice.position = camera.worldToLocal(position.setFromMatrixPosition(this.el.object3D.matrixWorld));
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

/** The way that a boat would make in one frame with nothing in its path: metres in its parent's space, and radians. */
class Move {
    x = 0;
    z = 0;
    turn = 0;
}
/** Short enough that a step's curve is a straight line to well under a millimetre. */
const LONGEST_STEP = 1 / 50;
/** With no input, a rate below this share of its maximum becomes zero. */
const STOP_SHARE = 0.01;
/** The decay constant, per second, of a gap of which `share` closes every 1/60 s. */
function decayOf(share) {
    return -60 * Math.log1p(-share);
}
/** How long a speed or a turn rate coasts before it stops dead. */
function secondsToStop(rate, maximum, decay) {
    const excess = Math.abs(rate) / (STOP_SHARE * maximum);
    return excess > 1 ? Math.log(excess) / decay || 0 : 0;
}
/** The integral of a gap that starts at 1 and decays. It is in closed form, so that the frame rate does not matter. */
function lingering(decay, seconds, left) {
    return decay * seconds > 1e-8 ? (1 - left) / decay : seconds;
}
function setHandling(boat, options) {
    const { handling, velocity } = boat;
    const { maxSpeed, turnSpeed } = options;
    handling.maxSpeed = maxSpeed;
    handling.asternSpeed = maxSpeed * options.reverseFactor;
    handling.turnSpeed = turnSpeed;
    handling.driveDecay = decayOf(options.acceleration);
    handling.coastDecay = decayOf(options.deceleration);
    handling.turnDriveDecay = decayOf(options.turnAcceleration);
    handling.turnCoastDecay = decayOf(options.turnDeceleration);
    velocity.ahead = common.clamp(velocity.ahead, -maxSpeed, maxSpeed) || 0;
    boat.turnRate = common.clamp(boat.turnRate, -turnSpeed, turnSpeed) || 0;
}
function stopDead(boat) {
    boat.velocity.ahead = boat.velocity.aside = boat.turnRate = 0;
}
/** Eases the velocity and the turn rate toward what the inputs ask for, and gives the way that they make in `move`. */
function drive(boat, seconds, move) {
    const { throttle, steer, velocity, handling } = boat;
    const { maxSpeed, asternSpeed, turnSpeed, coastDecay } = handling;
    const thrust = throttle * boat.blockedWay > 0 ? throttle * boat.freeShare : throttle;
    const wantedSpeed = thrust * (throttle < 0 ? asternSpeed : maxSpeed) || 0;
    const isDriven = throttle > 0 || (throttle < 0 && asternSpeed > 0);
    const speedDecay = isDriven ? handling.driveDecay : coastDecay;
    const turnDecay = steer ? handling.turnDriveDecay : handling.turnCoastDecay;
    move.x = move.z = move.turn = 0;
    for (let remaining = seconds; remaining > 0;) {
        const { ahead, aside } = velocity;
        const { turnRate } = boat;
        // A step ends at the instant of a dead stop, because reversed steering ends there too.
        const aheadStopsIn = ahead && !isDriven ? secondsToStop(ahead, maxSpeed, speedDecay) : Infinity;
        const asideStopsIn = aside ? secondsToStop(aside, maxSpeed, coastDecay) : Infinity;
        const turnStopsIn = turnRate && !steer ? secondsToStop(turnRate, turnSpeed, turnDecay) : Infinity;
        const step = Math.min(remaining, LONGEST_STEP, aheadStopsIn, asideStopsIn, turnStopsIn);
        const isAstern = throttle < 0 || (throttle === 0 && ahead < 0);
        const wantedTurn = (isAstern ? -steer : steer) * turnSpeed || 0;
        const aheadLeft = step ? Math.exp(-speedDecay * step) : 1;
        const asideLeft = step && aside ? Math.exp(-coastDecay * step) : 1;
        const turnLeft = step ? Math.exp(-turnDecay * step) : 1;
        velocity.ahead = aheadStopsIn > step ? wantedSpeed + (ahead - wantedSpeed) * aheadLeft : 0;
        velocity.aside = asideStopsIn > step ? aside * asideLeft : 0;
        boat.turnRate = turnStopsIn > step ? wantedTurn + (turnRate - wantedTurn) * turnLeft : 0;
        const forward = wantedSpeed * step + (ahead - wantedSpeed) * lingering(speedDecay, step, aheadLeft);
        const sideways = aside * lingering(coastDecay, step, asideLeft);
        const degrees = wantedTurn * step + (turnRate - wantedTurn) * lingering(turnDecay, step, turnLeft);
        const turn = -degrees * common.RADIANS_PER_DEGREE;
        const sin = Math.sin(boat.yaw + move.turn + turn / 2);
        const cos = Math.cos(boat.yaw + move.turn + turn / 2);
        move.x += sideways * cos - forward * sin;
        move.z -= sideways * sin + forward * cos;
        move.turn += turn;
        remaining -= step;
    }
    return move;
}

/** A contact lasts until the gap has opened this far, in metres, so that bumping along a wall is one contact. */
const CONTACT_GAP = 0.15;
const IDENTITY = new common.pageThree.Matrix4();
/** A boat as others meet it: on the plan, a line down its middle with a radius around it, in world space. */
class HullShape {
    boat;
    x = 0;
    z = 0;
    /** From the middle to the forward end of the line. */
    halfX = 0;
    halfZ = 0;
    /** 0 for a boat that is scaled to nothing or is out of the scene, which meets nothing. */
    radius = 0;
    /** Heights on still water, so that a wave does not lift the boat over a reef or into a bridge. */
    bottom = 0;
    top = 0;
    waterline = 0;
    /** Nothing farther from the middle can be touched in this frame. */
    reach = 0;
    /** The farthest that the boat can go in one frame, in its parent's space. */
    stride = 0;
    /** From that space to the world's. */
    parent = IDENTITY;
    /** Takes the shape of a boat, where its state says that it lies. */
    fit(boat) {
        const { state, hull, sway } = boat;
        this.boat = boat;
        this.parent = (state.isNested && state.parent) || IDENTITY;
        const m = this.parent.elements;
        const parentScale = common.scaleOf(this.parent);
        const sin = Math.sin(state.yaw);
        const cos = Math.cos(state.yaw);
        const length = hull.length * Math.abs(state.scaleZ);
        const width = hull.width * Math.abs(state.scaleX);
        const centreX = hull.centreX * state.scaleX;
        const centreZ = hull.centreZ * state.scaleZ;
        const half = Math.abs(length - width) / 2;
        const x = state.x + centreX * cos + centreZ * sin;
        const y = state.y - sway.y;
        const z = state.z - centreX * sin + centreZ * cos;
        const halfX = length >= width ? -sin * half : cos * half;
        const halfZ = length >= width ? -cos * half : -sin * half;
        this.x = m[0] * x + m[4] * y + m[8] * z + m[12];
        this.z = m[2] * x + m[6] * y + m[10] * z + m[14];
        this.halfX = m[0] * halfX + m[8] * halfZ;
        this.halfZ = m[2] * halfX + m[10] * halfZ;
        this.radius = state.isInScene ? (Math.min(length, width) / 2) * parentScale : 0;
        this.waterline = m[1] * x + m[5] * y + m[9] * z + m[13];
        this.bottom = this.waterline + hull.bottom * state.scaleY * parentScale;
        this.top = this.waterline + hull.top * state.scaleY * parentScale;
        this.stride = state.handling.maxSpeed * common.LONGEST_FRAME_SECONDS;
        // Two strides: one since the grid last saw the boat, and one to come.
        this.reach = (Math.max(length, width) / 2 + 2 * this.stride) * parentScale + CONTACT_GAP;
        return this;
    }
    /** The same, for a boat whose entity may have been moved since its own turn. */
    locate(boat) {
        boat.readEntity();
        return this.fit(boat);
    }
    /** Makes the boat the slider's body, where it now lies, and measures the way to each edge. */
    measureIn(slider) {
        this.fit(this.boat);
        slider.x = this.x;
        slider.z = this.z;
        slider.halfX = this.halfX;
        slider.halfZ = this.halfZ;
        slider.measure();
    }
}

/** Odd, so that the four cells around a boat never share a bucket. */
const BUCKETS_PER_ROW = 0x9e3779b5;
/** Where a boat was last seen, and how far from there it could touch anything. */
class Circle {
    x = 0;
    z = 0;
    reach = 0;
}
/** The boats in a scene, hashed by where each was last seen so that it meets only its neighbours. */
class NeighbourGrid {
    boats = [];
    /** What the last `findNear` found. Only the first so many are current. */
    near = [];
    #shape = new HullShape();
    #circles = [];
    #firstInBucket = new Int32Array(0);
    #nextInBucket = new Int32Array(0);
    #cellSize = 1;
    #sortedAt = -1;
    #nextInRotation = 0;
    /** Call when a boat joins or leaves. */
    forget() {
        this.#circles = [];
        this.#sortedAt = -1;
        this.near.length = 0;
    }
    /** Fills `near` with the boats that this one could touch in this frame. Returns their number. */
    findNear(shape, now) {
        if (this.boats.length < 2)
            return 0;
        if (this.#sortedAt !== now)
            this.#sort(now);
        this.#record(shape);
        const { x, z, reach, boat } = shape;
        const circles = this.#circles;
        const column = Math.floor(x / this.#cellSize - 0.5);
        const row = Math.floor(z / this.#cellSize - 0.5);
        let count = 0;
        for (let cell = 0; cell < 4; cell++) {
            let index = this.#firstInBucket[this.#bucketOf(column + (cell & 1), row + (cell >> 1))];
            for (; index >= 0; index = this.#nextInBucket[index]) {
                const other = circles[index];
                const isNear = (other.x - x) ** 2 + (other.z - z) ** 2 < (other.reach + reach) ** 2;
                if (isNear && index !== boat.state.index)
                    this.near[count++] = this.boats[index];
            }
        }
        return count;
    }
    #bucketOf(column, row) {
        return (column + Math.imul(row, BUCKETS_PER_ROW)) & (this.#firstInBucket.length - 1);
    }
    #record({ boat, x, z, reach }) {
        const circle = this.#circles[boat.state.index];
        circle.x = x;
        circle.z = z;
        circle.reach = reach;
    }
    #rebuild() {
        const size = 2 ** Math.ceil(Math.log2(this.boats.length));
        this.#circles = this.boats.map(() => new Circle());
        this.#nextInBucket = new Int32Array(size);
        this.#firstInBucket = new Int32Array(size * 8);
        this.boats.forEach((boat, index) => {
            boat.state.index = index;
            this.#record(this.#shape.locate(boat));
        });
    }
    #sort(now) {
        const { length } = this.boats;
        this.#sortedAt = now;
        if (this.#circles.length !== length)
            this.#rebuild();
        // A paused boat has no turn in which to be seen, and may still be moved.
        this.#nextInRotation = (this.#nextInRotation + 1) % length;
        this.#record(this.#shape.locate(this.boats[this.#nextInRotation]));
        const circles = this.#circles;
        let longestReach = 0;
        for (let index = 0; index < length; index++)
            longestReach = Math.max(longestReach, circles[index].reach || 0);
        // With cells this wide, the four around a boat hold every boat within reach of it.
        const cellSize = (this.#cellSize = 4 * longestReach || 1);
        const firstInBucket = this.#firstInBucket.fill(-1);
        for (let index = 0; index < length; index++) {
            const bucket = this.#bucketOf(Math.floor(circles[index].x / cellSize), Math.floor(circles[index].z / cellSize));
            this.#nextInBucket[index] = firstInBucket[bucket];
            firstInBucket[bucket] = index;
        }
    }
}

/** Only placing a boat can put something this near its middle line, as a share of the radius. It may then leave freely. */
const EMBEDDED_SHARE = 0.25;
/** Nearer than this share, an edge is overlapped and not merely touched. */
const OVERLAP_SHARE = 0.98;
/** Heights this close, in metres, are the same. */
const SAME_HEIGHT = 0.01;
/** A face whose normal is steeper than this is ground, and not a wall. */
const GROUND = 0.7;
/** A boat that is aground can drag over ground this much higher than what it lies on, in metres. */
const DRAG = 0.2;
/** A modelled sheet of water may lie this far above a boat's waterline, in metres. */
const AWASH = 0.1;
/** Farther than the inside of any solid reaches, in metres. */
const FAR$1 = 1e4;
const WAYS_OUT = [new common.pageThree.Vector3(0, 1, 0), ...[1, -1].flatMap((way) => [new common.pageThree.Vector3(way, 0, 0), new common.pageThree.Vector3(0, 0, way)])];
const localBox = new common.pageThree.Box3();
const middle = new common.pageThree.Vector3();
const from = new common.pageThree.Vector3();
const to = new common.pageThree.Vector3();
/**
 * Picks out what is in a boat's way, face by face, so that it does not matter how a level is split into meshes.
 * Everything between the keel and the masthead is, except what the boat already lies in.
 */
class Obstacles {
    slider;
    #probe;
    #faces = [];
    #faceCount = 0;
    /** For each of the slider's edges: whether its face is seen from behind. */
    #isBack = [];
    /** The heights of the level sheets that the boat lies in, such as a solid plane of water or a flat seabed. */
    #sheets = new Float64Array(8);
    #sheetCount = 0;
    #shape;
    #isOwnCargo = (part) => part.owner.carrier === this.#shape.boat.el || part.owner.carrier === part.el;
    constructor(world, slider) {
        this.slider = slider;
        this.#probe = new solidSurface.Probe(world);
    }
    /** Gives the slider, which must be empty, the edges that the boat could touch in this frame. */
    outline(shape) {
        const { slider } = this;
        this.#shape = shape;
        this.#gatherFaces(shape);
        this.#findBed(shape);
        middle.set(shape.x, Math.min(Math.max(shape.waterline + AWASH, shape.bottom), shape.top), shape.z);
        for (let index = 0; index < this.#faceCount; index++) {
            const face = this.#faces[index];
            if (!this.#isPartOfSheet(face))
                this.#trace(face, shape);
            face.part = null;
        }
        shape.measureIn(slider);
        this.#freeEmbedded(shape);
    }
    #gatherFaces(shape) {
        const probe = this.#probe;
        const { min, max } = probe.region;
        min.y = shape.bottom;
        max.y = shape.top;
        min.x = shape.x - shape.reach;
        max.x = shape.x + shape.reach;
        min.z = shape.z - shape.reach;
        max.z = shape.z + shape.reach;
        this.slider.slab.copy(probe.region);
        probe.select(false);
        probe.exclude(this.#isOwnCargo);
        this.#faceCount = 0;
        for (let index = 0; index < probe.count; index++) {
            const part = probe.parts[index];
            if (!part.tree)
                continue;
            solidSurface.transformBox(localBox.copy(probe.region), part.inverse);
            for (let found = part.tree.collect(localBox); found--;) {
                const face = (this.#faces[this.#faceCount] ??= new controls.Face()).read(part, part.tree.triangles, common.collected[found]);
                if (face.high >= min.y && face.low <= max.y)
                    this.#faceCount++;
                else
                    face.part = null;
            }
        }
    }
    /** Finds the ground that cuts through the hull at its middle line, where no sailing could have put it. */
    #findBed(shape) {
        const { state } = shape.boat;
        let highest = -Infinity;
        this.#sheetCount = 0;
        for (let end = -1; end <= 1; end++) {
            from.x = shape.x + end * shape.halfX;
            from.z = shape.z + end * shape.halfZ;
            for (let index = 0; index < this.#faceCount; index++) {
                const face = this.#faces[index];
                const height = Math.abs(face.normal.y) > GROUND ? face.heightOver(from) : NaN;
                if (!(height >= shape.bottom && height <= shape.top))
                    continue;
                if (face.high - face.low > SAME_HEIGHT / 100)
                    highest = Math.max(highest, height);
                else if (!this.#isPartOfSheet(face) && this.#sheetCount < this.#sheets.length)
                    this.#sheets[this.#sheetCount++] = height;
            }
        }
        // The limit is kept until the boat is afloat again, or it would climb any hill a little in each frame.
        if (highest === -Infinity)
            state.dragsUpTo = -Infinity;
        else if (state.dragsUpTo < highest)
            state.dragsUpTo = Math.max(highest + DRAG, shape.waterline);
    }
    /** Under water that includes the sides of its tiles. Above, it would include a quay that is level with a dock. */
    #isPartOfSheet({ low, high }) {
        for (let index = 0; index < this.#sheetCount; index++) {
            const sheet = this.#sheets[index];
            const isAwash = sheet <= this.#shape.waterline + AWASH;
            if (Math.abs(high - sheet) < SAME_HEIGHT && (isAwash || high - low < SAME_HEIGHT))
                return true;
        }
        return false;
    }
    #trace(face, shape) {
        const { min, max } = this.slider.slab;
        const { state } = shape.boat;
        const isBack = face.isSeenFromBehind(middle);
        const isGround = Math.abs(face.normal.y) > GROUND || (isBack && face.high <= state.dragsUpTo);
        const size = face.clip(isGround ? Math.max(state.dragsUpTo, min.y) : min.y, max.y);
        const first = this.slider.count;
        this.slider.addPolygon(face.part, size);
        for (let index = first; index < this.slider.count; index++)
            this.#isBack[index] = isBack && Math.abs(face.normal.y) <= GROUND;
    }
    /**
     * A boat that is in a solid or astride a wall is let out: through what it overlaps, along that wall, and through
     * the backs of faces. Whatever it has yet to touch, and that faces it, still stops it.
     */
    #freeEmbedded(shape) {
        const { edges, count } = this.slider;
        const { state } = shape.boat;
        const deep = shape.radius * EMBEDDED_SHARE;
        // It is not out until it overlaps nothing, or its stern would be shoved on the way.
        const within = state.isEmbedded ? shape.radius * OVERLAP_SHARE : deep;
        let isEmbedded = false;
        let seesBack = false;
        for (let index = 0; index < count; index++) {
            isEmbedded ||= edges[index].distance <= within;
            seesBack ||= this.#isBack[index];
        }
        state.isEmbedded = isEmbedded || (seesBack && this.#isInsideSolid());
        if (!state.isEmbedded)
            return;
        for (let index = 0; index < count; index++) {
            const edge = edges[index];
            if (this.#isBack[index] || edge.distance < OVERLAP_SHARE * edge.margin || isInLine(edge, shape, deep))
                edge.margin = 0;
        }
    }
    /** From inside, every way out leaves more solids than it enters. A mesh that is drawn from within is a room. */
    #isInsideSolid() {
        const probe = this.#probe;
        for (let way = 0; way < WAYS_OUT.length; way++) {
            from.copy(middle);
            to.copy(middle).addScaledVector(WAYS_OUT[way], FAR$1);
            probe.region.makeEmpty().expandByPoint(from).expandByPoint(to);
            probe.select(false);
            let depth = 0;
            while (depth < 1 && probe.cast(from, to)) {
                if (probe.part?.isOneSided)
                    depth += probe.isBackFace ? 1 : -1;
                from.copy(probe.point).addScaledVector(WAYS_OUT[way], 1e-4);
            }
            if (depth < 1)
                return false;
        }
        return true;
    }
}
/** Whether an edge, carried on, would pass within a distance of a hull's middle line. */
function isInLine({ fromX, fromZ, toX, toZ }, { x, z, halfX, halfZ }, distance) {
    const alongX = toX - fromX, alongZ = toZ - fromZ;
    const toMiddle = Math.abs(alongX * (z - fromZ) - alongZ * (x - fromX));
    const length = common.length2d(alongX, alongZ);
    return length < 1e-6 || toMiddle - Math.abs(alongX * halfZ - alongZ * halfX) <= distance * length;
}

/** How fast a solid that moves into a boat can shove it aside, in m/s. */
const SHOVE_SPEED = 10;
/** No step is longer than this share of the hull's radius, so nothing is too thin to stop it. */
const STEP_SHARE = 0.4;
const MOST_STEPS = 400;
/** With less than this share of its way left, a boat is stopped rather than sliding. */
const HEAD_ON = 0.05;
const toParent = new common.pageThree.Matrix4();
function touch({ contacts, newContacts }, other, speed) {
    if (contacts.includes(other))
        return;
    contacts.push(other);
    newContacts.push({ other, speed });
}
/** A tender on a ship's deck is not in the ship's way. */
function areNested(one, other) {
    return (one.state.isNested || other.state.isNested) && (one.el.contains(other.el) || other.el.contains(one.el));
}
/** Moves a scene's boats among its solids and each other. */
class Collisions {
    world;
    clock;
    #grid = new NeighbourGrid();
    #obstacles;
    #slider = new controls.Slider();
    /** The boat that is being moved, and one that it may meet. */
    #shape = new HullShape();
    #other = new HullShape();
    /** The slider's edges from here on are other boats. */
    #firstBoatEdge = 0;
    constructor(world, clock) {
        this.world = world;
        this.clock = clock;
        this.#obstacles = new Obstacles(world, this.#slider);
    }
    /** Puts a boat in the others' way until the scope closes. It starts with no contacts. */
    add(scope, boat) {
        Object.assign(boat.state, { contacts: [], newContacts: [], dragsUpTo: -Infinity, isEmbedded: false });
        this.#grid.forget();
        scope.onClose(() => this.#grid.forget());
        scope.enlist(this.#grid.boats, boat);
    }
    /** Changes a boat's pose by a move, as far as there is room for it. */
    move(boat, move, seconds) {
        const { state } = boat;
        const isAlone = this.#grid.boats.length < 2 && !this.world.ashore.parts.length;
        if (!isAlone && this.#outlineAround(boat)) {
            this.#slide(state, move, seconds);
            this.#loseBlockedSpeed(state);
            this.#slider.clear();
            return;
        }
        state.x += move.x;
        state.z += move.z;
        if (move.turn)
            state.yaw = common.wrapAngle(state.yaw + move.turn);
        state.blockedWay = 0;
        if (state.contacts.length)
            state.contacts.length = 0;
    }
    /** Outlines what the boat could touch in this frame, and returns whether there is anything. */
    #outlineAround(boat) {
        const slider = this.#slider;
        const shape = this.#shape.fit(boat);
        if (!shape.radius)
            return false;
        slider.margin = shape.radius;
        if (this.world.ashore.parts.length)
            this.#obstacles.outline(shape);
        this.#firstBoatEdge = slider.count;
        for (let index = this.#grid.findNear(shape, this.clock.halfFrames); index--;) {
            const other = this.#other.locate(this.#grid.near[index]);
            if (!other.radius || other.bottom > shape.top || other.top < shape.bottom || areNested(boat, other.boat))
                continue;
            const edge = slider.add(other.boat);
            edge.fromX = other.x - other.halfX;
            edge.fromZ = other.z - other.halfZ;
            edge.toX = other.x + other.halfX;
            edge.toZ = other.z + other.halfZ;
            edge.margin += other.radius;
        }
        return slider.count > 0;
    }
    #slide(state, move, seconds) {
        const slider = this.#slider;
        const shape = this.#shape;
        // The speed has already lost its blocked share, and the wall is about to take that share again.
        const stretch = state.velocity.ahead * state.blockedWay > 0 ? 1 / Math.max(state.freeShare, HEAD_ON) : 1;
        const stride = Math.min(stretch, shape.stride / (common.length2d(move.x, move.z) || 1));
        this.#wish(move.x * stride, move.z * stride);
        const swing = Math.abs(move.turn) * common.length2d(shape.halfX, shape.halfZ);
        const needed = Math.ceil((common.length2d(slider.wishX, slider.wishZ) + swing) / (shape.radius * STEP_SHARE)) || 1;
        const steps = Math.min(needed, MOST_STEPS);
        slider.wishX /= needed;
        slider.wishZ /= needed;
        const m = toParent.copy(shape.parent).invert().elements;
        shape.measureIn(slider);
        this.#freeEmbeddedBoats();
        for (let step = 0; step < steps; step++) {
            const { yaw } = state;
            if (move.turn)
                state.yaw = common.wrapAngle(yaw + move.turn / needed);
            slider.push = Math.min((SHOVE_SPEED * seconds + swing) / needed, shape.radius * STEP_SHARE);
            shape.measureIn(slider);
            if (!slider.solve()) {
                // There is no room to swing, so the boat keeps its heading.
                state.yaw = yaw;
                slider.push = 0;
                shape.measureIn(slider);
                slider.solve();
            }
            this.#noteContacts(needed, seconds);
            state.x += m[0] * slider.moveX + m[8] * slider.moveZ;
            state.z += m[2] * slider.moveX + m[10] * slider.moveZ;
        }
    }
    /** Tries a short way on, to learn how much of the boat's motion the contacts leave it. */
    #loseBlockedSpeed(state) {
        const slider = this.#slider;
        const direction = Math.sign(state.velocity.ahead || state.throttle);
        const before = direction === state.blockedWay ? state.freeShare : 1;
        this.#shape.measureIn(slider);
        this.#dropOpenContacts(state);
        state.blockedWay = 0;
        if (!state.contacts.length || !direction)
            return;
        const trial = direction * this.#shape.radius * 0.02;
        this.#wish(-Math.sin(state.yaw) * trial, -Math.cos(state.yaw) * trial);
        slider.push = 0;
        slider.solve();
        const share = Math.min(common.length2d(slider.moveX, slider.moveZ) / common.length2d(slider.wishX, slider.wishZ), 1);
        state.blockedWay = direction;
        state.freeShare = share > HEAD_ON ? share : 0;
        if (state.freeShare < before)
            state.velocity.ahead = state.velocity.ahead * (state.freeShare / before) || 0;
    }
    /** Wishes for a move that is given in the parent's space. */
    #wish(x, z) {
        const m = this.#shape.parent.elements;
        this.#slider.wishX = m[0] * x + m[8] * z;
        this.#slider.wishZ = m[2] * x + m[10] * z;
    }
    #freeEmbeddedBoats() {
        const { edges, count } = this.#slider;
        for (let index = this.#firstBoatEdge; index < count; index++)
            if (edges[index].distance <= this.#shape.radius * EMBEDDED_SHARE)
                edges[index].margin = 0;
    }
    #noteContacts(steps, seconds) {
        const { edges, count, wishX, wishZ } = this.#slider;
        const { state, el } = this.#shape.boat;
        for (let index = 0; index < count; index++) {
            const edge = edges[index];
            const obstacle = edge.obstacle;
            if (!edge.isBinding || state.contacts.includes(obstacle.el))
                continue;
            const speed = (Math.max(-(edge.normalX * wishX + edge.normalZ * wishZ), 0) * steps) / (seconds || 1);
            touch(state, obstacle.el, speed);
            if (index >= this.#firstBoatEdge)
                touch(obstacle.state, el, speed);
        }
    }
    #dropOpenContacts({ contacts }) {
        const { edges, count } = this.#slider;
        for (let contact = contacts.length; contact--;) {
            let index = 0;
            while (index < count &&
                (edges[index].obstacle?.el !== contacts[contact] || edges[index].distance > edges[index].margin + CONTACT_GAP))
                index++;
            if (index === count)
                contacts.splice(contact, 1);
        }
    }
}

const move = new Move();
/** Steps all of a scene's boats. Whatever else acts on a boat is a function of its state, called in `#step`. */
class Fleet {
    /** Knows every boat, since a paused one is still in the way. */
    collisions;
    /** The boats that are not paused. */
    active = new roster.Roster();
    constructor(scope) {
        this.collisions = new Collisions(scope.use(solidSurface.Solids).world, scope.clock);
        scope.everyFrame(common.PHASE.boats, (seconds) => this.active.run(this.#step, seconds));
    }
    /** A boat's turn ends with its events, so that the next boat meets whatever a listener has changed. */
    #step = (boat, seconds) => {
        const { vessel } = boat;
        const { state } = vessel;
        vessel.readEntity();
        drive(state, seconds, move);
        this.collisions.move(vessel, move, seconds);
        vessel.writeEntity();
        if (state.newContacts.length || boatHull.isMoving(state) !== state.wasMoving)
            boat.report();
    };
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
    /** A standing throttle, ahead positive, for markup and `animation`. */
    throttle: common.number(0, '', -1, 1),
    /** Standing steering, right positive, for markup and `animation`. */
    steer: common.number(0, '', -1, 1),
};
/** The source that the standing input counts as. No script can name it. */
const MARKUP = Symbol();
/** Drives an entity like a motor boat. It owns x, z and yaw, in the parent's space. */
class BoatPhysics extends common.Component {
    static attributes = attributes$4;
    static before = ['sea-surface', 'boat-floating'];
    #state = new boatHull.BoatState();
    #inputs = new controls.InputSum();
    #fleet;
    #vessel;
    /** Metres a second, negative astern. */
    get speed() {
        return this.#state.velocity.ahead;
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
        return boatHull.paceOf(this.#state);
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
    /** Zeroes speed and turnRate at once, and leaves the inputs alone. */
    stop() {
        stopDead(this.#state);
        this.#reportMotion();
    }
    /** @internal */
    start(scope) {
        const vessel = (this.#vessel = scope.use(boatHull.Vessel, this.el));
        vessel.state = this.#state;
        scope.onClose(() => {
            // A listener for the last `boat-stop` may already have started it again.
            if (!this.scope && vessel.state === this.#state)
                vessel.state = new boatHull.BoatState();
        });
        this.#fleet = scope.use(Fleet);
        this.#fleet.collisions.add(scope, vessel);
        solidSurface.BOATS.take(scope, this);
        scope.onClose(() => this.stop());
    }
    /** @internal */
    configure() {
        setHandling(this.#state, this.data);
        this.#setInput(MARKUP, this.data.throttle, this.data.steer);
    }
    /** @internal */
    startPlaying(scope) {
        this.#fleet.active.add(scope, { el: this.el, vessel: this.#vessel, report: () => this.#report() });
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
        if (boatHull.isMoving(state) === state.wasMoving)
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
                buttons[name].textContent = controls.translate$1(name);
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
    show: controls.whenShown(),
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
        const controls$1 = scope.use(BoatControls, this.el);
        this.#touch = new controls.TouchSource(scope, controls.RANK.boat);
        this.#stick = controls$1.add(scope, new ThrottleStick(this.#touch));
        this.#readout = scope.use(Readout);
        this.#taps = new TapControls(scope);
        this.#horn = scope.append(buttons, controls.button('sh-horn'));
        scope.append(dock, this.#taps.row).hidden = this.#horn.hidden = true;
        this.#advice = scope.use(controls.Guide).join(scope, controls.ADVICE_RANK.boatTouch);
        controls.withStrings(scope, () => {
            this.#horn.replaceChildren(controls.icon(controls.ICONS.horn), controls.translate('horn'));
            this.#howToSail = controls.translateOrOmit('guideSail', { stick: controls.translateOrOmit('useRing') });
        });
        const hornButton = controls$1.add(scope, { horn: false });
        controls.onHold(scope, this.#horn, (isHeld) => {
            hornButton.horn = isHeld;
            controls$1.apply();
        });
        scope.everyFrame(common.PHASE.input, (seconds) => this.#update(seconds));
        scope.onClose(() => {
            this.#makeRoomForRing(null);
            this.#boat?.setInput('tap-buttons', 0, 0);
        });
    }
    /** @internal */
    configure() {
        this.#isShown = controls.isShown(this.data.show);
        this.#stick.deadZone = this.data.deadZone;
        this.#touch.look = this.data.layout === 'stick' ? { ...this.data } : null;
    }
    #update(seconds) {
        const { el } = this;
        const touch = this.#touch;
        const taps = this.#taps;
        const physics = solidSurface.BOATS.on(el);
        this.#boat = physics ?? this.#boat;
        touch.wantsTouch = this.#isShown && this.isPlaying && isUnderCommand(el);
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
            this.#readout.update(physics, seconds);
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
        const controls$1 = scope.use(BoatControls, el);
        const user = { rank: controls.RANK.boat, scope: () => this.data.scope };
        // A hidden page does not tick, so the horn cannot wait for the next frame.
        const owner = {
            ...user,
            isListening: () => this.isPlaying && isUnderCommand(el),
            released: () => controls$1.apply(),
        };
        this.#keys = controls$1.add(scope, new controls.KeySource(scope, owner));
        const map = () => common.componentOn(el, 'boat-minimap');
        scope.use(controls.Keyboard).join(scope, {
            ...user,
            wants: (code) => this.data.mapKeys.includes(code) && (isUnderCommand(el) ? !!map() : !!map()?.isShown),
            press: () => map()?.toggle(),
        });
        const guide = scope.use(controls.Guide);
        const advice = guide.join(scope, controls.ADVICE_RANK.boatKeys);
        controls.withStrings(scope, () => this.configure());
        scope.everyFrame(common.PHASE.boatControls, () => {
            const howToSail = map() ? this.#howToSail.withMap : this.#howToSail.withoutMap;
            advice.text = isUnderCommand(el) && guide.prefersKeys ? howToSail : null;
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
        const steering = [forwardKeys, leftKeys, backwardKeys, rightKeys];
        const isUsual = steering.every((codes, way) => codes.includes(`Key${'WASD'[way]}`) && /Arrow/.test(`${codes}`));
        const named = isUsual ? controls.translateOrOmit('stickKeys') : steering.flatMap(([code]) => controls.keyName(code) || []).join(' ');
        const parts = [
            controls.translateOrOmit('guideSailKeys', { keys: named }),
            controls.translateOrOmit('guideHornKey', { key: controls.keyName(hornKeys[0]) }),
        ];
        const join = (...all) => all.filter(Boolean).join(' \u00b7 ');
        this.#howToSail = {
            withMap: join(...parts, controls.translateOrOmit('guideMapKey', { key: controls.keyName(mapKeys[0]) })),
            withoutMap: join(...parts),
        };
    }
}

const HORN_SECONDS = 0.8;
function boatRows(scope) {
    const { el, scene } = scope;
    const boat = () => drawnOffset.VISITORS.on(el)?.boat;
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
        return controls.toggleRow(controls.translate('throttleStyle'), style === 'latch', (isOn) => settings?.save({ throttleStyle: isOn ? 'latch' : 'hold' }));
    }
    return [
        { place: controls.PLACE.aboard, rows: () => [!!boat() && controls.actionRow(controls.translate('horn'), soundHorn)] },
        { place: controls.PLACE.boat, rows: () => [solidSurface.HELMS.all(scene).length > 0 && latchRow()] },
    ];
}

/** Nothing announces that an entity has gone back to its pool, so this many markers are looked at in each frame. */
const INSPECTED_PER_FRAME = 16;
/** A scene's map markers. */
class Markers {
    /** Those that are in the scene. */
    all = [];
    /** The one that the visitor chose last, which maps ring. */
    chosen = null;
    #known = [];
    #next = 0;
    constructor(scope) {
        scope.everyFrame(common.PHASE.feedback, () => {
            for (let count = Math.min(INSPECTED_PER_FRAME, this.#known.length); count--;) {
                const entry = this.#known[(this.#next = (this.#next + 1) % this.#known.length)];
                this.#list(entry, common.isInScene(entry.marker.el.object3D));
            }
        });
    }
    add(scope, marker) {
        const entry = scope.enlist(this.#known, { marker, isListed: false });
        this.#list(entry, true);
        scope.onClose(() => this.#list(entry, false));
    }
    #list(entry, isListed) {
        if (isListed === entry.isListed)
            return;
        entry.isListed = isListed;
        if (isListed)
            this.all.push(entry.marker);
        else
            this.all.splice(this.all.indexOf(entry.marker), 1);
        if (!isListed && this.chosen === entry.marker)
            this.chosen = null;
    }
}

/** The map is drawn on a square of this many units about its middle, whatever its size in pixels. */
const SIDE = 120;
const POINTS = ['north', 'east', 'south', 'west'];
function write(pen, text, x, y) {
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
}
/** Letters the map's rim and writes the heading. What does not change is kept, since text is most of a map's cost. */
class Compass {
    #letters = document.createElement('canvas');
    /** The words for each whole degree, as they come up. */
    #headings = [];
    #scale = 0;
    #font = '';
    #size = 0;
    #rim = 0;
    constructor(scope) {
        controls.withStrings(scope, () => (this.#scale = this.#headings.length = 0));
    }
    draw(pen, heading, scale) {
        if (scale !== this.#scale || pen.canvas.width !== this.#letters.width)
            this.#drawLetters(pen.canvas.width, scale);
        pen.drawImage(this.#letters, -SIDE / 2, -SIDE / 2, SIDE, SIDE);
        this.#style(pen);
        write(pen, (this.#headings[heading] ??= controls.translate$2('degrees', { value: heading })), this.#size - this.#rim, this.#rim);
    }
    #drawLetters(pixels, scale) {
        const pen = this.#letters.getContext('2d');
        this.#letters.width = this.#letters.height = pixels;
        this.#scale = scale;
        this.#size = 11 * scale;
        this.#rim = SIDE / 2 - this.#size * 0.75;
        this.#font = `700 ${this.#size}px system-ui,sans-serif`;
        pen.setTransform(pixels / SIDE, 0, 0, pixels / SIDE, pixels / 2, pixels / 2);
        this.#style(pen);
        POINTS.forEach((name, quarter) => {
            const angle = (quarter * common.FULL_TURN) / 4;
            write(pen, controls.translate$2(name), this.#rim * Math.sin(angle), -this.#rim * Math.cos(angle));
        });
    }
    #style(pen) {
        pen.font = this.#font;
        pen.textAlign = 'center';
        pen.textBaseline = 'middle';
        pen.lineJoin = 'round';
        pen.lineWidth = this.#size / 4;
        pen.strokeStyle = controls.INK;
        pen.fillStyle = '#fff';
    }
}

/** Detail finer than this share of the picture is drawn as a box, which bounds the work at any triangle count. */
const FINEST = 1 / 120;
/** Any boat would meet what lies within this many metres of the water. Above that, only ground is land. */
const HEADROOM = 2;
/** Higher and wider than any roof, in metres. */
const FAR = 1e5;
const UP = new common.pageThree.Vector3(0, FAR, 0);
const AROUND = [FAR, -FAR].flatMap((far) => [new common.pageThree.Vector3(far, FAR / 10, 0), new common.pageThree.Vector3(0, FAR / 10, far)]);
/** The way through the heights at which a modelled sheet of water may lie. */
const SHEET = new common.pageThree.Vector3(0, -0.5, 0);
const box = new common.pageThree.Box3();
const face = new controls.Face();
const segment = new common.Segment();
const point = new common.pageThree.Vector3();
const end = new common.pageThree.Vector3();
const reach = new common.pageThree.Box3();
const sideOf = (part) => part.mesh.material.side;
/** Decides which faces of the solids are land, and paints them from above in world coordinates. */
class LandPainter {
    list;
    /** What the picture shows. Its floor is the waterline. */
    view = new common.pageThree.Box3();
    /** Whether the boat is in a hall, a cave or a sky dome, whose top would pass for ground. */
    isRoofed = false;
    constructor(list) {
        this.list = list;
    }
    /** The height of a level surface that lies about the water's level at a place, or -Infinity. */
    findSheet(place) {
        point.copy(place).addScaledVector(SHEET, -0.5);
        const part = this.#changesSeen(point, SHEET);
        if (!part)
            return -Infinity;
        const height = point.y + SHEET.y * segment.share;
        return Math.abs(segment.normal.transformDirection(part.matrix).y) > 0.999 ? height : -Infinity;
    }
    /** A bridge is overhead too, but is not all around. */
    findRoof(place) {
        point.copy(place).y += HEADROOM / 2;
        return !!this.#changesSeen(point, UP) && AROUND.every((way) => this.#changesSeen(point, way));
    }
    paint(pen, part) {
        const { tree } = part;
        const { view } = this;
        const { min, max } = box;
        for (let node = 0; tree && node * common.LINKS < tree.links.length;) {
            min.fromArray(tree.bounds, node * common.BOUNDS);
            max.fromArray(tree.bounds, node * common.BOUNDS + 3);
            solidSurface.transformBox(box, part.matrix);
            const isShown = view.intersectsBox(box);
            if (isShown && Math.max(max.x - min.x, max.z - min.z) >= (view.max.x - view.min.x) * FINEST) {
                for (let triangle = tree.links[node * common.LINKS + 1]; triangle < tree.links[node * common.LINKS + 2]; triangle++) {
                    face.read(part, tree.triangles, triangle * common.TRIANGLE);
                    this.#paintFace(pen, part);
                }
                node++;
                continue;
            }
            if (isShown && (min.y < view.min.y + HEADROOM || this.#startsWithGround(part, node)))
                pen.fillRect(min.x, min.z, max.x - min.x + pen.lineWidth, max.z - min.z + pen.lineWidth);
            node = tree.links[node * common.LINKS];
        }
        face.part = null;
    }
    /** Whether a node's first leaf has any ground. It stands for the rest. */
    #startsWithGround(part, node) {
        const { links, triangles } = part.tree;
        while (!links[node * common.LINKS + 2])
            node++;
        for (let triangle = links[node * common.LINKS + 1]; triangle < links[node * common.LINKS + 2]; triangle++) {
            face.read(part, triangles, triangle * common.TRIANGLE);
            if (this.#isGround(part))
                return true;
        }
        return false;
    }
    /** Whether `face` is drawn as seen from above, and is not the roof itself. */
    #isGround(part) {
        const side = sideOf(part);
        const up = side === common.pageThree.BackSide ? -face.normal.y : face.normal.y;
        if (!this.isRoofed)
            return up > 0 || side === common.pageThree.DoubleSide;
        const { corners } = face;
        point.addVectors(corners[0], corners[1]).add(corners[2]).divideScalar(3).y += 0.01;
        return up > 1e-3 && !!this.#changesSeen(point, UP);
    }
    /** The stroke closes seams, and shows a wall that has no thickness. */
    #paintFace(pen, part) {
        const waterline = this.view.min.y;
        const isWhole = face.high <= waterline + HEADROOM || this.#isGround(part);
        const size = face.clip(waterline, isWhole ? Infinity : waterline + HEADROOM);
        if (!size)
            return;
        pen.beginPath();
        for (let at = 0; at < size; at += 2)
            pen.lineTo(controls.polygon[at], controls.polygon[at + 1]);
        pen.closePath();
        pen.fill();
        pen.stroke();
    }
    /** The nearest part along a way from a point, leaving out those drawn only from within. The hit is left in `segment`. */
    #changesSeen(from, way) {
        const { parts } = this.list;
        let nearest;
        end.addVectors(from, way);
        reach.makeEmpty().expandByPoint(from).expandByPoint(end);
        segment.share = 1;
        for (let index = 0; index < parts.length; index++) {
            const part = parts[index];
            if (!part.box.intersectsBox(reach) || sideOf(part) === common.pageThree.BackSide)
                continue;
            segment.from.copy(from).applyMatrix4(part.inverse);
            segment.to.copy(end).applyMatrix4(part.inverse);
            if (part.tree?.cast(segment))
                nearest = part;
        }
        return nearest;
    }
}

/** The picture covers this many times the map's range, so that the boat can sail a way before it is redrawn. */
const COVER = 1.5;
const REDRAW_SECONDS$1 = 0.5;
/** A part that has moved is still again after this many half frames, and ten times as many for each time that it proved not to be. */
const REST_HALF_FRAMES = 20;
/** With no sea, land is what rises above a keel this deep, and the boat may bob this far, in metres. */
const KEEL = 0.5;
/** The water may rise or fall this far before the coast is drawn again, in metres. */
const TIDE = 0.05;
const place$1 = new common.pageThree.Vector3();
/**
 * A picture of the water and the solids from above, kept until the boat has left it. Still land is a layer of its own,
 * so that a buoy or a drawbridge is all that is painted when it moves.
 */
class Land {
    list;
    canvas = document.createElement('canvas');
    /** The world x and z of its top left corner, and its width in metres. */
    x = 0;
    z = 0;
    span = 0;
    #pen = this.canvas.getContext('2d');
    #stillPen = document.createElement('canvas').getContext('2d');
    #painter;
    /** The parts in the still layer, each with its `movedAt` at the time. */
    #still = new Map();
    /** How often each part has moved while it was in that layer. */
    #stirs = new WeakMap();
    #hasMovers = false;
    #level = NaN;
    #revision = -1;
    #age = 0;
    constructor(list) {
        this.list = list;
        this.#painter = new LandPainter(list);
    }
    /** `seaLevel` is -Infinity where there is no sea, and the boat at `centre` then shows where the water is. */
    update(centre, range, pixels, seaLevel, seconds) {
        const span = range * COVER;
        const size = Math.round(pixels * COVER);
        const drift = Math.max(Math.abs(this.x + span / 2 - centre.x), Math.abs(this.z + span / 2 - centre.z));
        const isInPlace = span === this.span && size === this.canvas.width && drift < (span - range) / 2;
        this.list.look();
        this.#age += seconds;
        if (isInPlace && this.#age < REDRAW_SECONDS$1)
            return;
        this.#age = 0;
        const isSameWater = this.#survey(centre, seaLevel);
        const isSameList = this.list.revision === this.#revision;
        this.#revision = this.list.revision;
        if (isInPlace && isSameWater && isSameList)
            return;
        if (!isInPlace)
            this.#moveTo(centre, span, size);
        const isBlank = this.#noteStirs() || !isInPlace || !isSameWater;
        if (isBlank)
            this.#paintWater(range / 4);
        this.#paintParts(isBlank);
    }
    /** Finds the waterline, and any roof. Returns whether they are as they were. */
    #survey(centre, seaLevel) {
        const painter = this.#painter;
        const hasSea = Number.isFinite(seaLevel);
        const level = hasSea ? seaLevel : centre.y;
        if (!(Math.abs(level - this.#level) < (hasSea ? TIDE : KEEL)))
            this.#level = level;
        place$1.copy(centre).y = this.#level;
        // A little above, since a solid plane of water is not land.
        const waterline = Math.max(this.#level - (hasSea ? 0 : KEEL), painter.findSheet(place$1)) + 0.005;
        const isRoofed = painter.findRoof(place$1);
        if (Math.abs(waterline - painter.view.min.y) < 0.001 && isRoofed === painter.isRoofed)
            return true;
        painter.view.min.y = waterline;
        painter.isRoofed = isRoofed;
        return false;
    }
    #moveTo(centre, span, size) {
        const { min, max } = this.#painter.view;
        this.span = span;
        this.x = min.x = centre.x - span / 2;
        this.z = min.z = centre.z - span / 2;
        max.set(this.x + span, Infinity, this.z + span);
        for (const pen of [this.#pen, this.#stillPen]) {
            pen.canvas.width = pen.canvas.height = size;
            pen.scale(size / span, size / span);
            pen.translate(-this.x, -this.z);
            pen.lineWidth = span / size;
            pen.lineJoin = 'round';
            pen.fillStyle = pen.strokeStyle = '#e6d5a3';
        }
    }
    /** Returns whether a part in the still layer has moved or gone. */
    #noteStirs() {
        let isStirred = false;
        this.#still.forEach((movedAt, part) => {
            if (part.movedAt === movedAt && !part.isRemoved)
                return;
            this.#stirs.set(part, (this.#stirs.get(part) ?? 0) + 1);
            isStirred = true;
        });
        return isStirred;
    }
    /** Starts the still layer afresh. The grid is fixed to the world, so that open water is seen to pass. */
    #paintWater(cell) {
        const { x, z, span } = this;
        const pen = this.#stillPen;
        this.#still.clear();
        pen.fillStyle = '#174a6b';
        pen.fillRect(x, z, span, span);
        pen.fillStyle = '#ffffff22';
        for (let line = 0; line * cell < span; line++) {
            pen.fillRect((Math.ceil(x / cell) + line) * cell, z, pen.lineWidth, span);
            pen.fillRect(x, (Math.ceil(z / cell) + line) * cell, span, pen.lineWidth);
        }
        pen.fillStyle = pen.strokeStyle;
    }
    /** Adds to the still layer what has come or settled, and paints the rest over a copy of it. */
    #paintParts(isBlank) {
        const { parts } = this.list;
        const painter = this.#painter;
        const stillCount = this.#still.size;
        const hadMovers = this.#hasMovers;
        this.#hasMovers = false;
        for (let index = 0; index < parts.length; index++) {
            const part = parts[index];
            if (!this.#isUnpainted(part))
                continue;
            if (this.#isStill(part)) {
                this.#still.set(part, part.movedAt);
                painter.paint(this.#stillPen, part);
            }
            else
                this.#hasMovers = true;
        }
        if (!(isBlank || hadMovers || this.#hasMovers || this.#still.size > stillCount))
            return;
        this.#pen.drawImage(this.#stillPen.canvas, this.x, this.z, this.span, this.span);
        for (let index = 0; index < parts.length; index++)
            if (this.#isUnpainted(parts[index]))
                painter.paint(this.#pen, parts[index]);
    }
    #isUnpainted(part) {
        return this.#painter.view.intersectsBox(part.box) && !this.#still.has(part);
    }
    #isStill(part) {
        const rest = REST_HALF_FRAMES * 10 ** (this.#stirs.get(part) ?? 0);
        return !part.deck && (part.movedAt <= part.appearedAt || this.list.clock.halfFrames - part.movedAt > rest);
    }
}

/** A marker beyond the map is held this far from the middle, as a share of the side. */
const RIM = 0.4;
const place = new common.pageThree.Vector3();
const isLive = (visitor) => visitor.isLive;
/** Draws the north-up map around a boat, or around a visitor who has left it. North is -Z. */
class Chart {
    scope;
    /** Metres across. */
    range = 100;
    /** Shrinks the symbols on a large map. */
    symbolScale = 1;
    markers;
    /** The boat or the rig that is in the middle. */
    subject;
    #centre = new common.pageThree.Vector3();
    /** The visitor's head in world space. It is marked only while they are off the boat. */
    #visitor = { matrixWorld: new common.pageThree.Matrix4(), isAshore: false };
    #land;
    #compass;
    #arrow = new Path2D('M0-8 5.5 7 0 4-5.5 7z');
    #fan = new Path2D('M0 0-9-13A16 16 0 0 1 9-13z');
    constructor(scope) {
        this.scope = scope;
        this.subject = scope.el;
        this.markers = scope.use(Markers);
        this.#land = new Land(scope.use(solidSurface.Solids).world.ashore);
        this.#compass = new Compass(scope);
    }
    /** The range that would show every marker, the boat and the visitor. */
    get rangeOfAll() {
        this.#findMiddle();
        const rangeOf = (point) => point.distanceTo(this.#centre) / RIM || 0;
        const { matrixWorld, isAshore } = this.#visitor;
        return [this.scope, ...this.markers.all].reduce((range, { el }) => Math.max(range, rangeOf(el.object3D.getWorldPosition(place))), isAshore ? rangeOf(place.setFromMatrixPosition(matrixWorld)) : 0);
    }
    /** Where something is on the map: x and z from the middle, as shares of the side. */
    locate(object) {
        place.setFromMatrixPosition(object.matrixWorld).sub(this.#centre).divideScalar(this.range);
        return place.divideScalar(common.clamp(Math.max(Math.abs(place.x), Math.abs(place.z)) / RIM, 1, Infinity));
    }
    draw(pen, seconds) {
        const { scope, range } = this;
        const land = this.#land;
        const boat = scope.el.object3D;
        const middle = this.#findMiddle();
        const centre = this.#centre;
        const { width } = pen.canvas;
        pen.setTransform(width / SIDE, 0, 0, width / SIDE, width / 2, width / 2);
        const scale = SIDE / range;
        land.update(centre, range, width, common.waterOf(scope.scene)?.level ?? -Infinity, seconds);
        pen.drawImage(land.canvas, (land.x - centre.x) * scale, (land.z - centre.z) * scale, land.span * scale, land.span * scale);
        pen.strokeStyle = controls.INK;
        pen.lineJoin = 'round';
        pen.lineWidth = 1.5 * this.symbolScale;
        for (const { el, color } of this.markers.all) {
            const { x, z } = this.locate(el.object3D);
            pen.fillStyle = color;
            pen.beginPath();
            pen.arc(x * SIDE, z * SIDE, 3.5 * this.symbolScale, 0, common.FULL_TURN);
            pen.fill();
            pen.stroke();
        }
        if (this.markers.chosen)
            this.#drawWay(pen, this.markers.chosen.el.object3D);
        for (const { el } of solidSurface.BOATS.all(scope.scene)) {
            const other = el.object3D;
            const isNear = other !== boat && place.setFromMatrixPosition(other.matrixWorld).distanceTo(centre) < range * RIM;
            if (isNear)
                this.#drawBoat(pen, other, '#a9c3d4', 0.7);
        }
        // Under the boat, which a visitor on the dock is often facing.
        if (this.#visitor.isAshore)
            this.#drawFacing(pen);
        this.#drawBoat(pen, boat, '#fff', this.subject === scope.el ? 1 : 0.8);
        if (this.#visitor.isAshore)
            this.#drawVisitor(pen);
        this.#compass.draw(pen, Math.round(720 - common.yawOf(middle) / common.RADIANS_PER_DEGREE) % 360, this.symbolScale);
    }
    /** Centres the map, and returns the pose of what is in the middle. */
    #findMiddle() {
        const { el: boat, scene } = this.scope;
        const visitor = this.#visitor;
        const navigator = drawnOffset.VISITORS.all(scene).find(isLive) ?? drawnOffset.VISITORS.all(scene)[0];
        visitor.isAshore =
            !!navigator && navigator.boat !== boat && !boat.contains(navigator.surface) && !boat.contains(navigator.el);
        if (visitor.isAshore) {
            const head = isLive(navigator)
                ? drawnOffset.headOf(scene)
                : (navigator.el.querySelector('a-camera,[camera]') ?? navigator.el).object3D;
            // Not the head's own matrix, which a chase view takes over.
            visitor.matrixWorld.compose(head.position, head.quaternion, head.scale);
            if (head.parent)
                visitor.matrixWorld.premultiply(head.parent.matrixWorld);
        }
        // A boat with controls and no helm is sailed from the shore, so the map stays with it.
        const isSailedFromAfar = !solidSurface.HELMS.on(boat) && solidSurface.STEERED.on(boat);
        this.subject = visitor.isAshore && !isSailedFromAfar ? navigator.el : boat;
        const { matrixWorld } = this.subject === boat ? boat.object3D : visitor;
        this.#centre.setFromMatrixPosition(matrixWorld);
        return matrixWorld;
    }
    /** Rings a marker, and joins it to the middle. */
    #drawWay(pen, marker) {
        const { x, z } = this.locate(marker);
        const toBoat = Math.atan2(-z, -x);
        pen.save();
        pen.strokeStyle = '#fff';
        pen.lineWidth = 1.2 * this.symbolScale;
        pen.beginPath();
        pen.arc(x * SIDE, z * SIDE, 6.5 * this.symbolScale, toBoat, toBoat + common.FULL_TURN);
        pen.lineTo(0, 0);
        pen.stroke();
        pen.restore();
    }
    /** Moves the pen to something's place and heading, until `pen.restore()`. */
    #goTo(pen, object, size) {
        const { x, z } = this.locate(object);
        pen.save();
        pen.translate(x * SIDE, z * SIDE);
        pen.rotate(-common.yawOf(object.matrixWorld));
        pen.scale(size * this.symbolScale, size * this.symbolScale);
    }
    #drawFacing(pen) {
        this.#goTo(pen, this.#visitor, 1);
        pen.lineWidth = 1;
        pen.fillStyle = '#5ff2d0b0';
        pen.fill(this.#fan);
        pen.stroke(this.#fan);
        pen.restore();
    }
    /** A ring, since boats are arrows and markers are dots. */
    #drawVisitor(pen) {
        this.#goTo(pen, this.#visitor, 1);
        pen.beginPath();
        pen.arc(0, 0, 3.2, 0, common.FULL_TURN);
        pen.lineWidth = 3.6;
        pen.stroke();
        pen.fillStyle = controls.INK;
        pen.fill();
        pen.strokeStyle = '#5ff2d0';
        pen.lineWidth = 1.8;
        pen.stroke();
        pen.restore();
    }
    #drawBoat(pen, boat, color, size) {
        this.#goTo(pen, boat, size);
        pen.fillStyle = color;
        pen.lineWidth = 2;
        pen.stroke(this.#arrow);
        pen.fill(this.#arrow);
        pen.restore();
    }
}

/** How far from its point a label may stand, nearest first. */
const GAPS = [12, 32, 60];
/** Clockwise from above, in sixteenths of a turn: the four sides, then the corners, then what lies between. */
const WAYS = [0, 8, 4, 12, 2, 14, 6, 10, 1, 15, 3, 13, 5, 11, 7, 9];
/** The places that are tried along each side of the map. */
const STEPS = 16;
/** Moves a label off its own point, to the nearest place that is free and inside a square map. Null if there is none. */
function placeLabel({ x, y, width, height }, taken, side) {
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

const SHOWN_SECONDS = 10;
const REFRESH_SECONDS = 0.5;
/** The visitor has just read the whole label, and a small phone has little room to repeat it. */
const MOST_LETTERS = 28;
/** Clockwise. */
const DIRECTIONS = ['markerAhead', 'markerRight', 'markerBehind', 'markerLeft'];
const offset = new common.pageThree.Vector3();
const origin = new common.pageThree.Vector3();
/** Answers the choice of a marker: it tells, for a while, how far off the marker is and which way. */
class Bearing {
    scope;
    #markers;
    #overlay;
    #notice;
    #from;
    #secondsLeft = 0;
    #wait = 0;
    constructor(scope) {
        this.scope = scope;
        this.#markers = scope.use(Markers);
        this.#overlay = scope.use(controls.Overlay);
        this.#from = scope.scene;
        // The full map hides notices, so this one starts afresh when the map closes.
        scope.listen(scope.scene, 'boat-minimap-toggle', () => (this.#secondsLeft = SHOWN_SECONDS));
        scope.everyFrame(common.PHASE.feedback, (seconds) => {
            if (this.#secondsLeft <= 0)
                return;
            this.#secondsLeft -= seconds;
            if ((this.#wait -= seconds) <= 0)
                this.#show();
        });
    }
    /** `from` is the visitor's rig or boat, which a chase view is some way from. */
    choose(marker, from) {
        this.#markers.chosen = marker.showsWay ? marker : null;
        this.#from = from;
        this.#secondsLeft = SHOWN_SECONDS;
        const told = this.#show();
        if (told)
            this.#overlay.announce(`${marker.title}, ${told}`);
        marker.onChosen();
    }
    /** How far the chosen marker is on the plan, in words. */
    get distance() {
        this.#markers.chosen?.el.object3D.getWorldPosition(offset).sub(this.#from.object3D.getWorldPosition(origin));
        return controls.translate$2('metres', { value: Math.round(Math.hypot(offset.x, offset.z)) });
    }
    #show() {
        const { chosen } = this.#markers;
        this.#wait = REFRESH_SECONDS;
        if (!chosen)
            return '';
        const { distance } = this;
        const turns = (common.yawOf(this.scope.scene.camera.matrixWorld) - common.yawToward(offset.x, offset.z)) / common.FULL_TURN + 2;
        const told = controls.translateOrOmit$1(DIRECTIONS[Math.round(turns * 4) % 4], { distance }) || distance;
        // Below the line of sight, since the mode's label is above it when the settings close.
        this.#notice ??= new controls.Notice(this.scope, -0.24);
        this.#notice.box.classList.add('sh-bearing');
        const letters = [...chosen.title];
        const title = letters.length > MOST_LETTERS
            ? `${letters
                .slice(0, MOST_LETTERS - 1)
                .join('')
                .trimEnd()}\u2026`
            : chosen.title;
        this.#notice.show(controls.arrowIcon(Math.round(turns * 16) / 16), title, told, REFRESH_SECONDS + 0.15);
        return told;
    }
}

const MOST_PIXELS = 1024;
/** The room that labels leave for a marker's dot, and for the close button. */
const SYMBOL_PIXELS = 16;
const CLOSE_PIXELS = 56;
/** A tap this near a dot chooses it. */
const TAP_PIXELS = 24;
/** The boat, the compass's letters and the heading: x, y, width and height, as shares of the side. */
const KEPT_CLEAR = [
    [0.5, 0.5, 0.06, 0.06],
    [0.5, 0, 0.06, 0.1],
    [0.5, 1, 0.06, 0.1],
    [0, 0.5, 0.1, 0.06],
    [1, 0.5, 0.1, 0.06],
    [0, 1, 0.24, 0.1],
];
/** The map on a flat screen: a button in the corner, which opens to a full map with a button for each marker. */
class ScreenMap {
    chart;
    box;
    #canvas = controls.element('canvas');
    #pen = this.#canvas.getContext('2d');
    #picture = controls.button('', undefined, this.#canvas);
    #list = controls.element('div', 'sh-list');
    #close;
    #bearing;
    #labels = new Map();
    #isFull = false;
    #wasOpenedFromButton = false;
    #size = 0;
    constructor(scope, chart, toggle) {
        this.chart = chart;
        this.#bearing = scope.use(Bearing);
        this.#picture.onclick = (event) => {
            const marker = event.detail ? this.#markerAt(event) : undefined;
            if (marker)
                this.#choose(marker);
            else
                toggle();
        };
        this.#close = controls.button('sh-close', toggle, controls.icon(controls.ICONS.cross));
        this.box = scope.append(scope.use(controls.Overlay).root, controls.element('div', 'sh-map', this.#picture, this.#close, this.#list));
        controls.withStrings(scope, () => {
            this.#picture.setAttribute('aria-label', controls.translate$2('openMap'));
            this.#close.setAttribute('aria-label', controls.translate$2('closeMap'));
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
        const size = this.#isFull ? this.box.clientWidth : this.#size;
        const pixels = Math.min(Math.round(size * devicePixelRatio), MOST_PIXELS);
        if (!pixels)
            return;
        if (canvas.width !== pixels || canvas.height !== pixels)
            canvas.width = canvas.height = pixels;
        this.chart.symbolScale = Math.min(190 / size, 1);
        this.chart.draw(this.#pen, seconds);
        if (this.#isFull || this.#labels.size)
            this.#placeLabels();
        // The list can shrink the map, so it stays until the map closes, or the two would take turns.
        if (!this.#isFull || this.box.matches('.sh-listed') || !this.#list.querySelector('.sh-crowded'))
            return;
        this.box.classList.add('sh-listed');
        this.draw(0);
    }
    #makeRoom() {
        this.box.parentElement?.style.setProperty('--sh-map-size', `${this.#size}px`);
    }
    #markerAt({ clientX, clientY }) {
        const { left, top } = this.box.getBoundingClientRect();
        let nearest;
        let least = TAP_PIXELS;
        for (const [marker, { spot }] of this.#labels) {
            const pixels = Math.hypot(left + spot.x - clientX, top + spot.y - clientY);
            if (pixels < least)
                [nearest, least] = [marker, pixels];
        }
        return nearest;
    }
    #choose(marker) {
        this.#bearing.choose(marker, this.chart.scope.el);
        if (this.box.isConnected)
            this.draw(0);
    }
    #placeLabels() {
        const markers = this.#isFull ? this.chart.markers.all : [];
        for (const [marker, { named }] of this.#labels) {
            if (markers.includes(marker))
                continue;
            if (named === controls.rootOf(named).activeElement)
                this.#close.focus();
            named.remove();
            this.#labels.delete(marker);
        }
        const side = this.box.clientWidth;
        // All are written before any is measured, so that the page is laid out once.
        const labels = markers.map((marker) => this.#write(marker, side));
        const sizes = labels.map(({ named }) => ({ width: named.offsetWidth, height: named.offsetHeight }));
        const taken = KEPT_CLEAR.map((shares) => shares.map((share) => share * side))
            .concat([[side, 0, 2 * CLOSE_PIXELS, 2 * CLOSE_PIXELS]])
            .map(([x, y, width, height]) => ({ x, y, width, height }))
            .concat(labels.map(({ spot }) => spot));
        labels.forEach(({ named, spot }, index) => {
            const free = placeLabel({ ...spot, ...sizes[index] }, taken, side);
            const { x, y } = free ?? spot;
            const { color } = markers[index];
            // With no room, a label goes in the list.
            named.classList.toggle('sh-crowded', !free);
            Object.assign(named.style, { left: `${x}px`, top: `${y}px`, borderColor: color });
            if (!free)
                return;
            taken.push(free);
            this.#drawLeader(spot, free, color, side);
        });
    }
    #write(marker, side) {
        const named = this.#labels.get(marker)?.named ?? this.#list.appendChild(controls.button('sh-marker', () => this.#choose(marker)));
        const isChosen = marker === this.chart.markers.chosen;
        if (named.textContent !== marker.title)
            named.textContent = marker.title;
        named.setAttribute('aria-current', `${isChosen}`);
        named.dataset.distance = isChosen ? this.#bearing.distance : '';
        const { x, z } = this.chart.locate(marker.el.object3D);
        const spot = { x: (x + 0.5) * side, y: (z + 0.5) * side, width: SYMBOL_PIXELS, height: SYMBOL_PIXELS };
        this.#labels.set(marker, { named, spot });
        return { named, spot };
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
        this.#chart = new Chart(scope);
        this.#screen = new ScreenMap(scope, this.#chart, () => this.toggle());
        this.#panel = undefined;
        this.#maps = scope.use(Maps);
        scope.enlist(this.#maps.all, this);
        // The full map would hide the settings.
        scope.listen(scope.scene, 'navigator-mode', ({ target }) => {
            if (drawnOffset.VISITORS.on(target)?.isInMenu && this.data.fullscreen)
                this.toggle();
        });
        scope.use(controls.Keyboard).join(scope, {
            rank: controls.RANK.panel,
            scope: () => common.componentOn(this.el, 'keyboard-boat')?.data.scope ?? 'auto',
            wants: (code) => this.data.fullscreen &&
                (code === 'Escape' || !!common.componentOn(this.el, 'keyboard-boat')?.data.mapKeys.includes(code)),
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
        const aboard = all.find(({ el }) => drawnOffset.VISITORS.all(scene).some(({ boat }) => boat === el));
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
    /** Its colour on the map. */
    color: common.color('gold'),
    /** Choosing it rings it on the map, and tells how far off it is and which way. */
    showWay: common.flag(true),
};
/** Puts an entity on the map. */
class MapMarker extends common.Component {
    static attributes = attributes;
    /** @internal */
    get title() {
        return this.data.label || this.el.id || controls.translate$2('marker');
    }
    /** @internal */
    get color() {
        return this.data.color;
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
        scope.use(Markers).add(scope, this);
    }
}

/** A row for each marker, so that a visitor can choose one with the stick alone. */
function markerRows(scope, menu) {
    const markers = scope.use(Markers);
    const bearing = scope.use(Bearing);
    function rowFor(marker) {
        const choose = () => {
            menu.close();
            bearing.choose(marker, scope.el);
        };
        return {
            ...controls.actionRow(marker.title, choose, marker.showsWay ? controls.translateOrOmit$1('settingsMarker') : ''),
            heading: controls.translateOrOmit$1(marker.showsWay ? 'settingsShowWay' : 'settingsPlaces'),
        };
    }
    return [{ place: controls.PLACE.places, rows: () => markers.all.map(rowFor) }];
}

common.loadPart(() => {
    for (const rows of [boatRows, markerRows])
        controls.settingsRows.add(rows);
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
exports.defineStrings = controls.defineStrings;
exports.registerInputSource = controls.registerInputSource;
exports.setStrings = controls.setStrings;
