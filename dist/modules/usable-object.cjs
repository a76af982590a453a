/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const common = require('./shared/common.cjs');
const usable = require('./shared/usable.cjs');
const solids = require('./shared/solids.cjs');
const registry = require('./shared/registry.cjs');
const headTracker = require('./shared/head-tracker.cjs');
const controls = require('./shared/controls.cjs');
const waterFinder = require('./shared/water-finder.cjs');
const markers = require('./shared/markers.cjs');
const solidSurface = require('./shared/solid-surface.cjs');
const hands = require('./shared/hands.cjs');
const keyNames = require('./shared/key-names.cjs');
const strings = require('./shared/strings.cjs');
const registry$1 = require('./shared/registry2.cjs');
require('./shared/triangles.cjs');

/** From the eyes to the near side and to the top of what is carried, which keeps it under the line of sight. In the rig's metres. */
const AHEAD = 0.4;
const BELOW = 0.45;
/** From the eyes to the near side of what is put down: in view if it can be, and at the least clear of the body. */
const GAPS = [1, 0.65, 0.35];
/** The ways to try for a place to put it, in eighths of a turn. */
const TURNS = [0, -1, 1, -2, 2, -3, 3, 4];
/** It is not put down over a drop deeper than this below the feet, in metres. */
const DEEPEST_DROP = 1.5;
const size = new common.pageThree.Vector3();
const scale = new common.pageThree.Vector3();
const spot$1 = new common.pageThree.Vector3();
const end = new common.pageThree.Vector3();
const rim = new common.pageThree.Vector3();
const room = new common.pageThree.Box3();
const rotation = new common.pageThree.Quaternion();
/** Where a thing is as it is carried, and where it goes when it is put down. */
class Carry {
    usable;
    reach;
    #radius = 0;
    #unit = 1;
    #yaw = 0;
    constructor(usable, reach) {
        this.usable = usable;
        this.reach = reach;
    }
    /** It draws back from a wall rather than go into it. */
    follow() {
        const { probe } = this.reach;
        this.#prepare();
        let ahead = AHEAD * this.#unit + this.#radius;
        const length = ahead + this.#radius;
        if (probe.cast(this.#aim(0, 0), this.#step(end.copy(spot$1), 0, length)))
            ahead = Math.max(probe.share * length - this.#radius, 0);
        this.#aim(0, ahead);
        this.#place();
    }
    /** Leaves it over the first place that will do, for `surface-rider` to settle. */
    putDown(waters) {
        const { probe, feet } = this.reach;
        const lowest = feet - DEEPEST_DROP;
        const hasSolidBelow = () => probe.cast(spot$1, end.copy(spot$1).setY(lowest));
        const finder = new waterFinder.WaterFinder(probe.world);
        finder.all = waters;
        const hasWaterBelow = () => (finder.at(spot$1)?.level ?? -Infinity) > lowest;
        this.#prepare();
        this.#aim(0, 0);
        // On a navigator's endless floor there is no solid to look for, nor any to fall to.
        const isOnFloor = !hasSolidBelow();
        const fitsAt = (turn, isBorne) => GAPS.some((gap) => {
            this.#aim(turn, gap * this.#unit + this.#radius);
            return this.#hasRoom() && isBorne();
        });
        // It goes into the water only for someone who faces that from the very edge.
        const fits = (turn) => fitsAt(turn, () => isOnFloor || hasSolidBelow()) || fitsAt(turn, hasWaterBelow);
        if (!TURNS.some(fits))
            this.#aim(0, 0);
        if (isOnFloor && !hasSolidBelow())
            spot$1.y = feet + size.y / 2;
        this.#squareOnCargo(lowest);
        this.#place();
    }
    #prepare() {
        const { usable, reach } = this;
        usable.box.getSize(size).multiply(usable.object.getWorldScale(scale));
        this.#radius = Math.max(Math.abs(size.x), size.z) / 2;
        this.#unit = common.scaleOf(reach.head);
        this.#yaw = common.yawOf(reach.head);
        reach.selectAround(reach.eye, 3 * this.#unit + size.length() + DEEPEST_DROP, usable);
    }
    /** Sets `spot`, which is where its middle would be. A seated visitor's load stays above the floor. */
    #aim(turn, metres) {
        const { eye, feet } = this.reach;
        spot$1.copy(eye).y = Math.max(eye.y - BELOW * this.#unit - size.y / 2, feet + Math.min(size.y, eye.y - feet) / 2);
        return this.#step(spot$1, turn, metres);
    }
    #hasRoom() {
        const { probe, eye } = this.reach;
        return (!probe.cast(end.copy(eye).setY(spot$1.y), spot$1) &&
            TURNS.every((turn) => !probe.cast(spot$1, this.#step(end.copy(spot$1), turn, this.#radius))));
    }
    /** What would land half over other cargo goes wholly onto it. */
    #squareOnCargo(lowest) {
        const { probe } = this.reach;
        for (const turn of TURNS) {
            this.#step(rim.copy(spot$1), turn, Math.SQRT2 * this.#radius);
            if (!probe.cast(rim, end.copy(rim).setY(lowest)) || !probe.part?.owner.isCargo)
                continue;
            room.copy(probe.part.box).expandByScalar(-this.#radius).clampPoint(spot$1, end);
            return void spot$1.copy(end.setY(spot$1.y));
        }
    }
    /** Moves a point on the level, so many eighths of a turn left of straight ahead. */
    #step(point, turn, metres) {
        const yaw = this.#yaw + (turn * Math.PI) / 4;
        point.x -= Math.sin(yaw) * metres;
        point.z -= Math.cos(yaw) * metres;
        return point;
    }
    #place() {
        const { box, object } = this.usable;
        rotation.setFromAxisAngle(common.UP, this.#yaw);
        common.placeInWorld(object, spot$1.sub(box.getCenter(end).multiply(scale).applyQuaternion(rotation)), rotation);
    }
}

/** A cursor and we may hear of one press, or one release, up to two frames apart. */
const SAME_PRESS_HALF_FRAMES = 4;
/** Sends a use's `click`, and sees that a cursor or a laser that the same press works does not add a second. */
class OneClick {
    scope;
    /** What the latest press used, and the last half frame in which it was held. */
    #used;
    #heldAt = -Infinity;
    /** What a cursor last clicked, and when. */
    #clicked = null;
    #clickedAt = 0;
    constructor(scope) {
        this.scope = scope;
        const hear = (event) => {
            if (!event.detail?.cursorEl || event.detail.by)
                return;
            const target = event.composedPath()[0];
            if (this.#isRecent(this.#heldAt) && this.#used?.contains(target))
                return event.stopPropagation();
            this.#clicked = target;
            this.#clickedAt = scope.clock.halfFrames;
        };
        // On the window, so that it comes before any listener that a page has on the document.
        scope.listen(window, 'click', hear, true);
    }
    /** Call it in each frame in which the button that used something is still down. */
    hold() {
        this.#heldAt = this.scope.clock.halfFrames;
    }
    /** The detail has what handlers that were written for a cursor read. */
    send({ el, point, distance }, by, isByButton) {
        if (isByButton)
            this.#used = el;
        // A press that came and went between two frames has reached the cursor first.
        if (!(isByButton && this.#isRecent(this.#clickedAt) && el.contains(this.#clicked)))
            el.emit('click', { by, cursorEl: by, intersection: { point: point.clone(), distance } });
        this.#clicked = null;
    }
    #isRecent(halfFrame) {
        return this.scope.clock.halfFrames - halfFrame <= SAME_PRESS_HALF_FRAMES;
    }
}

const ON_SCREEN = '.sh-full,:is(.sh-settings,.sh-upper>.sh-places):not([hidden])';
const isMenu = ({ name }) => name === 'settings-panel' || name === 'places-panel';
/** Whether the settings, the list of places or the full map is before the visitor. Not all of them are a navigator's mode. */
function isMenuOpen(scene, overlay) {
    return controls.isPageHidden(scene) ? !!registry.headOf(scene).parent?.children.some(isMenu) : !!overlay.querySelector(ON_SCREEN);
}

/** In a crowd, objects take turns to be looked at closely. */
const LOOKS_PER_FRAME = 8;
/** Of those that are far off, about this many are checked in each frame. */
const FAR_CHECKS_PER_FRAME = 250;
/** Nothing announces a change to a three.js object, so each is measured again after at least this many frames. */
const FEWEST_FRAMES_TO_MEASURE = 30;
/** To either side of straight ahead, in radians. Up and down do not count, since keys cannot look that way. */
const IN_VIEW = 1.05;
/** What is within this many metres on the plan is at the feet or overhead, and in view whichever way the visitor faces. */
const UNDERFOOT = 0.35;
/** What an object already has, it keeps by these margins, so that a swaying head or deck makes nothing flicker. */
const KEEPS = { rangeShare: 1.03, metres: 0.2, radians: 0.15 };
/** At a helm, what is aboard is always in range, and must not keep the focus from what the boat has come to. */
const ABOARD_METRES = 1e6;
const spot = new common.pageThree.Vector3();
const onReach = new common.pageThree.Vector3();
/** Which of a scene's usable objects are in range, and which of those is the nearest in view. */
class Range {
    scope;
    reach;
    inRange = [];
    #frame = 0;
    #turns = 1;
    constructor(scope, reach) {
        this.scope = scope;
        this.reach = reach;
        const remeasure = ({ target }) => {
            const usable$1 = usable.USABLES.closest(target);
            if (usable$1)
                usable$1.radius = 0;
        };
        scope.listen(scope.scene, 'object3dset object3dremove componentchanged', remeasure, true);
    }
    update(focus, carried) {
        const { reach, inRange } = this;
        const all = usable.USABLES.all(this.scope.scene);
        const frame = this.#frame++;
        const period = Math.max(FEWEST_FRAMES_TO_MEASURE, all.length >> 3);
        for (let index = frame % period; index < all.length; index += period)
            all[index].radius = 0;
        const farTurns = Math.ceil(all.length / FAR_CHECKS_PER_FRAME);
        let near = 0;
        let count = 0;
        for (let index = 0; index < all.length; index++) {
            const usable = all[index];
            if (usable.isFar && (frame + index) % farTurns)
                continue;
            if (!usable.radius || usable === focus)
                usable.measure();
            const limit = usable.settings.range * KEEPS.rangeShare + usable.radius;
            spot.setFromMatrixPosition(usable.object.matrixWorld);
            usable.isFar = usable !== carried && reach.nearestTo(spot, onReach).distanceToSquared(spot) > limit * limit;
            if (usable === carried) {
                usable.isInRange = true;
            }
            else if (usable.isFar) {
                usable.isInRange = false;
                usable.distance = Infinity;
            }
            else if ((frame + near++) % this.#turns === 0 || usable === focus) {
                this.#look(usable);
            }
            if (usable.isInRange)
                inRange[count++] = usable;
        }
        inRange.length = count;
        this.#turns = Math.ceil(near / LOOKS_PER_FRAME) || 1;
    }
    /** With `isAnyWay`, what is out of view comes last rather than not at all. */
    findNearest(view, focus, isAnyWay) {
        const { boat } = this.reach;
        // A pilot may have to lie abreast of the place that was chosen, and a boat is not turned as easily as a head.
        const chosen = boat && common.findService(markers.Markers, this.scope.scene)?.chosen?.el;
        let nearest = null;
        let least = Infinity;
        for (const usable of this.inRange) {
            const { el } = usable;
            const isFocus = usable === focus;
            let score = usable.distance - (isFocus ? KEEPS.metres : 0);
            if (boat && (boat.contains(el) || solids.LOOSE_THINGS.on(el)?.carrier === boat))
                score = ABOARD_METRES + usable.point.distanceTo(this.reach.eye) - (isFocus ? KEEPS.metres : 0);
            if (score < least && !isInView(usable, view, isFocus))
                score += isAnyWay || chosen?.contains(el) ? 2 * ABOARD_METRES : Infinity;
            if (score >= least)
                continue;
            least = score;
            nearest = usable;
        }
        return nearest;
    }
    /** The next one to the right (1) or to the left (-1), all the way round. */
    findBeside(view, focus, way) {
        const bearing = (usable) => bearingOf(usable.getCentre(spot), view);
        const ring = [...this.inRange].sort((a, b) => bearing(a) - bearing(b));
        return ring[(ring.indexOf(focus) + way + ring.length) % ring.length];
    }
    #look(usable) {
        const range = usable.settings.range * (usable.isInRange ? KEEPS.rangeShare : 1);
        usable.findNearest(this.reach);
        usable.isInRange =
            usable.distance <= range && usable.isPresent && !usable.el.is('grabbed') && this.reach.sees(usable);
    }
}
/** Radians to the right of the view, on the plan. */
function bearingOf({ x, z }, view) {
    return common.wrapAngle(common.yawOf(view) - common.yawToward(x - view.elements[12], z - view.elements[14]));
}
/** The nearest point of something long may be off to the side, so its middle counts too. */
function isInView(usable, view, isFocus) {
    const { point } = usable;
    const widest = IN_VIEW + (isFocus ? KEEPS.radians : 0);
    return (common.length2d(point.x - view.elements[12], point.z - view.elements[14]) < UNDERFOOT * widest ||
        Math.abs(bearingOf(point, view)) < widest ||
        Math.abs(bearingOf(usable.getCentre(spot), view)) < widest);
}

/** Where someone at a helm is taken to have their eyes, in metres above the boat's origin. */
const HELM_EYES = 1.5;
/** A line of sight starts this far off a surface, so that what the object rests on is not in its way. */
const CLEARANCE = 0.003;
const start = new common.pageThree.Vector3();
const centre = new common.pageThree.Vector3();
/** What range is measured from: the visitor from head to foot, or the hull of the boat that they steer. */
class Reach {
    /** The head's pose, its position and the height of the feet, in world space. */
    head = new common.pageThree.Matrix4();
    eye = new common.pageThree.Vector3();
    feet = 0;
    boat = null;
    probe;
    #box = new common.pageThree.Box3();
    #matrix = new common.pageThree.Matrix4();
    #inverse = new common.pageThree.Matrix4();
    #target = null;
    constructor(world) {
        this.probe = new solidSurface.Probe(world);
        this.probe.ignoresNavMeshes = true;
    }
    /** `head` is in the space of `by`, which is a rig or a boat. */
    follow(by, head) {
        const { eye, boat } = this;
        const { min, max } = this.#box;
        const pose = common.currentMatrix(by.object3D);
        const hull = common.DECKS.on(boat)?.hull;
        eye.setFromMatrixPosition(this.head.multiplyMatrices(pose, head));
        this.feet = registry.VISITORS.on(by)?.foot.y ?? pose.elements[13];
        if (boat && hull) {
            const { centreX, centreZ, width, length } = hull;
            min.set(centreX - width / 2, hull.bottom, centreZ - length / 2);
            max.set(centreX + width / 2, Math.max(hull.top, HELM_EYES), centreZ + length / 2);
            this.#matrix.copy(common.currentMatrix(boat.object3D));
        }
        else {
            min.copy(max.copy(eye)).y = Math.min(this.feet, eye.y);
            this.#matrix.identity();
        }
        this.#inverse.copy(this.#matrix).invert();
    }
    nearestTo(point, target) {
        return this.#box.clampPoint(target.copy(point).applyMatrix4(this.#inverse), target).applyMatrix4(this.#matrix);
    }
    /** Picks the solids within `radius` of a point that could be in an object's way. */
    selectAround(point, radius, usable) {
        const { probe } = this;
        this.#target = usable;
        probe.region.set(point, point).expandByScalar(radius).expandByPoint(this.eye);
        probe.select();
        probe.exclude(this.#isOwn);
        probe.engulfing = this.#target = null;
    }
    /** Whether no solid lies between the eye and an object. */
    sees(usable) {
        const { probe, eye } = this;
        const { point } = usable;
        this.selectAround(point, 1, usable);
        if (this.boat)
            probe.exclude(this.#isOwnBoat);
        usable.isBuried = false;
        // A door's frame or a low rail may hide the nearest point alone, so points toward its middle and its top are tried too.
        for (let attempt = 0; attempt < 3; attempt++) {
            usable.box.getCenter(start);
            if (attempt === 2)
                start.y = usable.box.max.y;
            start.applyMatrix4(usable.object.matrixWorld).sub(point).clampLength(0, Math.min(attempt, 1)).add(point);
            if (!probe.cast(start.lerp(eye, CLEARANCE), eye))
                return true;
        }
        // One that is wholly inside a plinth or a case is reached through that. One that sticks out of a wall's far side is not.
        probe.engulfing = probe.findEngulfing(point);
        start.lerpVectors(point, usable.getCentre(centre), 2.02);
        return (usable.isBuried = !!probe.engulfing && !!probe.findEngulfing(start) && !probe.cast(point, eye));
    }
    #isOwn = (part) => part.owner.isHeld || !!this.#target?.meshes.includes(part.mesh);
    #isOwnBoat = (part) => (part.owner.carrier ?? part.boat) === this.boat;
}

/** Three at each corner of a box. */
const BARS = 24;
/** A bar's thickness for each metre from the camera, so that it looks the same from a chase view as from close by. */
const THICKNESS = 0.007;
/** The frame's least half size, as round an entity with no mesh, in bars' thicknesses. */
const SMALLEST = 6;
const half = new common.pageThree.Vector3();
const bar = new common.pageThree.Vector3();
const place = new common.pageThree.Vector3();
const matrix = new common.pageThree.Matrix4();
/** Gold brackets round the object that has the focus. They are a mesh of our own, so no material of the author's is touched. */
class Highlight {
    scope;
    #mesh;
    constructor(scope) {
        this.scope = scope;
        const material = new common.pageThree.MeshBasicMaterial({ color: '#ffd54a', fog: false, toneMapped: false, transparent: true });
        const mesh = (this.#mesh = scope.decoration(new common.pageThree.InstancedMesh(new common.pageThree.BoxGeometry(), material, BARS)));
        mesh.frustumCulled = false;
        scope.onClose(() => mesh.dispose());
    }
    show(usable, view) {
        const mesh = this.#mesh;
        if (!usable)
            return void mesh.removeFromParent();
        if (!mesh.parent)
            this.scope.scene.object3D.add(mesh);
        common.currentMatrix(usable.object).decompose(place, mesh.quaternion, bar);
        const thickness = THICKNESS * (usable.point.distanceTo(place.setFromMatrixPosition(view)) + 0.5);
        usable.getCentre(mesh.position);
        usable.box.getSize(half).multiply(bar).x = Math.abs(half.x);
        half.multiplyScalar(0.5).addScalar(2 * thickness);
        // Its foot is not padded, or it would be lost in what the object stands on.
        half.y -= thickness;
        mesh.position.y += thickness;
        half.max(bar.setScalar(SMALLEST * thickness));
        for (let index = 0; index < BARS; index++) {
            const axis = index >> 3;
            bar.setScalar(thickness).setComponent(axis, Math.min(0.55 * half.getComponent(axis), 14 * thickness));
            place.copy(half).addScaledVector(bar, -0.5);
            matrix.makeScale(bar.x, bar.y, bar.z);
            matrix.setPosition(index & 1 ? place.x : -place.x, index & 2 ? place.y : -place.y, index & 4 ? place.z : -place.z);
            mesh.setMatrixAt(index, matrix);
        }
        mesh.instanceMatrix.needsUpdate = true;
        mesh.material.depthTest = !usable.isBuried;
    }
}

/** Using and carrying things. */
const USING_STRINGS = {
    use: 'Use',
    pickUp: 'Pick up {label}',
    putDown: 'Put down {label}',
    promptPress: 'Press {button}',
    promptEither: '{key} or {button}',
    promptPressTwice: 'Press {button} twice',
    promptPinch: 'Pinch twice',
    promptTap: 'Tap here',
    promptMode: 'Change mode to {mode}',
    promptForward: '{stick} forward',
    guideUse: '{stick} forward to use, or sideways to choose',
    guideUseKeys: 'W or \u2191 to use; A, D or \u2190 \u2192 to choose',
};
const { translate, translateOrOmit } = strings.defineStrings({ ...controls.INPUT_STRINGS, ...USING_STRINGS });

/** The buttons of controllers, gamepads and bare hands that use things. It is polled after them, and before the horn is read. */
class UseButtons {
    hands;
    hasModes;
    use;
    /** Whether a press that has used something is still held. */
    isHeld = false;
    constructor(hands, 
    /** With no navigator there are no modes, so a hand with no trigger uses its mode button, such as a double pinch. */
    hasModes, use) {
        this.hands = hands;
        this.hasModes = hasModes;
        this.use = use;
    }
    poll() {
        const { hands } = this;
        this.isHeld = false;
        for (let index = 0; index < hands.all.length; index++) {
            const hand = hands.all[index];
            const pressed = hand.pressed && hand.pressed & this.#buttonsOf(hand);
            hand.spent &= hand.down & ~pressed;
            if (pressed && hands.isHeard && !hands.isShutOut(hand) && this.use())
                hand.spent |= hand.resolve(pressed);
            this.isHeld ||= !!hand.spent;
        }
    }
    /** How to use something with the hand in use, and with a key. Empty if the visitor has neither. */
    describe(scene, key, isInUseMode, hasUseMode) {
        const hand = this.hands.active;
        const { layout } = hand;
        const hasStick = !!layout?.sticks.length;
        const buttons = this.#buttonsOf(hand);
        const name = layout && buttons ? translate(layout.names[buttons === controls.TRIGGER ? 2 : 0]) : '';
        const button = name && key ? translate('promptEither', { key, button: name }) : name || key;
        if (button)
            return translate(name && !hasStick ? 'promptPressTwice' : 'promptPress', { button });
        if (!layout && !controls.isInHeadset(scene))
            return '';
        if (!this.hasModes)
            return translate('promptPinch');
        if (!hasUseMode)
            return '';
        return isInUseMode
            ? translate('promptForward', { stick: translate(hasStick ? 'useStick' : 'usePinch') })
            : translate('promptMode', { mode: translate('use') });
    }
    #buttonsOf(hand) {
        if (hand.layout && hand.layout.buttons[2] >= 0)
            return controls.TRIGGER & ~hand.resolve(this.hands.modeMask);
        return this.hasModes ? 0 : controls.PRIMARY;
    }
}

const USE_MODE = 'use';
const USUAL_KEY = 'KeyE';
/** In VR the prompt lies over what is carried, which is nearer than it, so it does not stay to strain the eyes. */
const CARRYING_SECONDS = 3;
function titleOf({ settings: { label }, canBeCarried }, isCarried) {
    return (canBeCarried ? translate(isCarried ? 'putDown' : 'pickUp', { label }).trim() : label) || translate('use');
}
/** For a boat with no helm, which reads no hands of its own. */
function listenToDevices(scope) {
    const router = new controls.InputRouter();
    const hands$1 = router.add(scope, new hands.Hands(scope));
    hands$1.allowsPinch = true;
    controls.hearRegisteredSources(scope, () => true, (own, source) => router.add(own, source));
    scope.everyFrame(common.PHASE.input, (seconds) => router.poll(seconds));
    return { hands: hands$1, router };
}
/** The keys, the buttons and the prompt with which a visitor uses what has their focus, in any mode. */
class UseControls {
    scope;
    buttons;
    #prompt;
    #guide;
    #boat = null;
    /** What the prompt was last worded for. */
    #worded = [];
    #isStale = true;
    constructor(scope, devices, user) {
        this.scope = scope;
        const { hands, router } = devices ?? listenToDevices(scope);
        const use = () => user.use();
        this.buttons = new UseButtons(hands, !!this.#options, () => !controls.areButtonsTaken(scope.scene) && user.use(true));
        router.add(scope, this.buttons);
        this.#prompt = new usable.Prompt(scope, use);
        this.#guide = scope.use(controls.Guide);
        scope.use(controls.Keyboard).join(scope, {
            rank: controls.RANK.use,
            scope: () => this.#options?.keyScope ?? this.#boatKeys?.scope ?? 'auto',
            wants: (code) => !!user.focus && this.#keys.includes(code),
            press: use,
        });
        controls.withStrings(scope, () => (this.#isStale = true));
        scope.listen(scope.el, 'componentchanged', () => (this.#isStale = true));
    }
    get #options() {
        return common.componentOn(this.scope.el, 'one-handed-navigator')?.options;
    }
    get #boatKeys() {
        return common.componentOn(this.#boat, 'keyboard-boat')?.data;
    }
    /** The usual key gives way to any job but the horn that the author has given it. A key of their own choice does not. */
    get #keys() {
        const options = this.#options;
        const boat = this.#boatKeys;
        const own = options?.useKeys ?? boat?.useKeys ?? [USUAL_KEY];
        const jobs = boat ? [boat.forwardKeys, boat.backwardKeys, boat.leftKeys, boat.rightKeys, boat.mapKeys] : [];
        const isFree = own.includes(USUAL_KEY) && ![options?.modeKeys, ...jobs].flat().includes(USUAL_KEY);
        const given = [...own, ...(boat?.useKeys ?? [])].filter((code) => isFree || code !== USUAL_KEY);
        return registry.wishes.keysFor('use', given);
    }
    /** `boat` is the one that the visitor steers. */
    update(focus, isCarried, isInMode, boat) {
        const { scene } = this.scope;
        const { prefersKeys } = this.#guide;
        const hasBoard = !!controls.BOARDS.on(this.scope.el);
        this.#note(0, focus?.settings);
        this.#note(1, isCarried);
        this.#note(2, isInMode);
        this.#note(3, (this.#boat = boat));
        this.#note(4, prefersKeys);
        this.#note(5, scene.xrSession);
        this.#note(6, this.buttons.hands.active.layout);
        this.#note(7, this.#options);
        this.#note(8, hasBoard);
        if (!this.#isStale)
            return;
        this.#isStale = false;
        if (!focus)
            return this.#prompt.hide();
        const isInVR = controls.isPageHidden(scene);
        const key = prefersKeys && !isInVR ? keyNames.keyName(this.#keys[0]) : '';
        const hasUseMode = !!this.#options?.modes.includes(USE_MODE);
        const how = this.buttons.describe(scene, key, isInMode, hasUseMode) || (prefersKeys || isInVR ? '' : translate('promptTap'));
        const seconds = isCarried && isInVR ? CARRYING_SECONDS : Infinity;
        this.#prompt.show(titleOf(focus, isCarried), focus.settings.description, hasBoard ? '' : how, seconds);
    }
    #note(slot, value) {
        this.#isStale ||= this.#worded[slot] !== value;
        this.#worded[slot] = value;
    }
}

/** The state that `surface-rider`, solids and super-hands know a held thing by. */
const HELD = 'grabbed';
/** The visitor, as a rig or a boat, among usable objects: what has their focus, and what they carry. */
class ActiveUser {
    scope;
    devices;
    range;
    #reach;
    #head = new common.pageThree.Matrix4().makeTranslation(0, HELM_EYES, 0);
    #tracker;
    #navigator;
    #controls;
    #highlight;
    #click;
    #overlay;
    #focus = null;
    /** What the visitor has moved the focus to, in the `use` mode. */
    #chosen = null;
    #carry = null;
    /** The mode to go back to when nothing is left in range: the helm, or the last in which the stick was pushed. */
    #modeBefore = null;
    #isEnded = false;
    constructor(scope, devices) {
        this.scope = scope;
        this.devices = devices;
        const { el } = scope;
        this.#navigator = common.componentOn(el, 'one-handed-navigator');
        this.#tracker = this.#navigator && new headTracker.HeadTracker(scope, el.object3D, this.#head);
        this.#reach = new Reach(scope.use(solids.Solids).world);
        this.range = new Range(scope, this.#reach);
        this.#highlight = new Highlight(scope);
        this.#click = new OneClick(scope);
        this.#overlay = scope.use(controls.Overlay).root;
        this.#controls = new UseControls(scope, devices, this);
        controls.USERS.take(scope, this);
        scope.onClose(() => {
            this.#isEnded = true;
            this.#putDown();
            this.#leaveMode();
            this.#setFocus(null);
        });
    }
    get focus() {
        return this.#focus?.el ?? null;
    }
    get carried() {
        return this.#carry?.usable ?? null;
    }
    get #view() {
        return common.currentMatrix(this.scope.scene.camera);
    }
    /** False in a menu, while the rig is paused, and while its camera is not the one in use. */
    get #isAble() {
        const { el, scene } = this.scope;
        const visitor = registry.VISITORS.on(el);
        return el.isPlaying && (!visitor || (visitor.isLive && !visitor.isInMenu)) && !isMenuOpen(scene, this.#overlay);
    }
    use(isByButton = false) {
        const usable = this.#focus;
        const by = this.scope.el;
        if (!usable || !this.#isAble)
            return false;
        if (usable.canBeCarried) {
            const wasCarried = usable === this.carried;
            this.#putDown();
            if (!wasCarried) {
                this.#carry = new Carry(usable, this.#reach);
                usable.el.addState(HELD);
            }
        }
        usable.el.emit('usable-use', { by });
        this.#click.send(usable, by, isByButton);
        return true;
    }
    /** Uses something in range, whether or not it has the focus. */
    useChosen(usable, isByButton = false) {
        this.#setFocus(usable);
        this.use(isByButton);
    }
    /** What using it would do, in words. */
    titleOf(usable) {
        return titleOf(usable, usable === this.carried);
    }
    /** Moves the focus to the right (1) or to the left (-1). */
    moveFocus(way) {
        this.#setFocus((this.#chosen = this.range.findBeside(this.#view, this.#focus, way)));
    }
    focusOn(machine) {
        const others = this.range.inRange.filter((usable) => usable !== this.carried);
        const own = others.find(({ el }) => el.contains(machine) || machine.contains(el));
        this.#chosen = own ?? others.sort((one, other) => one.distance - other.distance)[0] ?? null;
    }
    /** For an object that is no longer usable. */
    forget(usable) {
        usable.isInRange = false;
        if (usable === this.carried)
            this.#putDown();
        if (usable === this.#focus)
            this.#setFocus(null);
    }
    update() {
        const { range } = this;
        const isInMode = this.#navigator?.mode === USE_MODE;
        this.#followVisitor(isInMode);
        const held = this.carried;
        if (held && !(held.canBeCarried && held.isPresent && held.el.is(HELD)))
            this.#putDown();
        this.#carry?.follow();
        range.update(this.#focus, this.carried);
        if (!isInMode || !this.#chosen?.isInRange)
            this.#chosen = null;
        if (!range.inRange.length)
            this.#leaveMode();
        const view = this.#view;
        // A visitor who has guidance cannot tell what is in view.
        const isAnyWay = isInMode || !!controls.BEACONS.on(this.scope.el);
        const next = this.#chosen ?? this.carried ?? range.findNearest(view, this.#focus, isAnyWay);
        this.#setFocus(next && this.#isAble ? next : null);
        // A listener may have removed the last usable object by now.
        if (this.#isEnded)
            return;
        const isCarried = this.#focus === this.carried;
        this.#highlight.show(isCarried ? null : this.#focus, view);
        this.#controls.update(this.#focus, isCarried, isInMode, this.#reach.boat);
        if (this.#controls.buttons.isHeld)
            this.#click.hold();
    }
    #followVisitor(isInMode) {
        const { el } = this.scope;
        const reach = this.#reach;
        const navigator = this.#navigator;
        const visitor = registry.VISITORS.on(el);
        if (!navigator || !visitor) {
            reach.boat = el;
        }
        else if (isInMode || visitor.isInMenu) {
            // Someone who has come from the helm keeps the boat's reach, or the mode would be gone as they entered it.
            if (reach.boat !== visitor.boat)
                reach.boat = null;
        }
        else {
            const { forward, right } = navigator.controls.router.reader.stick;
            reach.boat = visitor.isSteering ? visitor.boat : null;
            // A list is no way to get about.
            if (reach.boat || ((forward || right) && navigator.mode !== 'places'))
                this.#modeBefore = navigator.mode;
        }
        this.#tracker?.read();
        reach.follow(el, this.#head);
    }
    /** Left to itself, the cycle would start again from its first mode. */
    #leaveMode() {
        const navigator = this.#navigator;
        const mode = this.#modeBefore;
        if (navigator?.mode === USE_MODE && mode && navigator.isAvailable(mode))
            navigator.setMode(mode);
    }
    #setFocus(next) {
        const last = this.#focus;
        if (next === last)
            return;
        this.#focus = null;
        last?.component.emit('usable-blur');
        if (!next?.isInRange || this.#isEnded)
            return;
        this.#focus = next;
        next.component.emit('usable-focus');
    }
    #putDown() {
        const carry = this.#carry;
        const el = carry?.usable.el;
        this.#carry = null;
        if (!el?.is(HELD))
            return;
        carry?.putDown(common.WATERS.all(this.scope.scene));
        el.removeState(HELD);
    }
}

const CONTROLS = ['keyboard-boat', 'joystick-boat', 'boat-helm'];
/** Runs while a scene has a usable object, and keeps a user for whoever the visitor now is. */
class Using {
    scope;
    user;
    #boat;
    #changesSeen = -1;
    constructor(scope) {
        this.scope = scope;
        scope.everyFrame(common.PHASE.feedback, () => {
            const by = this.#findVisitor();
            const devices = common.componentOn(by, 'one-handed-navigator')?.controls ?? common.componentOn(by, 'boat-helm')?.direct;
            if (by !== this.user?.scope.el || devices !== this.user?.devices) {
                this.#end();
                if (by && usable.USABLES.all(scope.scene).length)
                    this.user = new ActiveUser(new common.Scope(by), devices);
            }
            this.user?.update();
        });
        scope.onClose(() => this.#end());
    }
    #end() {
        const { user } = this;
        this.user = undefined;
        user?.scope.close();
    }
    /** The rig whose camera is in use, or last was. With no navigator, the boat that has the camera or else controls. */
    #findVisitor() {
        const { scene, changes } = this.scope;
        const visitors = registry.VISITORS.all(scene);
        for (const visitor of visitors)
            if (visitor.isLive)
                return visitor.el;
        if (visitors.length)
            return registry.VISITORS.on(this.user?.scope.el)?.el;
        if (changes.count !== this.#changesSeen) {
            this.#changesSeen = changes.count;
            const boats = solids.BOATS.all(scene).map(({ el }) => el);
            const steered = boats.filter((el) => CONTROLS.some((name) => common.componentOn(el, name)));
            this.#boat = (steered.length ? steered : boats).find((el) => common.componentOn(el, 'boat-camera')) ?? steered[0];
        }
        return this.#boat;
    }
}

const attributes = {
    /** What the prompt says, such as "Ring the bell". With `carry` it is the thing's name, after "Pick up" or "Put down". */
    label: common.text(),
    /** A second line for the prompt. */
    description: common.text(),
    /** How near its nearest point must be to the visitor, or to the hull of the boat that they steer. It never reaches through a solid. */
    range: common.number(2, 'm'),
    /** One use picks it up, and the next puts it down. It needs `surface-rider`. */
    carry: common.flag(false),
};
/** Lets a visitor use an entity with any device and no aiming, on foot or from a helm. */
class UsableObject extends common.Component {
    static attributes = attributes;
    #usable;
    #using;
    /** Whether the visitor is carrying it. */
    get isCarried() {
        return !!this.scope && this.#using.user?.carried === this.#usable;
    }
    /** @internal */
    start(scope) {
        const using = (this.#using = scope.use(Using));
        const usable$1 = (this.#usable = new usable.Usable(this.el, this.data, this));
        usable.USABLES.take(scope, usable$1);
        scope.onClose(() => using.user?.forget(usable$1));
    }
    /** @internal */
    configure() {
        this.#usable.settings = { ...this.data };
        this.#usable.radius = 0;
    }
}

const userOn = (el) => controls.USERS.on(el);
const useMode = {
    get label() {
        return translate('use');
    },
    icon: usable.USE_ICON,
    guide: (stick, isAtKeys) => translateOrOmit(isAtKeys ? 'guideUseKeys' : 'guideUse', { stick }),
    isInUse: (scene) => !!usable.USABLES.all(scene).length,
    available: ({ el }) => !!userOn(el)?.range.inRange.length,
    tick({ el }, { forward, right, flickForward, flickRight }) {
        // A push is never exactly straight, and one that is meant to choose must not use.
        if (Math.abs(right) > Math.abs(forward)) {
            if (flickRight)
                userOn(el)?.moveFocus(flickRight);
        }
        else if (flickForward > 0)
            userOn(el)?.use();
    },
};

common.loadPart(() => {
    registry$1.registerMode(USE_MODE, useMode);
    common.defineComponent('usable-object', UsableObject);
});

exports.version = common.version;
exports.announce = controls.announce;
exports.defineStrings = controls.defineStrings;
exports.registerInputSource = controls.registerInputSource;
exports.setStrings = controls.setStrings;
