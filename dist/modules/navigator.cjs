/*! aframe-singlehanded 0.1.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const common = require('./shared/common.cjs');
const controls = require('./shared/controls.cjs');
const solidSurface = require('./shared/solid-surface.cjs');
const groundFinder = require('./shared/ground-finder.cjs');
const drawnOffset = require('./shared/drawn-offset.cjs');

/**
 * With no reading from a motion sensor, look-controls takes a phone to be lying flat, and sideways it then points the
 * view at the ground. This keeps its tracking off until there is a reading.
 */
function awaitMotionSensor(scope) {
    const camera = scope.el.querySelector('a-camera, [camera]');
    const look = camera?.components?.['look-controls'];
    if (!look?.magicWindowControls || !look.data.magicWindowTrackingEnabled)
        return;
    const track = (isOn) => look.el.setAttribute('look-controls', 'magicWindowTrackingEnabled', isOn);
    const waiting = new common.Scope(scope.el);
    track(false);
    waiting.onClose(() => track(true));
    waiting.listen(window, 'deviceorientation', ({ beta }) => beta !== null && waiting.close());
    scope.onClose(() => waiting.close());
}

/** The boats whose helm a visitor has taken, and where each lay before they first did. */
class BorrowedBoats {
    #berths = new Map();
    borrow(boat) {
        for (const other of this.#berths.keys())
            if (!other.isConnected)
                this.#berths.delete(other);
        const { position, rotation } = boat.object3D;
        if (!this.#berths.has(boat))
            this.#berths.set(boat, { position: position.clone(), yaw: rotation.y });
    }
    /** Puts each back, at rest, except the one that the visitor is aboard. */
    giveBack(aboard) {
        for (const [boat, { position, yaw }] of this.#berths) {
            if (boat === aboard)
                continue;
            boat.object3D.position.setX(position.x).setZ(position.z);
            boat.object3D.rotation.y = yaw;
            solidSurface.BOATS.on(boat)?.stop();
            this.#berths.delete(boat);
        }
    }
}

const registeredModes = new Map();
/** A mode's name as it is registered, however it was typed. */
function modeKey(name) {
    return String(name).trim().toLowerCase();
}
/** Returns what takes the mode away again. */
function registerMode(name, mode) {
    const key = modeKey(name);
    if (typeof name !== 'string' || !/^[^,;]+$/.test(key) || typeof mode?.label !== 'string') {
        common.warn(`registerNavigationMode("${name}") was ignored. Give it a name with no commas, and an object with a label.`);
    }
    else if (registeredModes.has(key)) {
        common.warn(`registerNavigationMode("${name}") was ignored, because that name is taken. Choose another.`);
    }
    else {
        registeredModes.set(key, mode);
        return () => void (registeredModes.get(key) === mode && registeredModes.delete(key));
    }
    return () => undefined;
}

const navigatorAttributes = {
    /** The cycle, starting with the first. A mode that is unavailable is skipped. */
    modes: common.list(['locomotion', 'rotation', 'teleportation', 'helm'], 'mode names', (name) => name.toLowerCase()),
    /** `auto` follows whichever hand was last used. A hand that is not there is not waited for. */
    hand: common.choice('auto', 'left', 'right'),
    /** The buttons that change the mode. `primary` is A or X; where there is none, the stick's or touchpad's click, then the trigger. */
    modeButton: common.choices(controls.BUTTONS, 'primary'),
    /** The keys that change the mode. They are ignored while a button has focus. */
    modeKeys: common.keys('Space', 'Enter'),
    /** Where keys are heard. With `auto`, anywhere in a full-page scene, and in an embedded one only while it is hovered or focused. */
    keyScope: controls.keyScope(),
    /** When to show the touch stick and the mode button. `auto` means on touch devices. */
    touch: controls.whenShown(),
    /** Walking speed at full deflection, diagonals too. */
    movementSpeed: common.number(3, 'm/s'),
    /** What forward means when walking. */
    moveRelativeTo: common.choice('head', 'hand', 'rig'),
    /** Share of the stick's travel that does nothing. It is radial, and the rest is rescaled. */
    deadZone: common.number(0.15, '', 0, 0.9),
    /** The size of one snap turn. */
    snapRotationAngle: common.number(45, 'degrees', 0, 180),
    /** Whether turns come in snaps or smoothly. */
    turnStyle: common.choice('snap', 'smooth'),
    /** The rate of a smooth turn at full deflection. */
    smoothTurnSpeed: common.number(90, 'degrees/s'),
    /** The arc's farthest reach on level ground. */
    teleportRange: common.number(10, 'm'),
    /** Shows the mode's name and icon when it changes, and the first-time hint. */
    showLabel: common.flag(true),
    /** The loudness of the mode's beep. */
    volume: common.share(0.5),
    /** The strength of the mode's pulse. */
    haptics: common.share(0.5),
    /** An endless level floor at the rig's starting height. With `auto` it lasts until a walkable solid is found at the starting point. */
    floor: common.choice('auto', 'always', 'never'),
    /** The body's radius. Gaps up to 1.4 times this, and holes up to twice, are stepped across. */
    radius: common.number(0.25, 'm'),
    /** The highest step that can be walked up. */
    stepHeight: common.number(0.35, 'm'),
    /** The deepest drop that can be walked off, and climbed back up afterwards. */
    maxDrop: common.number(1, 'm'),
    /** The steepest ground that can be stood on. A nav mesh has no limit. */
    maxSlope: common.number(45, 'degrees', 0, 89),
    /** Keeps the rig upright on a rocking deck. Always true under `prefers-reduced-motion`, unless the visitor chooses otherwise. */
    horizonLock: common.flag(true),
    /** False holds the head at the deck's mean height. Always false under `prefers-reduced-motion`, unless the visitor chooses otherwise. */
    followHeave: common.flag(true),
    /** Raises the view in VR, for a seated visitor. */
    seatedHeight: common.number(0, 'm', 0, 2),
    /** How far the edge of the view darkens in VR while sliding, turning smoothly or sailing. */
    vignette: common.share(0.5),
    /** Fades the view around a teleport in VR. */
    fade: common.flag(true),
    /** With bare hands or gaze, pinch-and-drag is the stick, and two quick pinches are the mode button. */
    pinch: common.flag(true),
};

/** What a visitor can choose. These names are the stored format, so they cannot change without a new version. */
const choosable = {
    /** The hand that they use. */
    hand: navigatorAttributes.hand,
    /** The button that changes the mode. */
    modeButton: navigatorAttributes.modeButton,
    /** The modes that they have switched off. */
    modesOff: common.list([], 'mode names', (name) => name),
    /** Their walking speed, in m/s. */
    movementSpeed: navigatorAttributes.movementSpeed,
    /** The size of a snap turn, in degrees. */
    snapRotationAngle: navigatorAttributes.snapRotationAngle,
    /** Whether they turn in snaps or smoothly. */
    turnStyle: navigatorAttributes.turnStyle,
    /** The share of the stick's travel that does nothing. */
    deadZone: navigatorAttributes.deadZone,
    /** How far the edge of the view darkens, from 0 to 1. */
    vignette: navigatorAttributes.vignette,
    /** Whether the view stays upright on a rocking deck. */
    horizonLock: navigatorAttributes.horizonLock,
    /** Whether the view rises and falls with a deck. */
    followHeave: navigatorAttributes.followHeave,
    /** Whether the throttle stays put at any helm that they take. */
    throttleStyle: common.choice('hold', 'latch'),
    /** How far the view is raised in VR, in metres. */
    seatedHeight: navigatorAttributes.seatedHeight,
    /** The loudness of the beep, from 0 to 1. Below 0.5 it turns horns down too. */
    volume: navigatorAttributes.volume,
    /** The strength of the pulse, from 0 to 1. */
    haptics: navigatorAttributes.haptics,
};
/** Reads each choice back from storage as its attribute would from markup. */
const choiceReaders = Object.fromEntries(Object.entries(choosable).map(([name, attribute]) => [
    name,
    (saved) => (attribute.read(saved) === undefined ? undefined : common.valueOf(attribute, saved)),
]));
/** Whether a mode takes the visitor anywhere by itself, as a helm and a menu do not. */
function getsAbout(name) {
    const mode = registeredModes.get(name);
    return !mode?.steers && !mode?.isMenu;
}
/** The markup, under the visitor's wish for less motion, under their own choices if the rig has a menu for them. */
function applyChoices(markup, prefersReducedMotion, menu) {
    const lessMotion = prefersReducedMotion && { horizonLock: true, followHeave: false };
    const options = { ...markup, ...lessMotion, ...menu?.choices };
    if (!menu)
        return options;
    const { modeName, choices } = menu;
    const chosen = markup.modes.filter((name) => name !== modeName && !choices.modesOff?.includes(name));
    // Choices made on another page of the site must not leave this one with nothing but the settings.
    return { ...options, modes: [...new Set([...(chosen.some(getsAbout) ? chosen : markup.modes), modeName])] };
}

const STICK_KEYS = {
    forward: ['KeyW', 'ArrowUp'],
    back: ['KeyS', 'ArrowDown'],
    left: ['KeyA', 'ArrowLeft'],
    right: ['KeyD', 'ArrowRight'],
};
const RESCUE_SECONDS = 2;
/** A navigator's devices, set up from its options and joined in one router. */
class Controls {
    scope;
    router = new controls.InputRouter();
    hands;
    /** False while the navigator's camera is not the one in use. */
    isLive = false;
    /** In a menu, both hands work and the dead zone is moderate, so that no choice made there can lock anyone out. */
    isInMenu = false;
    /** True in the frame in which a visitor asks for the menu with a hand or button that they have switched off. */
    needsRescue = false;
    /** Whether touch controls are shown on this device. */
    usesTouch = false;
    #options;
    #rescueHold = 0;
    #keys;
    #touch;
    constructor(scope, scripted) {
        this.scope = scope;
        const { router } = this;
        const { between } = router;
        const isListening = () => this.isLive;
        const keyOwner = { rank: controls.RANK.navigator, scope: () => this.#options.keyScope, isListening, between };
        this.hands = router.add(scope, new controls.Hands(scope));
        this.#keys = router.add(scope, new controls.KeySource(scope, keyOwner));
        this.#touch = router.add(scope, new controls.TouchSource(scope, controls.RANK.navigator, between));
        router.add(scope, scripted);
        controls.hearRegisteredSources(scope, isListening, (own, source) => router.add(own, source));
    }
    get hasTouchStick() {
        return this.#touch.hasStick;
    }
    get inputKind() {
        if (this.hands.active.layout?.sticks.length)
            return 'buttons';
        return controls.isInHeadset(this.scope.scene) ? 'pinch' : this.hasTouchStick ? 'touch' : 'keys';
    }
    configure(options) {
        this.#options = options;
        this.hands.modeMask = controls.maskOf(options.modeButton);
        this.hands.allowsPinch = options.pinch;
        this.#keys.bindings = { ...STICK_KEYS, mode: options.modeKeys, horn: [] };
        this.usesTouch = controls.isShown(options.touch);
        this.#touch.look = { color: '#5ff2d0', size: 100, restOpacity: 0.4, zone: 'bottom', show: options.touch };
    }
    poll(seconds) {
        const { hands, router, isLive } = this;
        const { hand, deadZone } = this.#options;
        this.#touch.wantsTouch = isLive && this.usesTouch;
        hands.isHeard = isLive;
        hands.only = this.isInMenu ? 'auto' : hand;
        hands.deadZone = router.reader.deadZone = this.isInMenu ? common.clamp(deadZone, 0.3, 0.4) : deadZone;
        router.poll(seconds);
        if (!isLive)
            return;
        // On a wand the primary button is the touchpad's click, and people walk with it pressed.
        const { active, ignored } = hands;
        const isAsking = ignored || (hands.spareButtons & controls.PRIMARY && Math.abs(active.forward) + Math.abs(active.right) < 0.5);
        this.#rescueHold = isAsking ? this.#rescueHold + seconds : 0;
        this.needsRescue = this.#rescueHold > RESCUE_SECONDS || !!ignored?.pinch.isDoubled;
    }
    /** How to change the mode on the device in use, in its own words. Empty if there is no way. */
    describeModeButton() {
        const hand = this.hands.active;
        const { scene } = this.scope;
        const [key] = this.#options.modeKeys;
        if (hand.layout) {
            const mask = hand.resolve(this.hands.modeMask);
            const name = hand.layout.names.find((_, bit) => mask & (1 << bit));
            const isTwice = !hand.layout.sticks.length && mask === controls.PRIMARY;
            if (!name || (isTwice && !this.#options.pinch))
                return '';
            return controls.translate$3(isTwice ? 'hintPressTwice' : 'hintPress', { button: controls.translate$3(name) });
        }
        if (controls.isInHeadset(scene))
            return this.#options.pinch ? controls.translate$3('hintPinch') : '';
        // With no DOM overlay, a phone in AR shows none of the page.
        if (scene.xrSession && !scene.xrSession.domOverlayState)
            return '';
        if (this.usesTouch)
            return this.hasTouchStick ? controls.translate$3('hintTap') : '';
        return key ? controls.translate$3('hintPress', { button: controls.keyName(key) }) : '';
    }
}

/** Keeps the current mode, and calls the modes' hooks so that a faulty one cannot stop the scene. */
class ModeCycle {
    navigator;
    stick;
    listener;
    names = [];
    current = null;
    /** The current mode itself. It is kept, so that one that is unregistered still gets its `exit`. */
    mode;
    seconds = 0;
    constructor(
    /** What the hooks are given. */
    navigator, stick, listener) {
        this.navigator = navigator;
        this.stick = stick;
        this.listener = listener;
    }
    isAvailable(name) {
        const mode = this.names.includes(name) ? registeredModes.get(name) : undefined;
        return !!mode && (!mode.available || !!this.#call(name, mode, 'available'));
    }
    /** The first available mode that steers, or that is a menu. */
    find(trait) {
        for (const name of this.names)
            if (registeredModes.get(name)?.[trait] && this.isAvailable(name))
                return name;
        return undefined;
    }
    /** The first available mode after `name`, or from the start. */
    after(name) {
        const { names } = this;
        const first = name === null ? 0 : names.indexOf(name) + 1;
        for (let step = 0; step < names.length; step++) {
            const next = names[(first + step) % names.length];
            if (this.isAvailable(next))
                return next;
        }
        return null;
    }
    switchTo(name) {
        const { current: previous, mode: left } = this;
        if (name === previous)
            return;
        this.current = name;
        this.mode = registeredModes.get(name ?? '');
        if (previous)
            this.#call(previous, left, 'exit');
        if (name && name === this.current)
            this.#call(name, this.mode, 'enter');
        // A hook may itself have changed the mode, and that change has been reported.
        if (name === this.current)
            this.listener.changed(name, previous);
    }
    /** Hands over to the first available mode if the current one is not. */
    check() {
        if (!this.current || !this.isAvailable(this.current))
            this.switchTo(this.after(null));
    }
    tick() {
        if (this.current)
            this.#call(this.current, (this.mode = registeredModes.get(this.current)), 'tick');
    }
    #call(name, mode, hook) {
        try {
            return mode?.[hook]?.(this.navigator, this.stick, this.seconds);
        }
        catch (error) {
            return this.listener.failed(name, hook, error);
        }
    }
}

const VALID = '#5ff2d0';
const INVALID = '#ff6b5e';
/** A marker grows by this share of its distance, to stay readable. */
const GROWTH = 0.1;
const FACING = new common.pageThree.Vector3(0, 0, 1);
// The tube is bent on the GPU, so aiming uploads no geometry. `arc` holds length, droop, thickness and dashes.
const vertexShader = `#include <common>
#include <logdepthbuf_pars_vertex>
uniform vec3 direction,aside;uniform vec4 arc;varying float along;
void main(){float share=position.y+.5,t=share*arc.x;along=t/arc.z;
vec3 ahead=normalize(direction-vec3(0.,2.*arc.y*t,0.)),side=normalize(cross(direction,vec3(1e-5,1.,0.)));
vec3 p=direction*t-vec3(0.,arc.y*t*t,0.)+aside*(1.-share)+(side*position.x+cross(side,ahead)*position.z)*(arc.z*.005+t*.002);
gl_Position=projectionMatrix*modelViewMatrix*vec4(p,1.);
#include <logdepthbuf_vertex>
}`;
const fragmentShader = `#include <logdepthbuf_pars_fragment>
uniform vec3 color;uniform vec4 arc;varying float along;
void main(){if(arc.w*fract(along*2.5)>.55)discard;
#include <logdepthbuf_fragment>
gl_FragColor=vec4(color,1.);
#include <colorspace_fragment>
}`;
/** Draws the teleport arc: a solid line to a ring where the visitor can land, and a dashed one to a cross where not. */
class ArcView {
    arc;
    /** Shifts the near end, so that an arc thrown from the head is not seen edge on. */
    aside = new common.pageThree.Vector3();
    #shape = new common.pageThree.Vector4();
    #colors = [new common.pageThree.Color(INVALID), new common.pageThree.Color(VALID)];
    #color = new common.pageThree.Color();
    #tube;
    #ring;
    #cross;
    constructor(scope, arc) {
        this.arc = arc;
        const values = { direction: arc.direction, aside: this.aside, arc: this.#shape, color: this.#color };
        const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
        const material = drawnOffset.runsGlsl(scope.scene)
            ? drawnOffset.shaderMaterial({ uniforms, vertexShader, fragmentShader, side: common.pageThree.DoubleSide })
            : controls.arcNodeMaterial(values, { side: common.pageThree.DoubleSide });
        this.#tube = scope.decoration(new common.pageThree.Mesh(new common.pageThree.CylinderGeometry(1, 1, 1, 5, 40, true), material));
        this.#tube.frustumCulled = false;
        this.#ring = controls.iconPanel(scope, controls.ICONS.ring + controls.ICONS.dot, VALID, 0.7, false);
        this.#cross = controls.iconPanel(scope, controls.ICONS.cross, INVALID, 0.35, true);
        this.#tube.name = 'teleport-arc';
        this.#ring.name = 'teleport-valid';
        this.#cross.name = 'teleport-invalid';
        scope.scene.object3D.add(this.#tube, this.#ring, this.#cross);
        this.hide();
    }
    show(unit) {
        const { arc } = this;
        const shape = this.#shape;
        shape.x = arc.length;
        shape.y = arc.droop;
        shape.z = unit;
        shape.w = arc.isValid ? 0 : 1;
        this.#color.copy(this.#colors[+arc.isValid]);
        this.#tube.position.copy(arc.origin);
        this.#tube.visible = arc.length > 0;
        this.#ring.visible = arc.isValid;
        // It is drawn over everything, so behind a hull it would seem to lie on the deck.
        this.#cross.visible = arc.hasLanded && !arc.isValid && !arc.isOutOfSight;
        const marker = arc.isValid ? this.#ring : this.#cross;
        marker.position
            .copy(arc.normal)
            .multiplyScalar(0.02 * unit)
            .add(arc.end);
        marker.scale.setScalar(unit + arc.length * GROWTH);
        // The ring lies on the ground. The cross faces the visitor, since what it is on may be seen edge on, or be a wave.
        if (arc.isValid)
            marker.quaternion.setFromUnitVectors(FACING, arc.normal);
        else
            marker.rotation.set(0, common.yawToward(arc.direction.x, arc.direction.z), 0);
    }
    hide() {
        this.#tube.visible = this.#ring.visible = this.#cross.visible = false;
    }
}

/** A throw that meets a riser or the side of a plank lands this many radii short of it. */
const SHORT_OF_FACE = 0.02;
/** Each facet of a round bar is crossed at a different point. */
const MOST_CROSSINGS = 32;
/** A throw that passes within this many radii above a bar has met it. */
const GRAZE = 0.1;
const localBox = new common.pageThree.Box3();
const triangle = new common.pageThree.Triangle();
const plane = new common.pageThree.Plane();
const crossing = new common.pageThree.Vector3();
const nearest = new common.pageThree.Vector3();
const spot$2 = new common.pageThree.Vector3();
/** Where a throw can put a body. It asks the footing, so that whatever can be walked on can be landed on. */
class Landing {
    body;
    point = new common.pageThree.Vector3();
    normal = new common.pageThree.Vector3();
    /** Null for the endless floor. */
    ground = null;
    /** How far along the segment `findGapCrossed` found it, from 0 to 1. */
    share = 0;
    /** It ignores gaps below this height. */
    lowest = 0;
    #probe;
    #tried = 0;
    constructor(body) {
        this.body = body;
        this.#probe = new solidSurface.Probe(body.world);
    }
    /** Whether the body can stand at the footing's last hit, or at its foot if that is a low face. */
    findAtHit() {
        const { body } = this;
        const { footing } = body;
        const { isHitGround } = footing;
        spot$2.copy(footing.point);
        this.normal.copy(isHitGround ? footing.normal : common.UP);
        if (isHitGround)
            return this.#findAt(spot$2);
        if (footing.normal.y < -footing.flattest)
            return false;
        if (!this.#findAt(spot$2.addScaledVector(footing.normal, footing.radius * SHORT_OF_FACE)))
            return false;
        // Ground that is only above the hit is the storey over a wall, and the throw has not got there.
        nearest.copy(spot$2).y -= footing.stepHeight;
        return !footing.isStanceDirect || footing.cast(spot$2, nearest);
    }
    /** Whether a falling segment slips between planks or bars that the body could stand on. */
    findGapCrossed(from, to) {
        const probe = this.#probe;
        probe.region.makeEmpty().expandByPoint(from).expandByPoint(to);
        probe.region.expandByVector(spot$2.set(1, 0, 1).multiplyScalar(this.body.footing.widestHole / 2));
        probe.region.min.y = Math.max(probe.region.min.y, this.lowest);
        if (probe.region.isEmpty())
            return false;
        probe.select();
        this.normal.copy(common.UP);
        this.#tried = -1;
        for (let tries = MOST_CROSSINGS; tries--; this.#tried = this.share + 1e-3) {
            this.share = Infinity;
            for (let index = 0; index < probe.count; index++)
                this.#findCrossing(probe.parts[index], from, to);
            if (this.share > 1)
                break;
            if (!this.#findAt(spot$2.lerpVectors(from, to, this.share)))
                continue;
            const { isStanceDirect, radius } = this.body.footing;
            if (!isStanceDirect || spot$2.y - this.point.y < radius * GRAZE)
                return true;
        }
        return false;
    }
    #findAt(point) {
        const { footing } = this.body;
        if (!this.body.canStandAt(point) || point.y - footing.stance.y > footing.stepHeight)
            return false;
        this.point.copy(footing.stance);
        // The body will look for its ground from the stance, where a step reaches other things.
        const isMoved = Math.abs(this.point.y - point.y) > 1e-6;
        if (isMoved && !(this.body.canStandAt(this.point) && Math.abs(footing.stance.y - this.point.y) < groundFinder.LEVEL))
            return false;
        this.ground = footing.support;
        return true;
    }
    /** Lowers `share` to where the segment next passes level with one of a part's floors, and close beside it. */
    #findCrossing(part, from, to) {
        const { tree, matrix } = part;
        const { flattest, widestHole } = this.body.footing;
        if (!tree)
            return;
        solidSurface.transformBox(localBox.copy(this.#probe.region), part.inverse);
        for (let index = tree.collect(localBox); index--;) {
            triangle.a.fromArray(tree.triangles, common.collected[index]).applyMatrix4(matrix);
            triangle.b.fromArray(tree.triangles, common.collected[index] + 3).applyMatrix4(matrix);
            triangle.c.fromArray(tree.triangles, common.collected[index] + 6).applyMatrix4(matrix);
            if (Math.max(triangle.a.y, triangle.b.y, triangle.c.y) <= this.lowest)
                continue;
            if (Math.abs(triangle.getPlane(plane).normal.y) < flattest)
                continue;
            const above = plane.distanceToPoint(from);
            const share = above / (above - plane.distanceToPoint(to));
            if (!(share >= 0 && share > this.#tried && share <= 1 && share < this.share))
                continue;
            triangle.closestPointToPoint(crossing.lerpVectors(from, to, share), nearest);
            if (nearest.y > this.lowest && crossing.y > this.lowest && nearest.distanceTo(crossing) <= widestHole / 2)
                this.share = share;
        }
    }
}

const SEGMENTS = 24;
/** A straight ray may pass the range by this much, so that a look at a marker on its very edge still lands. */
const STRAIGHT_SLACK = 1.02;
const SHORT_OF_END = 0.95;
const from$3 = new common.pageThree.Vector3();
const to$3 = new common.pageThree.Vector3();
/** A thrown arc: origin + direction t, less droop t\u00b2 in height. Everything is in world space. */
class Arc {
    origin = new common.pageThree.Vector3();
    direction = new common.pageThree.Vector3();
    /** True for a ray that does not droop. It reaches whatever a throw could. */
    isStraight = false;
    droop = 0;
    /** The t at which the arc ends. */
    length = 0;
    /** The farthest that it should reach on level ground, at the best angle. */
    range = 10;
    /** Where it ends, whether that is on something, and whether a visitor could stand there. */
    end = new common.pageThree.Vector3();
    normal = new common.pageThree.Vector3();
    hasLanded = false;
    isValid = false;
    /** Whether a solid stands between the eye and an end that is not valid. */
    isOutOfSight = false;
    /** Null for the endless floor. */
    ground = null;
    #landing;
    /** Follows the arc from its origin. `eye` is where the body has its head. */
    trace(body, eye, water) {
        const { origin, direction } = this;
        const { footing } = body;
        const longest = this.#throw(Math.max(origin.y - body.foot.y, 0));
        footing.region.makeEmpty().expandByPoint(eye).expandByPoint(origin).expandByPoint(this.#pointAt(longest, this.end));
        const apex = this.droop && Math.max(direction.y, 0) / (2 * this.droop);
        footing.region.expandByPoint(this.#pointAt(apex, to$3));
        footing.select();
        this.isValid = this.hasLanded = this.isOutOfSight = false;
        // A hand that is poked through a wall cannot throw from the far side.
        this.length = footing.castAtBarriers(eye, origin) ? 0 : longest;
        if (!this.length)
            return;
        to$3.copy(origin);
        for (let segment = 1; segment <= SEGMENTS && !this.hasLanded; segment++) {
            from$3.copy(to$3);
            this.hasLanded = footing.cast(from$3, this.#pointAt((longest * segment) / SEGMENTS, to$3));
            if (!this.hasLanded)
                continue;
            this.length = (longest * (segment - 1 + footing.share)) / SEGMENTS;
            this.end.copy(footing.point);
            this.normal.copy(footing.normal);
            this.ground = footing.part;
        }
        this.#land(body);
        if (water)
            this.#endOn(water);
        if (this.isValid || !this.hasLanded)
            return;
        footing.selectAlong(eye, to$3.lerpVectors(eye, this.end, SHORT_OF_END));
        this.isOutOfSight = footing.cast(eye, to$3);
    }
    /** Moves the end to where the body would stand, if it can. */
    #land(body) {
        if (this.#landing?.body !== body)
            this.#landing = new Landing(body);
        const landing = this.#landing;
        const { stepHeight } = body.footing;
        if (this.hasLanded && landing.findAtHit())
            this.#endAt(landing);
        if (body.world.isEmpty)
            return;
        // Good ground has headroom, so a grate over it is within a step, or else is one that the visitor looks down through.
        landing.lowest = this.isValid ? this.end.y + stepHeight / 8 : -Infinity;
        const highest = this.isValid && this.end.y > body.foot.y - stepHeight ? this.end.y + stepHeight : Infinity;
        const { length } = this;
        to$3.copy(this.origin);
        for (let segment = 1; segment <= SEGMENTS / 2; segment++) {
            from$3.copy(to$3);
            this.#pointAt((length * segment) / (SEGMENTS / 2), to$3);
            if (to$3.y >= from$3.y || to$3.y > highest || !landing.findGapCrossed(from$3, to$3))
                continue;
            this.length = (length * (segment - 1 + landing.share)) / (SEGMENTS / 2);
            return this.#endAt(landing);
        }
    }
    #endAt({ point, normal, ground }) {
        this.end.copy(point);
        this.normal.copy(normal);
        this.ground = ground;
        this.isValid = this.hasLanded = true;
    }
    /** Sets the droop for a throw from this height above the feet, and returns the t at which to give up. */
    #throw(height) {
        const range = Math.max(this.range, 1e-3);
        const rise = this.direction.y;
        // A throw from this height reaches sqrt(k\u00b2 + 2k height), where k is speed\u00b2 / gravity.
        const k = Math.sqrt(height * height + range * range) - height;
        this.droop = this.isStraight ? 0 : 0.5 / k;
        // All that such throws can reach lies within k / (1 + rise) of the origin.
        if (this.isStraight)
            return Math.min((STRAIGHT_SLACK * k) / Math.max(1 + rise, 0), (height + range) / Math.max(-rise, 0));
        return (rise + Math.sqrt(rise * rise + 4 * this.droop * (height + range))) / (2 * this.droop);
    }
    #endOn(water) {
        // A deck may lie below the crests around it, and still be dry.
        const dry = this.hasLanded && this.ground?.deck ? 1 : 0;
        const length = this.length - dry;
        if (this.end.y > water.level + water.swell)
            return;
        let above = 0;
        for (let segment = 0; segment <= SEGMENTS; segment++) {
            const t = (length * segment) / SEGMENTS;
            this.#pointAt(t, to$3);
            const depth = to$3.y > water.level + 2 * water.swell ? water.level - to$3.y : water.heightAt(to$3.x, to$3.z) - to$3.y;
            if (depth > 0 && above > 0) {
                this.length = t - ((length / SEGMENTS) * depth) / (depth + above);
                this.#pointAt(this.length, this.end);
                this.normal.copy(common.UP);
                this.hasLanded = true;
                this.isValid = false;
                return;
            }
            above = -depth;
        }
    }
    #pointAt(t, target) {
        const { origin, direction } = this;
        target.x = origin.x + direction.x * t;
        target.y = origin.y + (direction.y - this.droop * t) * t;
        target.z = origin.z + direction.z * t;
        return target;
    }
}

/** An arc that follows the view is thrown this much above it, from this far below the eyes, and drawn from this far to the side. */
const LOFT = 20 * common.RADIANS_PER_DEGREE;
const BELOW_EYES = 0.35;
const ASIDE = 0.3;
const head = new common.pageThree.Matrix4();
const eye$2 = new common.pageThree.Vector3();
/** Aims a walker's teleport arc, shows it, and holds the landing point while the view fades. */
class Aim {
    scope;
    walker;
    arc = new Arc();
    /** For an arc that follows the view: its swing to the right in degrees, and the side that it is drawn from (1 is right). */
    swing = 0;
    side = 1;
    #view;
    #isAimed = false;
    #pending = null;
    #secondsToGo = 0;
    constructor(scope, walker) {
        this.scope = scope;
        this.walker = walker;
    }
    /** `ray` is the hand's pose in world space, or null to follow the view. A gaze already points at its target, so it goes straight. */
    point(ray, isGaze) {
        if (this.#pending)
            return;
        const { arc, walker } = this;
        const { unit } = walker.rig;
        const view = (this.#view ??= new ArcView(this.scope, arc));
        walker.getHead(head);
        view.aside.set(0, 0, 0);
        arc.isStraight = isGaze;
        if (ray) {
            arc.origin.setFromMatrixPosition(ray);
            arc.direction.setFromMatrixColumn(ray, 2).normalize().negate();
            if (isGaze)
                view.aside.set(-arc.direction.z * ASIDE * this.side, -BELOW_EYES, arc.direction.x * ASIDE * this.side);
            view.aside.multiplyScalar(unit);
        }
        else {
            const yaw = common.yawOf(head) - this.swing * common.RADIANS_PER_DEGREE;
            const pitch = Math.min(Math.asin(common.clamp(-head.elements[9] / unit, -1, 1)) + LOFT, Math.PI / 4);
            arc.origin.setFromMatrixPosition(head).y -= BELOW_EYES * unit;
            arc.origin.y = Math.max(arc.origin.y, walker.body.foot.y + BELOW_EYES * unit);
            arc.direction.set(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
            view.aside.set(Math.cos(yaw), 0, -Math.sin(yaw)).multiplyScalar(ASIDE * unit * this.side);
        }
        arc.trace(walker.body, walker.getEye(eye$2), common.waterOf(this.scope.scene));
        view.show(unit);
        this.#isAimed = true;
    }
    /** Keeps the target, on whatever deck it lies, until the view has faded out. */
    holdTarget() {
        this.#pending = new groundFinder.Anchor(this.arc.ground ?? this.walker.rig.parent);
        this.#pending.setPoint(this.arc.end);
        this.#secondsToGo = controls.FADE_OUT_SECONDS;
    }
    /** The held target, once, when its time has come. */
    takeDueTarget(seconds) {
        const pending = this.#pending;
        if (!pending || (this.#secondsToGo -= seconds) > 0)
            return null;
        const { ground } = this.arc;
        this.#pending = null;
        ground?.refresh();
        return ground?.isRemoved ? null : pending.getPoint(new common.pageThree.Vector3());
    }
    /** An arc lasts only as long as it is aimed in every frame. */
    endFrame() {
        if (!this.#isAimed)
            this.drop();
        this.#isAimed = false;
    }
    drop() {
        this.arc.isValid = false;
        this.#view?.hide();
    }
}

/** In radii: how far ahead the way is looked at, and the step and the farthest reach of the search to each side. */
const AHEAD = 2;
const SIDESTEP = 0.5;
const FARTHEST_ASIDE = 6;
const spot$1 = new common.pageThree.Vector3();
const aside = new common.pageThree.Vector3();
/** Sides are those of the way that the body was walking. */
function findObstruction(body, eye) {
    const { footing, foot, heading } = body;
    const { radius } = footing;
    if (body.blockedBy !== 'wall')
        return body.blockedBy;
    spot$1.copy(eye).addScaledVector(heading, AHEAD * radius);
    footing.selectAlong(eye, spot$1);
    if (footing.castAtBarriers(eye, spot$1))
        return 'wall';
    aside.set(-heading.z, 0, heading.x);
    const open = { left: true, right: true };
    for (let distance = SIDESTEP; distance <= FARTHEST_ASIDE; distance += SIDESTEP) {
        for (const side of ['left', 'right']) {
            spot$1.copy(foot).addScaledVector(aside, (side === 'left' ? -distance : distance) * radius);
            open[side] &&= body.canStandAt(spot$1);
            if (open[side] && body.canStandAt(spot$1.copy(footing.stance).addScaledVector(heading, AHEAD * radius)))
                return side;
        }
    }
    return 'low';
}

/** In radii: a gap that is stepped across, such as that between a dock and a boat; a hole in a grate; a dip that a foot spans. */
const WIDEST_GAP = 1.4;
const WIDEST_HOLE = 2;
const WIDEST_DIP = 0.8;
const THINNEST = 0.05;
/** Water is waded up to this share of the body's height, which keeps the eyes clear of ordinary waves. */
const WADING_SHARE = 0.4;
const from$2 = new common.pageThree.Vector3();
const to$2 = new common.pageThree.Vector3();
const way$1 = new common.pageThree.Vector3();
const anyGround = () => true;
const isHeld = (part) => part.owner.isHeld;
/** Answers "could a body stand here?", with no effect on the body. Lengths are in world metres. */
class Footing extends groundFinder.GroundFinder {
    radius = 0.25;
    /** The headroom that the body needs. */
    height = 1.7;
    /** The least upward share that the ground's normal may have, and the rise per metre of that slope. */
    flattest = 0.7;
    steepestRise = 1;
    /** The height of still water. */
    waterLevel = -Infinity;
    #beside = new groundFinder.Foothold();
    /** `unit` is the length of one of the visitor's metres in the world. */
    size(build, unit) {
        this.radius = Math.max(build.radius, THINNEST) * unit;
        this.widestGap = this.radius * WIDEST_GAP;
        this.widestHole = this.radius * WIDEST_HOLE;
        this.widestDip = this.radius * WIDEST_DIP;
        this.stepHeight = (build.stepHeight + 1e-4) * unit;
        this.maxDrop = (build.maxDrop + 1e-4) * unit;
        this.flattest = Math.cos(build.maxSlope * common.RADIANS_PER_DEGREE) - 1e-6;
        this.steepestRise = Math.min(Math.tan(build.maxSlope * common.RADIANS_PER_DEGREE), 3);
    }
    /** What a visitor carries is not in their way, and cannot be stood on. */
    select() {
        super.select();
        this.exclude(isHeld);
    }
    /** Selects whatever a body at this point could meet within a stride. */
    selectAround({ x, y, z }) {
        const { min, max } = this.region;
        const reach = this.radius + this.widestGap;
        min.x = x - reach;
        max.x = x + reach;
        min.z = z - reach;
        max.z = z + reach;
        min.y = y - this.maxDrop;
        max.y = y + this.stepHeight + this.height;
        this.run = 0;
        this.select();
    }
    /** The top of a one-sided ceiling is not drawn, so it is not ground. All of a nav mesh is, by its author's word. */
    get isHitGround() {
        const { part, normal } = this;
        if (!part)
            return true;
        if (!part.owner.isWalkable)
            return false;
        return part.owner.isNavMesh ? normal.y > 0 : normal.y >= this.flattest && !(this.isBackFace && part.isOneSided);
    }
    /** Finds ground, with headroom, for feet that are now at the height of `foot` to stand at its x and z. */
    findGround(foot) {
        if (!super.findGround(foot))
            return false;
        // A gap may lie over what is not walkable, but a strip of that, flush with the ground, is a barrier.
        const isBarred = !this.isStanceDirect && this.castDown(foot) && this.part?.owner.isWalkable === false;
        if (isBarred && this.point.y > this.stance.y - 2 * groundFinder.LEVEL)
            return false;
        // The ray that found the ground has already shown the way down to it to be clear.
        return this.#hasHeadroom(this.isStanceDirect && !this.engulfing ? foot.y + this.stepHeight : -Infinity);
    }
    /** Whether feet at a point would be too deep to wade. A deck may lie below the water, and still be dry. */
    isOutOfDepth(foot, ground) {
        return !ground?.deck && this.waterLevel - foot.y > this.height * WADING_SHARE;
    }
    /** Whether there is ground within a gap's width, in a level unit direction. */
    hasGroundToward(foot, direction) {
        return this.findAlong(foot, direction, this.widestGap, anyGround, this.#beside);
    }
    /** The same in any direction, as for feet that are just over an edge. */
    hasGroundBeside(foot) {
        for (let line = 0; line < 2 * groundFinder.LINES; line++)
            if (this.hasGroundToward(foot, groundFinder.alongLine(line, way$1)))
                return true;
        return false;
    }
    /** Whether the body fits over the stance, given a height up to which it is known to. */
    #hasHeadroom(clearUpTo) {
        const { stance } = this;
        from$2.copy(stance).y = Math.max(stance.y + this.radius / 100, clearUpTo);
        to$2.copy(stance).y += this.height;
        return from$2.y >= to$2.y || !this.castAtBarriers(from$2, to$2);
    }
    /** A nav mesh marks ground, and is not a ceiling to what lies under it. */
    castAtBarriers(start, end) {
        this.ignoresNavMeshes = true;
        const isHit = this.cast(start, end);
        this.ignoresNavMeshes = false;
        return isHit;
    }
}

const MOST_LEDGES = 64;
/** In radii: how far a level ledge's height may differ from the spot that was left, and how far an uneven one extends. */
const SAME_LEVEL = 0.2;
const NEARBY = 6;
const left = new common.pageThree.Vector3();
/**
 * The ledges that a body has come down from. A drop may be deeper than a step is high, so without
 * a way back up them every pit would be a trap. Fences, which were never stood on, still hold.
 */
class Ledges {
    footing;
    #all = [];
    #ahead = new groundFinder.Foothold();
    #lowest = 0;
    #isHitLedge = () => this.footing.point.y > this.#lowest && this.#has(this.footing.point, this.footing.part);
    constructor(footing) {
        this.footing = footing;
    }
    add(point, part) {
        if (this.#has(point, part, 0.5))
            return;
        const anchor = new groundFinder.Anchor(part);
        anchor.setPoint(point);
        this.#all = [...this.#all.filter(({ space }) => !space.isRemoved).slice(1 - MOST_LEDGES), anchor];
    }
    /** The step height with which to walk on in a level unit direction: more than usual just before one of the ledges. */
    stepHeightToward(foot, direction) {
        const { footing } = this;
        const { stepHeight, maxDrop, radius } = footing;
        const slack = radius * SAME_LEVEL;
        if (!this.#hasAnyAbove(foot))
            return stepHeight;
        this.#lowest = foot.y + stepHeight;
        footing.stepHeight = maxDrop + slack;
        const isAhead = footing.findAlong(foot, direction, radius + footing.widestGap, this.#isHitLedge, this.#ahead);
        footing.stepHeight = stepHeight;
        return isAhead ? this.#ahead.point.y - foot.y + slack : stepHeight;
    }
    #hasAnyAbove(foot) {
        const { stepHeight, maxDrop } = this.footing;
        for (let index = 0; index < this.#all.length; index++) {
            const rise = this.#all[index].getPoint(left).y - foot.y;
            if (rise > stepHeight / 2 && rise < maxDrop + stepHeight)
                return true;
        }
        return false;
    }
    #has(point, part, share = 1) {
        const { radius, stepHeight } = this.footing;
        for (let index = 0; index < this.#all.length; index++) {
            const ledge = this.#all[index];
            const apart = Math.abs(ledge.getPoint(left).y - point.y);
            if (ledge.space === part && apart < radius * SAME_LEVEL * share)
                return true;
            if (apart < stepHeight * share && common.length2d(left.x - point.x, left.z - point.z) < radius * NEARBY * share)
                return true;
        }
        return false;
    }
}

/** The legs and the head are this share of the radius, so that the body fits on a steep stair under a low ceiling. */
const NARROW_SHARE = 0.4;
/** What is in a body's way: narrow at the legs, wide at the trunk, and tapering to a point at the top of the head. */
class Walls extends controls.Slider {
    footing;
    constructor(footing) {
        super();
        this.footing = footing;
    }
    /** Outlines the selected walls near feet at a point, and returns whether the body is clear of them all. */
    outlineAround(foot) {
        const { footing } = this;
        const { radius, stepHeight, steepestRise } = footing;
        const { min, max } = this.slab;
        const narrow = radius * NARROW_SHARE;
        const knee = foot.y + Math.max(stepHeight, narrow * steepestRise * 1.01);
        const hip = knee + Math.max(stepHeight, radius * steepestRise);
        const brow = foot.y + footing.height - narrow;
        const shoulder = Math.min(Math.max(foot.y + footing.height - radius, hip + narrow), brow);
        this.clear();
        this.x = foot.x;
        this.z = foot.z;
        for (let index = 0; index < footing.count; index++) {
            const part = footing.parts[index];
            // Nothing is gained by getting close to what cannot be stepped on.
            min.y = part.owner.isWalkable ? hip : foot.y + radius * 0.1;
            max.y = shoulder;
            this.margin = radius;
            this.#traceWithinMargin(part);
            min.y = Math.min(knee, shoulder);
            max.y = brow;
            this.margin = narrow;
            this.#traceWithinMargin(part);
        }
        return this.measure();
    }
    #traceWithinMargin(part) {
        const { min, max } = this.slab;
        const reach = this.margin + this.footing.radius * NARROW_SHARE;
        min.x = this.x - reach;
        max.x = this.x + reach;
        min.z = this.z - reach;
        max.z = this.z + reach;
        if (min.y < max.y)
            this.trace(part, part === this.footing.engulfing, part.owner.isNavMesh);
    }
}

/** A taller visitor stoops to this, in their own metres, so that doors and stairwells let everyone through. */
const TALLEST = 1.8;
/** In radii. Stooping starts this far before it is needed. */
const STOOP_AHEAD = 3;
/** In radii. A stride must be shorter than the narrowest margin, or it could pass through a wall. */
const STRIDE = NARROW_SHARE * 0.7;
const MOST_STRIDES = 400;
/** A walker who meets an edge more squarely than this stops rather than slides. */
const WIDEST_SWERVE = 80 * common.RADIANS_PER_DEGREE;
const BISECTIONS = 7;
/** On a very steep nav mesh one stride rises by many steps' height. */
const MOST_RISES = 16;
const from$1 = new common.pageThree.Vector3();
const to$1 = new common.pageThree.Vector3();
const spot = new common.pageThree.Vector3();
/** An upright body that walks among solids. It is never pushed: what is already too close only stops it coming closer. */
class Body {
    world;
    foot = new common.pageThree.Vector3();
    /** Whether it has ground, and which part: null for the endless floor. */
    isGrounded = false;
    ground = null;
    /** The height gained on steps and lost at drops, as opposed to slopes, since someone last zeroed it. */
    stepped = 0;
    /** In world metres: its height when upright, and how far it has to stoop here. */
    height = 1.7;
    stoop = 0;
    /** Whether something passes through it that is too low to stoop under. */
    isCramped = false;
    /** What last cut a walk short. */
    blockedBy = 'wall';
    /** The level unit direction of the last walk. */
    heading = new common.pageThree.Vector3();
    footing;
    #walls;
    #ledges;
    #tallest = TALLEST;
    /** The move being tried. */
    #stride = new common.pageThree.Vector3();
    /** Where the last steps down began. Treads too narrow to stand on count as one drop. */
    #brink = { point: new common.pageThree.Vector3(Infinity), part: null };
    constructor(world) {
        this.world = world;
        this.footing = new Footing(world);
        this.#walls = new Walls(this.footing);
        this.#ledges = new Ledges(this.footing);
    }
    /** `unit` is the length of one of the visitor's metres in the world. */
    size(build, unit) {
        this.footing.size(build, unit);
        this.#tallest = TALLEST * unit;
    }
    /** Looks around: how much headroom there is, and whether a solid has closed over the body. */
    survey() {
        const { footing, foot } = this;
        footing.engulfing = null;
        footing.height = this.height;
        footing.selectAround(foot);
        const needed = (footing.height = Math.min(this.height, this.#tallest));
        this.stoop = 0;
        this.isCramped = false;
        if (!footing.count)
            return;
        if (needed < this.height)
            this.#measureStoop(needed);
        from$1.copy(foot).y += footing.stepHeight;
        to$1.copy(foot).y += needed;
        // Someone who stands up under a table can still leave.
        this.isCramped = footing.castAtBarriers(from$1, to$1);
        if (this.isCramped)
            footing.height = footing.point.y - foot.y - 1e-3;
        footing.engulfing = footing.findEngulfing(from$1);
    }
    /** Stands on the ground within a step above or a drop below, if there is any. Call `survey` first. */
    land() {
        if (!this.footing.findGround(this.foot))
            return false;
        this.#standOnStance();
        return true;
    }
    /** Lets the body climb back to a spot that it has just left, if that is no more than a drop above. */
    keepWayBack(point, part) {
        const drop = point.y - this.foot.y;
        // Waves may later lift one deck out of the other's reach.
        const isLedge = drop > this.footing.stepHeight || part?.deck !== this.ground?.deck;
        if (part && !part.owner.isNavMesh && isLedge && drop <= this.footing.maxDrop)
            this.#ledges.add(point, part);
    }
    /** Walks by a level offset as far as walls and ground allow. Returns whether it went the whole way. */
    walk(offset) {
        const { footing, foot } = this;
        if (this.world.isEmpty) {
            if (!footing.floor || !this.isGrounded)
                return false;
            const { normal } = footing.floor;
            foot.add(offset).y -= (normal.x * offset.x + normal.z * offset.z) / (normal.y || 1);
            return true;
        }
        const endX = foot.x + offset.x;
        const endZ = foot.z + offset.z;
        const length = common.length2d(offset.x, offset.z);
        const strides = Math.ceil(length / (footing.radius * STRIDE));
        const { stepHeight } = footing;
        if (length)
            this.heading.copy(offset).divideScalar(length);
        for (let left = Math.min(strides, MOST_STRIDES), isFree = true; isFree && left--;) {
            footing.selectAround(foot);
            footing.stepHeight = this.#ledges.stepHeightToward(foot, this.heading);
            isFree = this.#takeStride(this.#stride.copy(offset).divideScalar(strides));
            footing.stepHeight = stepHeight;
        }
        return Math.abs(foot.x - endX) + Math.abs(foot.z - endZ) < 1e-6;
    }
    /** Whether the body could stand at a point's x and z, from about its height. If so, `footing` has the stance. */
    canStandAt(point) {
        const { footing } = this;
        const { height } = footing;
        footing.height = Math.min(this.height, this.#tallest);
        footing.selectAround(point);
        const canStand = footing.findGround(point) && this.#walls.outlineAround(footing.stance);
        footing.height = height;
        return canStand;
    }
    #measureStoop(needed) {
        const { footing, foot } = this;
        for (let ahead = 0; ahead <= STOOP_AHEAD; ahead++) {
            from$1.copy(foot).addScaledVector(this.heading, ahead * footing.radius).y += needed;
            to$1.copy(from$1).y = foot.y + this.height;
            if (footing.castAtBarriers(from$1, to$1))
                this.stoop = common.clamp(to$1.y - footing.point.y, this.stoop, this.height - needed);
        }
    }
    #takeStride(stride) {
        this.blockedBy = 'wall';
        if (!this.#slideAlongWalls(stride))
            return false;
        if (this.#tryStride())
            return true;
        return this.#returnToEdge() || this.#followEdge();
    }
    /** Turns a wished move into one that the walls allow, and returns whether anything is left of it. */
    #slideAlongWalls(stride) {
        const walls = this.#walls;
        walls.wishX = stride.x;
        walls.wishZ = stride.z;
        walls.outlineAround(this.foot);
        walls.solve();
        stride.x = walls.moveX;
        stride.z = walls.moveZ;
        return stride.lengthSq() > 1e-14;
    }
    /** Feet may be left over nothing, as when a boat draws away from the dock. They can still step back. */
    #returnToEdge() {
        const { footing, foot } = this;
        if (this.#canReach(0, 0) || !footing.hasGroundToward(foot, spot.copy(this.#stride).normalize()))
            return false;
        foot.add(this.#stride);
        return true;
    }
    /** Goes up to the edge of the ground and then along it. An edge has no face to give its direction, so both are found by bisection. */
    #followEdge() {
        const stride = this.#stride;
        let hasMoved = false;
        for (let rise = 0; rise < MOST_RISES && this.#approachEdge(); rise++) {
            hasMoved = true;
            if (!this.ground?.owner.isNavMesh)
                break;
            this.footing.selectAround(this.foot);
            if (this.#tryStride())
                return true;
        }
        const { footing } = this;
        const isOverSomething = footing.castDown(spot.copy(this.foot).add(stride));
        this.blockedBy = !isOverSomething ? 'edge' : this.#wouldSink(footing.point, footing.part) ? 'water' : 'wall';
        let swerve = this.#canReach(1, WIDEST_SWERVE) ? WIDEST_SWERVE : -WIDEST_SWERVE;
        if (!this.#canReach(1, swerve))
            return hasMoved;
        for (let gap = swerve / 2, tries = BISECTIONS; tries--; gap /= 2)
            if (this.#canReach(1, swerve - gap))
                swerve -= gap;
        // The swerve must not lead into a wall.
        this.#canReach(1, swerve);
        return this.#slideAlongWalls(stride.subVectors(spot, this.foot)) && this.#tryStride();
    }
    /** Takes as much of the stride as has ground, and leaves the rest in it. Returns whether that was any. */
    #approachEdge() {
        let reached = 0;
        for (let gap = 0.5, tries = BISECTIONS; tries--; gap /= 2)
            if (this.#canReach(reached + gap, 0))
                reached += gap;
        if (!reached || !this.#canReach(reached, 0))
            return false;
        this.#stepOnStance();
        this.#stride.multiplyScalar(1 - reached);
        return true;
    }
    #tryStride() {
        if (!this.#canReach(1, 0))
            return false;
        this.#stepOnStance();
        return true;
    }
    /** Whether there is ground at the end of a share of the stride, projected onto a direction `swerve` to one side. */
    #canReach(share, swerve) {
        const { footing, foot } = this;
        const { x, z } = this.#stride;
        const cos = Math.cos(swerve), sin = Math.sin(swerve);
        spot.copy(foot);
        spot.x += (x * cos - z * sin) * cos * share;
        spot.z += (x * sin + z * cos) * cos * share;
        footing.run = common.length2d(x, z) * cos * share;
        if (!footing.findGround(spot) || this.#wouldSink(footing.stance, footing.support))
            return false;
        // Where a nav mesh ends, its author means the way to end.
        const isNavMesh = this.ground?.owner.isNavMesh && footing.support?.owner.isNavMesh;
        if (isNavMesh && foot.y - footing.stance.y > footing.stepHeight)
            return false;
        // The top of the head has no margin, and could otherwise pass through a thin lintel.
        from$1.copy(foot).y += footing.height;
        to$1.copy(footing.stance).y += footing.height;
        return !footing.castAtBarriers(from$1, to$1);
    }
    /** Someone whom the author has put well under water may walk there. */
    #wouldSink(point, ground) {
        const { footing, foot } = this;
        const isSubmerged = !this.ground?.deck && footing.waterLevel > foot.y + footing.height / 2;
        return !isSubmerged && point.y < foot.y && footing.isOutOfDepth(point, ground);
    }
    /** As `#standOnStance`, and takes note of a way down. */
    #stepOnStance() {
        const { foot, ground, footing, stepped } = this;
        const brink = this.#brink;
        from$1.copy(foot);
        this.#standOnStance();
        if (this.stepped >= stepped && ground?.deck === this.ground?.deck)
            return;
        const run = common.length2d(from$1.x - brink.point.x, from$1.z - brink.point.z);
        if (run > footing.radius * (NARROW_SHARE + STRIDE) || brink.point.y <= from$1.y) {
            brink.point.copy(from$1);
            brink.part = ground;
        }
        this.keepWayBack(brink.point, brink.part);
        this.keepWayBack(from$1, ground);
    }
    #standOnStance() {
        const { foot } = this;
        const { stance, support, steepestRise } = this.footing;
        const rise = stance.y - foot.y;
        if (Math.abs(rise) > common.length2d(stance.x - foot.x, stance.z - foot.z) * steepestRise + 1e-3)
            this.stepped += rise;
        foot.copy(stance);
        this.ground = support;
        this.isGrounded = true;
    }
}

const local = new common.pageThree.Vector3();
/** The endless floor: a level plane in the space of the rig's parent. */
class Floor {
    parent;
    height = 0;
    #plane = new common.pageThree.Plane();
    constructor(parent) {
        this.parent = parent;
    }
    /** Moves the floor to pass through a point in world space. */
    passThrough(point) {
        this.height = local.copy(point).applyMatrix4(this.parent.inverse).y;
    }
    /** The plane in world space, as of now. */
    get plane() {
        const m = this.parent.inverse.elements;
        const length = Math.sqrt(m[1] * m[1] + m[5] * m[5] + m[9] * m[9]);
        const plane = this.#plane;
        plane.normal.x = m[1] / length;
        plane.normal.y = m[5] / length;
        plane.normal.z = m[9] / length;
        plane.constant = (m[13] - this.height) / length;
        return plane;
    }
}

/** A visitor who pushes on for this long, with no ground to walk on, is put back on some. */
const STUCK_SECONDS = 2;
/** Solids that appear within this many half frames of each other, two frames, have loaded together. */
const TOGETHER = 4;
/** In metres: how far above and below the feet ground is looked for. */
const FARTHEST = 1000;
const MOST_STOREYS = 32;
const from = new common.pageThree.Vector3();
const to = new common.pageThree.Vector3();
const candidate = new common.pageThree.Vector3();
/** Notices when the world has changed so that a body is under the ground or off it, and finds ground for it again. */
class Rescue {
    body;
    /** Set by the owner in a frame in which the visitor tries to walk, and gets nowhere. */
    isPushing = false;
    #stuckFor = 0;
    #hadGround = false;
    #hadFloor = false;
    #begunAt;
    constructor(body) {
        this.body = body;
        this.#begunAt = body.world.clock.halfFrames;
    }
    /** The body has been put somewhere on purpose, so having no ground there is no accident. */
    excuse() {
        this.#hadGround = this.body.isGrounded;
        this.#hadFloor = !!this.body.footing.floor;
        this.#stuckFor = 0;
    }
    /** Call it in every frame, after the body's `survey`. */
    isNeeded(hasGround, seconds) {
        const { footing, foot, height } = this.body;
        const isAdrift = !hasGround && !footing.hasGroundBeside(foot);
        const isLost = isAdrift && this.#hadGround;
        const hasFloorEnded = this.#hadFloor && !footing.floor;
        this.#hadGround = !isAdrift;
        this.#hadFloor = !!footing.floor;
        const isTrapped = this.isPushing && (isAdrift || this.#isUnderNewGround(height + footing.radius));
        if (isTrapped)
            this.#stuckFor += seconds;
        else if (seconds)
            this.#stuckFor = 0;
        if (seconds)
            this.isPushing = false;
        if (isLost && (hasFloorEnded || this.#isUnderGround(FARTHEST)))
            return true;
        return this.#stuckFor > STUCK_SECONDS || (this.body.isCramped && this.#isUnderNewGround(height));
    }
    /** Finds the nearest dry ground with room to stand, straight above or below the feet. */
    findGround(target) {
        const { body } = this;
        const { footing, foot } = body;
        let nearest = Infinity;
        from.copy(foot).y += FARTHEST;
        to.copy(foot).y = Math.max(foot.y - FARTHEST, footing.waterLevel);
        for (let storey = 0; storey < MOST_STOREYS && from.y > to.y; storey++) {
            footing.selectAlong(from, to);
            if (!footing.cast(from, to))
                break;
            from.y = candidate.copy(footing.point).y - footing.radius / 100;
            const distance = Math.abs(candidate.y - foot.y);
            // Ground at the feet is what the visitor is trapped on.
            if (!footing.isHitGround || distance >= nearest || (body.isGrounded && distance < footing.radius / 10))
                continue;
            if (!body.canStandAt(candidate))
                continue;
            nearest = distance;
            target.copy(footing.stance);
        }
        return nearest < Infinity;
    }
    /** Whether the first thing overhead is the undrawn back of ground. */
    #isUnderGround(reach) {
        const { footing, foot } = this.body;
        from.copy(foot).y += footing.radius / 100;
        to.copy(foot).y += reach;
        footing.selectAlong(from, to);
        const { engulfing } = footing;
        footing.engulfing = null;
        const part = footing.castAtBarriers(from, to) ? footing.part : null;
        footing.engulfing = engulfing;
        return !!part?.owner.isWalkable && part.isOneSided && footing.isBackFace && -footing.normal.y >= footing.flattest;
    }
    /** The roof of the visitor's own storey is as old as its floor. A hill that has loaded over them is not. */
    #isUnderNewGround(reach) {
        const { footing, ground } = this.body;
        if (footing.engulfing || !this.#isUnderGround(reach))
            return false;
        return (footing.part?.appearedAt ?? 0) > (ground?.appearedAt ?? this.#begunAt) + TOGETHER;
    }
}

/** Two frames. */
const RECENT_HALF_FRAMES = 4;
const foot = new common.pageThree.Vector3();
/** Where a walker began: in the space of the rig's parent, and on the solid there once one has been found. */
class Start {
    rig;
    begunAt;
    pin;
    rotation;
    inParent;
    #found;
    constructor(rig, yaw, begunAt) {
        this.rig = rig;
        this.begunAt = begunAt;
        this.pin = rig.pin.clone();
        this.rotation = rig.object.quaternion.clone();
        this.inParent = new groundFinder.Anchor(rig.parent);
        this.inParent.setPoint(rig.readPin(foot));
        this.inParent.yaw = yaw;
    }
    get hasGround() {
        return !!this.#found;
    }
    /** The start as of now. If it was on a deck, that is wherever the deck has gone. */
    get anchor() {
        const found = this.#found;
        if (!found || rootOf(found.carrier) !== rootOf(this.rig.object))
            return this.inParent;
        found.anchor.space.follow(common.currentMatrix(found.carrier));
        return found.anchor;
    }
    /**
     * Looks for a walkable solid, from a step above the starting point to a drop below. One that is only
     * passing through, or is loose cargo, does not count. It leaves `footing` with no floor.
     */
    seekGround(footing) {
        const { world } = footing;
        if (this.#found || world.isEmpty)
            return;
        footing.floor = footing.engulfing = null;
        footing.height = footing.radius / 50;
        footing.selectAround(this.inParent.getPoint(foot));
        const ground = footing.count && footing.findGround(foot) ? footing.support : null;
        const recently = world.clock.halfFrames - RECENT_HALF_FRAMES;
        if (!ground ||
            ground.owner.carrier === ground.el ||
            (ground.movedAt > recently && Math.max(ground.appearedAt, this.begunAt) < recently))
            return;
        // A boat outlives its parts, which a change of model replaces.
        const carrier = ground.deck?.object ?? ground.mesh;
        const anchor = new groundFinder.Anchor(new solidSurface.Space());
        anchor.space.follow(common.currentMatrix(carrier));
        anchor.setPoint(footing.stance);
        anchor.yaw = this.inParent.yaw;
        this.#found = { carrier, anchor };
    }
}
function rootOf(object) {
    return object.parent ? rootOf(object.parent) : object;
}

/** Slower or larger motion than this is a lift, which the head must follow. */
const LONGEST_SWING_SECONDS = 5;
const LARGEST_SWING = 1.5;
const SETTLE_SECONDS = 0.7;
/** Tells a deck's bobbing from its travel, for decks that cannot say what their mean height is. */
class HeaveFilter {
    /** What to add to the deck's height to hold the head steady. */
    offset = 0;
    #height = 0;
    #direction = 0;
    #lastTurn = 0;
    #turnBefore = 0;
    #turns = 0;
    #sinceTurn = 0;
    reset() {
        this.offset = this.#turns = this.#direction = 0;
    }
    /** `rise` is how far the deck has lifted the feet in this frame. */
    update(rise, seconds) {
        if (Math.abs(rise) > 1e-9) {
            if (rise * this.#direction < 0) {
                this.#turnBefore = this.#lastTurn;
                this.#lastTurn = this.#height;
                this.#turns++;
                this.#sinceTurn = 0;
            }
            this.#direction = Math.sign(rise);
        }
        this.#height += rise;
        this.#sinceTurn += seconds;
        const swing = Math.abs(this.#lastTurn - this.#turnBefore);
        const toMean = (this.#lastTurn + this.#turnBefore) / 2 - this.#height;
        if (this.#sinceTurn > LONGEST_SWING_SECONDS)
            this.#turns = 0;
        const isBobbing = this.#turns >= 2 && swing < LARGEST_SWING && Math.abs(toMean) < swing + 0.2;
        const left = Math.exp(-seconds / SETTLE_SECONDS);
        this.offset = isBobbing ? toMean + (this.offset - rise - toMean) * left : this.offset * left;
    }
}

/** A step or a drop reaches the view over about this long, not in one frame. */
const EASE_SECONDS = 0.07;
const STOOP_SECONDS = 0.12;
/** How far above its feet's height a walker's rig is held, so that the view neither jumps at a step nor, if so wished, heaves. */
class ViewHeight {
    /** The part of a step that the view has yet to take. */
    lag = 0;
    /** How far the view is lowered to keep a tall visitor's eyes under a ceiling. */
    stoop = 0;
    #heave = new HeaveFilter();
    #isSteadied = false;
    /** What cancels the heave, and the height that the feet would have on still water. */
    #steadying = 0;
    #meanHeight = 0;
    get offset() {
        return this.lag + this.#steadying - this.stoop;
    }
    /** After the ground has carried the feet. */
    carry(foot, deck, isSteadied, seconds) {
        this.lag = Math.abs(this.lag) > 1e-4 ? this.lag * Math.exp(-seconds / EASE_SECONDS) : 0;
        if (isSteadied !== this.#isSteadied) {
            this.#isSteadied = isSteadied;
            this.changeGround();
            this.#steady(foot, deck, true);
        }
        else if (isSteadied) {
            const before = this.#meanHeight;
            this.#steady(foot, deck, false);
            this.#heave.update(this.#meanHeight - before, seconds);
            this.#steadying = this.#meanHeight - foot.y + this.#heave.offset;
        }
    }
    /** After the feet have moved over the ground, or to other ground. */
    walk(foot, deck) {
        if (this.#isSteadied)
            this.#steady(foot, deck, true);
    }
    changeGround() {
        this.#heave.reset();
    }
    stoopBy(depth, seconds) {
        if (this.stoop !== depth)
            this.stoop = drawnOffset.ease(this.stoop, depth, Math.exp(-seconds / STOOP_SECONDS));
    }
    #steady(foot, deck, isEased) {
        const before = this.#steadying;
        this.#meanHeight = this.#isSteadied && deck ? deck.meanHeightOf(foot) : foot.y;
        this.#steadying = this.#meanHeight - foot.y + this.#heave.offset;
        if (isEased)
            this.lag += before - this.#steadying;
    }
}

const ABOVE_EYES = 0.1;
const SHORTEST_BODY = 0.8;
/** The view starts to dim when the eyes are this near a wall. */
const DIM_DISTANCE = 0.12;
/** A walk that makes less than this share of its way has got nowhere. */
const STALLED = 0.2;
const WORLD = new solidSurface.Space();
const under = new common.pageThree.Vector3();
const offset = new common.pageThree.Vector3();
const point = new common.pageThree.Vector3();
const eye$1 = new common.pageThree.Vector3();
const lean = new common.pageThree.Vector3();
const inverse = new common.pageThree.Matrix4();
/**
 * A visitor. Their pose is kept in the space of what they stand on, and written to the rig each frame.
 * Their body follows their head wherever it legally can; the head is never pushed.
 */
class Walker {
    stance;
    rig;
    body;
    rescue;
    /** The head's pose in the rig's space. The owner keeps it current. */
    head = new common.pageThree.Matrix4();
    /** In world space, left positive. */
    yaw = 0;
    /** Raises the view, in the rig's metres. */
    raise = 0;
    /** What the rig's parent floats with. */
    parentDeck = null;
    /** 1 while the eyes are in a wall or beyond one. */
    dimness = 0;
    /** How far the ground carried the visitor in this frame, on the level, and how far it turned them. */
    carriedDistance = 0;
    carriedTurn = 0;
    /** Where the visitor was when they had to be put back on the ground, until the owner has taken note. */
    rescuedFrom = null;
    /** The share of the last walk that walls and edges allowed. */
    progress = 1;
    #anchor;
    #floor;
    #view = new ViewHeight();
    /** Unknown until the first update, since the rig's parents load after it. */
    #start;
    constructor(object, world, stance) {
        this.stance = stance;
        this.rig = new controls.Rig(object);
        this.body = new Body(world);
        this.rescue = new Rescue(this.body);
        this.#anchor = new groundFinder.Anchor(this.rig.parent);
        this.#floor = new Floor(this.rig.parent);
    }
    /** What the visitor is afloat on. */
    get deck() {
        return this.body.ground ? this.body.ground.deck : this.isWithParent ? this.parentDeck : null;
    }
    /** Whether it is the rig's parent that carries the visitor, for want of a solid. */
    get isWithParent() {
        return this.#anchor.space === this.rig.parent;
    }
    getHead(target) {
        return target.multiplyMatrices(this.rig.matrix, this.head);
    }
    /** Where the eyes are if the head has not gone somewhere that the body could not follow. */
    getEye(target) {
        target.copy(this.body.foot).y += this.body.height - this.body.stoop - ABOVE_EYES * this.rig.unit;
        return target;
    }
    /** Catches up with the ground, the author and the head. Call it before any move. */
    update(seconds) {
        const { rig, body } = this;
        rig.followParent();
        const isFirst = !this.#start;
        if (isFirst)
            this.#begin();
        body.size(this.stance, rig.unit);
        const headHeight = under.setFromMatrixPosition(this.head).dot(rig.up);
        body.height = (Math.max(headHeight + this.raise, SHORTEST_BODY) + ABOVE_EYES) * rig.unit;
        this.#carry(seconds);
        this.#updateFloor();
        if (rig.wasMoved || rig.wasTurned)
            this.#adoptAuthoredPose();
        if (this.rescue.isNeeded(this.#checkGround(), seconds))
            this.#putOnGround();
        this.#view.stoopBy(body.stoop, seconds);
        this.#followHead();
        // The first ground is where the visitor begins, not something that they step onto.
        if (isFirst)
            this.#view.lag = 0;
        this.#write();
    }
    /** Walks by a level offset in world space. */
    walk(by) {
        const { foot } = this.body;
        point.copy(foot);
        this.body.walk(by);
        this.progress = common.length2d(foot.x - point.x, foot.z - point.z) / common.length2d(by.x, by.z);
        this.rescue.isPushing = this.progress < STALLED;
        this.#settle();
        this.#write();
    }
    /** Turns about the head, left positive. */
    turn(radians) {
        const { rig } = this;
        const separation = this.#findSeparation().lengthSq();
        if (separation > 0)
            eye$1.setFromMatrixPosition(this.head).applyMatrix4(rig.matrix);
        this.#anchor.yaw = this.yaw += radians;
        this.#write();
        if (!(separation > 0))
            return;
        // The body was left behind at a wall or an edge, and stays there while the head stays put too.
        point.setFromMatrixPosition(this.head).applyMatrix4(rig.matrix);
        rig.pin.add(this.#toRigSpace(point.sub(eye$1).setY(0)));
        this.#write();
    }
    /** Puts the feet, below the head, at a point in world space, and on the ground there if there is any. */
    place(foot) {
        const { ground } = this.body;
        eye$1.copy(this.body.foot);
        this.#findUnderHead(this.rig.pin);
        this.#arriveAt(foot);
        this.body.keepWayBack(eye$1, ground);
        if (!this.body.isGrounded && this.body.footing.floor && this.stance.floor === 'auto') {
            // As when the author sets a position, the endless floor comes along rather than leave the visitor unable to walk.
            this.#floor.passThrough(foot);
            this.#updateFloor();
            this.#arriveAt(foot);
        }
        this.#view.lag = 0;
        this.#write();
    }
    /** Goes back to the starting pose. If that was on a deck, it is wherever the deck now is. */
    reset() {
        const start = this.#start;
        if (!start)
            return;
        this.rig.object.quaternion.copy(start.rotation);
        this.rig.readYaw();
        this.yaw = start.anchor.yaw;
        this.#floor.passThrough(start.inParent.getPoint(point));
        this.#updateFloor();
        this.rig.pin.copy(start.pin);
        this.#arriveAt(start.anchor.getPoint(point));
        this.#view.lag = 0;
        this.#write();
        this.rejoin();
    }
    /** Begins again at a point in the space of the rig's parent, which becomes the start. */
    startAt(position) {
        this.rig.object.position.copy(position);
        this.#start = undefined;
        this.body.ground = null;
        this.body.isGrounded = false;
        this.#anchor.space = this.rig.parent;
        this.rescue.excuse();
    }
    /** For when the head has jumped, as on entering VR. If the body cannot follow it there, the head is brought to the body. */
    rejoin() {
        this.#followHead();
        this.recentre(0);
    }
    /** Brings the head to the body, for a tracking space that has moved and has turned the head by `turned`. */
    recentre(turned) {
        if (!this.#start)
            return;
        this.#findUnderHead(this.rig.pin);
        if (turned)
            this.#anchor.yaw = this.yaw -= turned;
        this.dimness = 0;
        this.#write();
    }
    /** Takes our offsets back out of the rig. */
    release() {
        this.rig.release();
    }
    #begin() {
        const { rig } = this;
        this.#anchor.yaw = this.yaw = rig.readYaw();
        this.#findUnderHead(rig.pin);
        this.#start = new Start(rig, this.yaw, this.body.world.clock.halfFrames);
        this.body.foot.copy(rig.readPin(point));
        this.#anchor.setPoint(point);
        this.#floor.passThrough(point);
    }
    #carry(seconds) {
        const { body, stance } = this;
        const { foot, ground } = body;
        ground?.refresh();
        if (ground && (ground.isRemoved || !ground.owner.isWalkable || ground.box.isEmpty())) {
            body.isGrounded = false;
            body.ground = null;
            this.#attachTo(ground.deck === this.parentDeck ? this.rig.parent : WORLD);
        }
        const yaw = this.#anchor.yaw;
        this.#anchor.getPoint(point);
        this.carriedDistance = Math.abs(point.x - foot.x) + Math.abs(point.z - foot.z);
        this.carriedTurn = yaw - this.yaw;
        this.yaw = yaw;
        foot.copy(point);
        this.#view.carry(foot, this.deck, !stance.followHeave, seconds);
    }
    #updateFloor() {
        const { footing } = this.body;
        this.#start?.seekGround(footing);
        const { floor } = this.stance;
        footing.floor = floor === 'always' || (floor === 'auto' && !this.#start?.hasGround) ? this.#floor.plane : null;
        if (!footing.floor && !this.body.ground)
            this.body.isGrounded = false;
    }
    #adoptAuthoredPose() {
        const { rig, body } = this;
        const { wasMoved, wasTurned } = rig;
        if (wasTurned)
            this.#anchor.yaw = this.yaw = rig.readYaw();
        if (wasMoved || rig.pin.lengthSq() || this.#findUnderHead(point).lengthSq()) {
            const wasOnFloor = body.isGrounded && !body.ground && this.stance.floor === 'auto';
            this.#findUnderHead(rig.pin);
            rig.readPin(point);
            const isSameHeight = Math.abs(point.y - body.foot.y) < 1e-6;
            if (wasOnFloor && !isSameHeight)
                body.footing.floor = null;
            this.#arriveAt(point);
            if (!isSameHeight)
                this.#view.lag = 0;
            if (wasOnFloor && !body.ground)
                this.#floor.passThrough(body.foot);
            this.#updateFloor();
        }
        this.#write();
    }
    #arriveAt(foot) {
        const { body } = this;
        body.foot.copy(foot);
        body.isGrounded = false;
        body.ground = null;
        body.survey();
        body.land();
        this.#attachTo(body.ground ?? this.rig.parent);
        this.#settle();
        this.rescue.excuse();
        this.dimness = 0;
    }
    /** Finds ground for a visitor who has none, and lets ground that rises through the feet pick them up. Returns whether there is any. */
    #checkGround() {
        const { body } = this;
        const { footing } = body;
        if (body.world.isEmpty && body.isGrounded)
            return true;
        body.survey();
        if (!footing.findGround(body.foot))
            return false;
        if (body.isGrounded && !footing.isStanceDirect)
            return true;
        const rise = footing.stance.y - body.foot.y;
        const slack = footing.stepHeight / 20;
        const isReplaced = footing.support === body.ground ? Math.abs(rise) > slack : rise > (body.ground ? slack : -1e-6);
        if (!body.isGrounded || isReplaced) {
            body.land();
            this.#settle();
        }
        return true;
    }
    /** Above or below where the visitor is, or else back at the start. With no ground at either, they stay. */
    #putOnGround() {
        const { body } = this;
        const from = body.foot.clone();
        const ground = new common.pageThree.Vector3();
        if (this.rescue.findGround(ground))
            this.place(ground);
        else if (this.#start && body.canStandAt(this.#start.anchor.getPoint(ground)))
            this.reset();
        else
            return this.rescue.excuse();
        this.rescuedFrom ??= from;
    }
    #followHead() {
        const { rig, body } = this;
        const { footing, foot } = body;
        this.dimness = footing.engulfing ? 1 : 0;
        if (!this.#findSeparation().lengthSq())
            return;
        point.copy(foot);
        const hasArrived = body.walk(offset);
        rig.pin.add(this.#toRigSpace(point.subVectors(foot, point).setY(0)));
        this.#settle();
        if (hasArrived) {
            this.#findUnderHead(rig.pin);
            return;
        }
        const distance = this.#findSeparation().length();
        const reach = distance + DIM_DISTANCE * rig.unit;
        point.copy(this.getEye(eye$1)).addScaledVector(offset, reach / (distance || 1));
        footing.selectAlong(eye$1, point);
        if (footing.cast(eye$1, point)) {
            this.dimness = common.clamp((reach * (1 - footing.share)) / (DIM_DISTANCE * rig.unit), 0, 1);
            return;
        }
        // The head has crossed something low, such as a rail or a gap, so the body joins it on the far side.
        if (!body.canStandAt(point.addVectors(foot, offset)))
            return;
        point.copy(footing.stance);
        this.#view.lag -= point.y - foot.y;
        this.#findUnderHead(rig.pin);
        this.#arriveAt(point);
    }
    /** Records where the body has walked to. */
    #settle() {
        const { body } = this;
        this.#view.lag -= body.stepped;
        body.stepped = 0;
        if (body.isGrounded && (body.ground ?? this.rig.parent) !== this.#anchor.space)
            this.#attachTo(body.ground ?? this.rig.parent);
        this.#anchor.setPoint(body.foot);
        this.#view.walk(body.foot, this.deck);
    }
    #attachTo(space) {
        const anchor = this.#anchor;
        if (anchor.space !== space)
            this.#view.changeGround();
        anchor.space = space;
        anchor.setPoint(this.body.foot);
        anchor.yaw = this.yaw;
        const upright = this.deck?.object.matrixWorld ?? (this.isWithParent ? space.matrix : WORLD.matrix);
        anchor.setUp(lean.copy(common.UP).transformDirection(upright));
    }
    #write() {
        this.rig.lift = this.#view.offset + this.raise * this.rig.unit;
        this.rig.write(this.body.foot, this.yaw, this.stance.horizonLock ? common.UP : this.#anchor.getUp(lean));
    }
    /** The point below the head, in the rig's space. */
    #findUnderHead(target) {
        const { 12: x, 13: y, 14: z } = this.head.elements;
        const { up } = this.rig;
        const height = x * up.x + y * up.y + z * up.z;
        target.x = x - up.x * height;
        target.y = y - up.y * height;
        target.z = z - up.z * height;
        return target;
    }
    /** Sets `offset` to the level way from the body to the head, in world space. */
    #findSeparation() {
        const { x, y, z } = this.#findUnderHead(under).sub(this.rig.pin);
        const m = this.rig.matrix.elements;
        offset.x = m[0] * x + m[4] * y + m[8] * z;
        offset.y = 0;
        offset.z = m[2] * x + m[6] * y + m[10] * z;
        return offset;
    }
    /** Turns an offset in world space into one along the rig's own floor. */
    #toRigSpace(way) {
        const { matrix, up } = this.rig;
        way.applyMatrix4(inverse.copy(matrix).setPosition(0, 0, 0).invert());
        return way.addScaledVector(up, -way.dot(up));
    }
}

/** A brush against something passes in silence. */
const PUSH_SECONDS = 0.5;
const SHOWN_SECONDS = 2;
const eye = new common.pageThree.Vector3();
/** Says what has stopped a walk, where that is below the view. In a headset the visitor can look down. */
class BlockedNotice {
    scope;
    walker;
    #notice;
    #overlay;
    #pushedFor = 0;
    #words;
    constructor(scope, walker) {
        this.scope = scope;
        this.walker = walker;
        this.#overlay = scope.use(controls.Overlay);
    }
    /** `isWalking` is whether the visitor has tried to in this frame. */
    update(isWalking, seconds) {
        if (!isWalking || this.walker.progress >= STALLED || controls.isPageHidden(this.scope.scene)) {
            if (isWalking && this.#notice?.isShown)
                this.#notice.hide();
            this.#pushedFor = 0;
            this.#words = undefined;
            return;
        }
        if (this.#pushedFor < PUSH_SECONDS && (this.#pushedFor += seconds) >= PUSH_SECONDS)
            this.#explain();
        if (!this.#words)
            return;
        this.#notice ??= new controls.Notice(this.scope, 0);
        this.#notice.show(controls.ICONS.cross, this.#words[0], this.#words[1], SHOWN_SECONDS);
    }
    #explain() {
        const { walker } = this;
        const obstruction = findObstruction(walker.body, walker.getEye(eye));
        if (obstruction === 'wall')
            return;
        // Left and right are the visitor's only while they walk the way that they face.
        const yaw = common.yawOf(walker.getHead(walker.head.clone()));
        const isForward = walker.body.heading.dot(eye.set(-Math.sin(yaw), 0, -Math.cos(yaw))) > 0.7;
        const way = obstruction === 'left' ? controls.translate$3('stepLeft') : obstruction === 'right' ? controls.translate$3('stepRight') : '';
        const reason = obstruction === 'edge' ? 'blockedByEdge' : obstruction === 'water' ? 'blockedByWater' : 'blockedLow';
        this.#words = [controls.translate$3(reason), isForward ? way : ''];
        this.#overlay.announce(this.#words.join(' '));
    }
}

/** Being carried faster than this, in m/s or radians a second, counts as sailing. Rocking at rest stays below it. */
const UNDER_WAY = 0.4;
/** Being carried faster than this, in m/s, all of a sudden is a jump. */
const JUMP = 60;
const pose = new common.pageThree.Matrix4();
const way = new common.pageThree.Vector3();
/** A navigator's walker in a scene: it joins the simulation to the headset, the solids, the arc and the comfort veil. */
class NavigatorBody {
    scope;
    options;
    router;
    walker;
    head;
    aim;
    veil;
    #solids;
    #blocked;
    #isWalking = false;
    #boat = null;
    #boatFoundFor = null;
    #changesSeen = -1;
    #helmSpot;
    #isSliding = false;
    #lastCarried = 0;
    #framesSinceTurn = Infinity;
    constructor(scope, options, router) {
        this.scope = scope;
        this.options = options;
        this.router = router;
        this.#solids = scope.use(solidSurface.Solids);
        this.veil = scope.use(controls.Veil);
        this.walker = new Walker(scope.el.object3D, this.#solids.world, options);
        this.walker.head.makeTranslation(0, 1.6, 0);
        this.head = new controls.HeadTracker(scope, scope.el.object3D, this.walker.head);
        this.aim = new Aim(scope, this.walker);
        this.#blocked = new BlockedNotice(scope, this.walker);
        scope.onClose(() => this.walker.release());
    }
    get surface() {
        return this.walker.body.ground?.el ?? null;
    }
    /** The boat with a helm that the visitor is aboard: on its deck, on its cargo, or nested in it with no solid underfoot. */
    get boat() {
        const { body: { ground }, isWithParent, } = this.walker;
        if (this.#boatFoundFor !== (ground ?? isWithParent)) {
            this.#boatFoundFor = ground ?? isWithParent;
            const standsOn = ground
                ? (ground.owner.carrier ?? ground.boat ?? ground.el)
                : isWithParent
                    ? this.scope.el
                    : null;
            this.#boat = solidSurface.HELMS.closest(standsOn)?.el ?? null;
        }
        return this.#boat;
    }
    /** In AR the room stays in view, and the scene's floor belongs on its floor. */
    get #isInVR() {
        return !!this.scope.scene.xrSession && !controls.isInAR(this.scope.scene);
    }
    get #fades() {
        return this.options.fade && this.head.hasCamera && this.#isInVR;
    }
    /** Catches up with the head and the ground. With `exactly`, also with whatever a script has just added or moved. */
    update(seconds, exactly = false) {
        const { walker, head, scope } = this;
        if (exactly)
            this.#solids.catchUp();
        if (this.#changesSeen !== scope.changes.count) {
            this.#changesSeen = scope.changes.count;
            this.#boatFoundFor = null;
            walker.parentDeck = common.DECKS.closest(scope.el.parentElement) ?? null;
        }
        this.#followHelmSpot();
        walker.stance = this.options;
        walker.raise = this.#isInVR ? this.options.seatedHeight : 0;
        walker.body.footing.waterLevel = common.waterOf(scope.scene)?.level ?? -Infinity;
        head.read();
        if (head.isRecentred)
            walker.recentre(head.recentredBy);
        walker.update(seconds);
        if (head.hasJumped)
            walker.rejoin();
    }
    /** A rig that is nested in a fitted model, with no position of its own, starts at its helm. */
    #followHelmSpot() {
        if (!this.walker.parentDeck)
            return;
        const { el } = this.scope;
        const boat = el.parentElement;
        if (el.hasAttribute('position') || !boat?.getObject3D?.('mesh'))
            return;
        const { seat } = boat.object3D.userData;
        if (!seat || seat === this.#helmSpot)
            return;
        this.walker.startAt((this.#helmSpot = seat));
        this.cut();
    }
    /** In the rig's metres. */
    walk(forward, right) {
        const { walker, options: { moveRelativeTo }, } = this;
        const hand = moveRelativeTo === 'hand' && this.#readPointer() ? pose : null;
        const yaw = moveRelativeTo === 'rig' ? walker.yaw : common.yawOf(hand ?? walker.getHead(pose));
        const { unit } = walker.rig;
        way.x = (right * Math.cos(yaw) - forward * Math.sin(yaw)) * unit;
        way.z = (-right * Math.sin(yaw) - forward * Math.cos(yaw)) * unit;
        walker.walk(way);
        this.#isSliding = this.#isWalking = true;
    }
    turn(radians) {
        this.walker.turn(radians);
        // Turns in one frame after another are a smooth turn, whichever mode makes them.
        this.#isSliding ||= this.#framesSinceTurn === 1;
        this.#framesSinceTurn = 0;
    }
    /** `swing` and `reach` apply only when there is no hand to point with. */
    point(swing, reach) {
        const pointer = this.#readPointer();
        this.aim.swing = swing;
        this.aim.arc.range = this.options.teleportRange * this.walker.rig.unit * (pointer ? 1 : reach);
        this.aim.point(pointer ? pose : null, !!pointer?.isGaze);
    }
    /** Starts to fade out for a teleport to the arc's target. Returns false if there is to be no fade. */
    fadeToTarget() {
        if (!this.#fades || !this.veil.blink())
            return false;
        this.aim.holdTarget();
        return true;
    }
    /** Hides a jump that has just happened. */
    cut() {
        this.aim.drop();
        if (this.#fades)
            this.veil.blink(true);
    }
    endFrame(seconds) {
        const { walker, veil } = this;
        const isCarried = Math.max(walker.carriedDistance / walker.rig.unit, Math.abs(walker.carriedTurn)) > UNDER_WAY * seconds + 1e-6;
        // The deck has jumped, or has sailed on while the rig was paused.
        if (walker.carriedDistance > JUMP * walker.rig.unit * seconds + 2 * this.#lastCarried + 0.1 && this.#fades)
            veil.blink(true);
        if (this.head.hasCamera) {
            veil.wantedVignette = this.#isSliding || isCarried ? this.options.vignette : 0;
            veil.wantedDimness = walker.dimness;
        }
        this.#blocked.update(this.#isWalking && this.head.hasCamera && this.options.showLabel, seconds);
        this.#lastCarried = walker.carriedDistance;
        this.#isSliding = this.#isWalking = false;
        this.#framesSinceTurn++;
        this.aim.endFrame();
    }
    /** Leaves the ray in `pose`, in world space, and returns the source that points it. */
    #readPointer() {
        const pointer = this.router.readRay(pose);
        if (pointer)
            pose.premultiply(this.head.tracking).premultiply(this.walker.rig.matrix);
        return pointer;
    }
}

/** A-Frame's components that follow a hand. Those of other libraries add `tracked-controls` when a controller connects. */
const FOLLOWS_HAND = /^(laser|hand|tracked|generic-tracked|meta|oculus|vive|valve|windows|hp|pico|magicleap|logitech)(-[a-z-]+)?-controls/;
/** Warns of each hand or controller that is outside the rig, where it would be left behind. */
class StrayHands {
    scope;
    #isDue = true;
    constructor(scope) {
        this.scope = scope;
        // The event does not bubble.
        scope.listen(scope.scene, 'componentinitialized', ({ detail }) => (this.#isDue ||= FOLLOWS_HAND.test(detail.name)), true);
    }
    /** Looks through the scene if a hand has been added since the last time. */
    check() {
        if (!this.#isDue)
            return;
        this.#isDue = false;
        const { el: rig, scene } = this.scope;
        for (const el of scene.querySelectorAll('*')) {
            const name = Object.keys(el.components ?? {}).find((key) => FOLLOWS_HAND.test(key));
            if (!name || rig.contains(el) || this.#isInOtherRig(el))
                continue;
            const tag = `<${rig.localName}${rig.id ? ` id="${rig.id}"` : ''} one-handed-navigator>`;
            common.warnAbout(el, name, `it is outside the rig, so it will be left behind. Put it inside ${tag}, beside the camera.`);
        }
    }
    /** A page may switch between rigs, each with its own camera and hands. */
    #isInOtherRig({ parentElement: parent }) {
        if (!parent || parent.contains(this.scope.el))
            return false;
        return !!parent.querySelector('a-camera, [camera]') || this.#isInOtherRig(parent);
    }
}

const STICKS = { buttons: 'useStick', pinch: 'usePinch', touch: 'useRing', keys: 'useKeys' };
/** A mode's `guide`, from its strings for a stick and for the keys. */
function guideFrom(forStick, forKeys) {
    return (stick, isAtKeys) => isAtKeys ? controls.translateOrOmit$2(forKeys, { keys: controls.translateOrOmit$2('stickKeys') }) : controls.translateOrOmit$2(forStick, { stick });
}
function hintOf(mode) {
    const hint = mode?.hint;
    return typeof hint === 'string' ? hint : '';
}
/** What the stick does in a mode, worded for a kind of input. */
function adviceFor(mode, kind) {
    const stick = controls.translateOrOmit$2(STICKS[kind]);
    if (typeof mode?.guide === 'function')
        return mode.guide(stick, kind === 'keys');
    const hint = hintOf(mode);
    return stick || !hint.includes('{stick}') ? hint.replaceAll('{stick}', stick).trim() : '';
}

const LABEL_SECONDS = 2;
const HINT_SECONDS = 10;
const BOARDING_SECONDS = 5;
/** A headset has no dock, so there the advice comes to a visitor who has waited this long in a mode that is new to them. */
const HESITATION_SECONDS = 4;
/** Each registered mode beeps a minor third above the one before. */
const LOWEST_BEEP_HERTZ = 392;
/** Tells a visitor which mode they are in, by sight, sound, touch and screen reader, how to change it, and what to do in it. */
class ModeFeedback {
    controls;
    cycle;
    #scope;
    #label;
    #sounds;
    #overlay;
    #guide;
    #advice;
    #button;
    #options;
    #showsButton = false;
    #mode = '';
    /** The kind of input, and the device's layout, that the hint was last worded for. */
    #hintedInput;
    #hintedLayout;
    /** What else the dock was last worded for. */
    #worded = { isStale: true, prefersKeys: false, offersHelm: false, hint: '' };
    #adviceText = '';
    #idleSeconds = 0;
    /** The kinds of input with which the visitor has changed mode, and so needs no hint. */
    #learned = new Set();
    /** The modes whose stick they have used, for each kind of input. */
    #triedWith = {};
    constructor(scope, controls$1, cycle) {
        this.controls = controls$1;
        this.cycle = cycle;
        this.#scope = scope;
        // Above the line of sight, since the ground and the landing marker are below it.
        this.#label = new controls.Notice(scope, 0.26);
        this.#sounds = scope.use(controls.Sounds);
        this.#overlay = scope.use(controls.Overlay);
        this.#guide = scope.use(controls.Guide);
        this.#advice = this.#guide.join(scope, controls.ADVICE_RANK.mode);
        const source = controls$1.router.add(scope, { modePresses: 0 });
        this.#button = scope.append(this.#overlay.buttons, controls.button('sh-mode', () => scope.el.isPlaying && source.modePresses++));
        this.#button.hidden = true;
        controls.withStrings(scope, () => (this.mode = this.#mode));
        scope.everyFrame(common.PHASE.feedback, (seconds) => this.#helpIfHesitating(seconds));
    }
    set options(options) {
        this.#options = options;
        this.#worded.isStale = true;
    }
    /** Takes note of a mode without telling anyone. */
    set mode(name) {
        this.#mode = name ?? '';
        this.#idleSeconds = 0;
        this.#hintedLayout = undefined;
        this.#worded.isStale = true;
        if (this.#options)
            this.#relabelButton();
    }
    announce() {
        const mode = registeredModes.get(this.#mode);
        if (!mode || !this.controls.isLive)
            return;
        const { volume, haptics } = this.#options;
        this.#showLabel([], LABEL_SECONDS);
        if (haptics)
            this.controls.hands.active.pulse(haptics);
        this.#sounds.beep(LOWEST_BEEP_HERTZ * 2 ** ([...registeredModes.values()].indexOf(mode) / 4), volume);
        this.#overlay.announce(mode.label);
        this.#learned.add(this.#hintedInput);
    }
    update(isAboard) {
        const { controls } = this;
        const { isLive, inputKind } = controls;
        const needsButton = controls.usesTouch && (controls.hasTouchStick || !!this.cycle.mode?.steers);
        const showsButton = isLive && !!this.#mode && (needsButton || this.#options.showLabel);
        if (showsButton !== this.#showsButton)
            this.#button.hidden = !(this.#showsButton = showsButton);
        if (!isLive) {
            if (this.#label.isShown) {
                this.#label.hide();
                // A hint that is cut short is given again when the camera comes back.
                this.#hintedInput = undefined;
            }
            this.#advice.text = null;
            this.#worded.isStale = true;
            return;
        }
        const { layout } = controls.hands.active;
        const isNewInput = inputKind !== this.#hintedInput || layout !== this.#hintedLayout;
        this.#hintedInput = inputKind;
        this.#hintedLayout = layout;
        const { forward, right } = controls.router.reader.stick;
        if ((forward || right) && !this.#tried.has(this.#mode)) {
            this.#tried.add(this.#mode);
            this.#worded.isStale = true;
        }
        this.#reword(isNewInput, isAboard);
        if (isNewInput)
            this.#hint();
    }
    /** The kind of input to word things for. */
    get #kind() {
        const { inputKind } = this.controls;
        return inputKind === 'touch' && this.#guide.prefersKeys ? 'keys' : inputKind;
    }
    get #tried() {
        return (this.#triedWith[this.#kind] ??= new Set());
    }
    #reword(isNewInput, isAboard) {
        const worded = this.#worded;
        const { prefersKeys } = this.#guide;
        const mode = this.#mode;
        const current = this.cycle.mode;
        const hint = hintOf(current);
        // At the helm there is no need to ask each mode again, which makes garbage.
        const steering = !isAboard ? undefined : current?.steers ? mode : this.cycle.find('steers');
        const offersHelm = !!steering;
        const isSame = prefersKeys === worded.prefersKeys && offersHelm === worded.offersHelm && hint === worded.hint;
        if (isSame && !worded.isStale && !isNewInput)
            return;
        const hasBoarded = offersHelm && !worded.offersHelm && !this.#tried.has(steering);
        Object.assign(worded, { isStale: false, prefersKeys, offersHelm, hint });
        const kind = this.#kind;
        // A phone has little room, and a headset has none.
        const isKnown = this.#tried.has(mode) && !hint && (kind === 'touch' || this.#isInHeadset);
        const hasNoStick = kind === 'pinch' && !this.#options.pinch;
        const label = steering && !current?.steers && !current?.isMenu && registeredModes.get(steering)?.label;
        const helm = label ? controls.translateOrOmit$2('guideHelm', { mode: label }) : '';
        this.#adviceText = [isKnown || hasNoStick ? '' : adviceFor(current, kind), helm].filter(Boolean).join('\n');
        this.#advice.text = this.#adviceText;
        this.#advice.rank = kind === 'buttons' ? controls.ADVICE_RANK.gamepad : controls.ADVICE_RANK.mode;
        this.#relabelButton();
        if (hasBoarded && helm && this.#isInHeadset)
            this.#showLabel([helm, this.#howToChange()], BOARDING_SECONDS);
    }
    get #isInHeadset() {
        return controls.isPageHidden(this.#scope.scene) && controls.isInHeadset(this.#scope.scene);
    }
    #howToChange() {
        const [key] = this.#options.modeKeys;
        const isAtKeys = this.#kind === 'keys' && this.#guide.prefersKeys && key;
        return isAtKeys ? controls.translate$3('hintPress', { button: controls.keyName(key) }) : this.controls.describeModeButton();
    }
    #hint() {
        const hint = this.#howToChange();
        if (!this.#mode || !hint || !this.#options.showLabel || this.#learned.has(this.#hintedInput))
            return;
        this.#showLabel([this.#isInHeadset ? this.#adviceText : '', hint], HINT_SECONDS);
        this.#idleSeconds = Infinity;
        this.#overlay.announce(hint);
    }
    #helpIfHesitating(seconds) {
        if (!this.controls.isLive)
            return;
        if (!this.#isInHeadset || this.#idleSeconds > HESITATION_SECONDS || this.#tried.has(this.#mode))
            return;
        this.#idleSeconds += seconds;
        if (this.#idleSeconds > HESITATION_SECONDS && this.#advice.text)
            this.#showLabel([this.#adviceText, this.#howToChange()], HINT_SECONDS);
    }
    #showLabel(details, seconds) {
        const mode = registeredModes.get(this.#mode);
        if (mode && this.#options.showLabel)
            this.#label.show(mode.icon ?? controls.ICONS.custom, mode.label, details.filter(Boolean).join('\n'), seconds);
    }
    #relabelButton() {
        const mode = registeredModes.get(this.#mode);
        const kind = this.#kind;
        const hasKey = this.#options.showLabel && (kind === 'buttons' || (kind === 'keys' && this.#guide.prefersKeys));
        const key = controls.element('small', '', hasKey ? this.#howToChange() : '');
        const text = controls.element('span', '', controls.translate$3('modeButton', { mode: mode?.label ?? '' }), key);
        this.#button.replaceChildren(controls.icon(mode?.icon ?? controls.ICONS.custom), text);
    }
}

/** A navigator, as boats and maps see it. */
class NavigatorAsVisitor {
    body;
    controls;
    cycle;
    el;
    constructor(body, controls, cycle) {
        this.body = body;
        this.controls = controls;
        this.cycle = cycle;
        this.el = body.scope.el;
    }
    get isLive() {
        return this.controls.isLive;
    }
    get showsLabels() {
        return this.body.options.showLabel;
    }
    get surface() {
        return this.body.surface;
    }
    get boat() {
        return this.body.boat;
    }
    get isSteering() {
        return !!this.cycle.mode?.steers;
    }
    get isInMenu() {
        return this.controls.isInMenu;
    }
    holdsHorn(buttons) {
        this.controls.hands.hornMask = buttons;
        return this.controls.router.horn;
    }
}

const attributes$1 = { ...navigatorAttributes };
/** Lets a visitor walk, turn, teleport and take a helm with one stick and one button. It goes on the camera rig. */
class OneHandedNavigator extends common.Component {
    static attributes = attributes$1;
    static isPassenger = true;
    /** The attributes as they apply: with `prefers-reduced-motion` and the visitor's own settings laid over the markup. */
    options = this.data;
    /** @internal */
    controls;
    #inputs = new controls.InputSum();
    #boats = new BorrowedBoats();
    #body;
    #cycle;
    #feedback;
    #strayHands;
    #controlled;
    #hasTicked = false;
    /** Whether this frame's input has been acted on, which a mode that steers does before boats move. */
    #hasPlayed = false;
    #isTicking = false;
    #wasMotionReduced = false;
    #surface = null;
    #hand = 'right';
    /** The current mode's name in lower case, or null if none is available. */
    get mode() {
        return this.scope ? this.#cycle.current : null;
    }
    /** The hand in use. */
    get activeHand() {
        return this.#hand;
    }
    /** The arc's valid landing point in world space, or null. */
    get target() {
        return this.scope && this.#body.aim.arc.isValid ? this.#body.aim.arc.end.clone() : null;
    }
    /** The solid that is stood on, or null. */
    get surface() {
        return this.scope ? this.#body.surface : null;
    }
    /** The `boat-helm` of the boat that the visitor is aboard, or null. */
    get helm() {
        return (this.scope && common.componentOn(this.#body.boat, 'boat-helm')) ?? null;
    }
    /** @internal The XR input source that points, if one does. */
    get pointer() {
        return this.controls.hands.active.source;
    }
    /** Whether a mode is in the cycle and can be used now. */
    isAvailable(name) {
        if (!this.scope)
            return false;
        // Before the first frame, nobody has yet looked at what the visitor stands on.
        if (!this.#hasTicked && !this.#isTicking && this.scope.scene.hasLoaded)
            this.#body.update(0, true);
        return this.#cycle.isAvailable(modeKey(name));
    }
    /** Changes to a mode in the cycle. Returns false, with a warning, if it is not available. */
    setMode(name) {
        if (!this.#catchUp(true))
            return false;
        const key = modeKey(name);
        const cycle = this.#cycle;
        if (cycle.isAvailable(key))
            cycle.switchTo(key);
        else
            this.warn(`setMode("${name}") was ignored. The modes available now are ${cycle.names.filter((other) => cycle.isAvailable(other)).join(', ')}.`);
        return cycle.current === key;
    }
    /** Changes to the next available mode. */
    nextMode() {
        if (this.#catchUp(true))
            this.#cycle.switchTo(this.#cycle.after(this.#cycle.current));
    }
    /** Sets one source's stick, which holds until it sets 0, 0. Sources are summed, then clamped. */
    setInput(source, forward, right) {
        this.#inputs.set(source, forward, right);
    }
    /** Walks so many of the rig's metres, as `moveRelativeTo` has it, as far as walls and ground allow. */
    walk(forward, right) {
        if (!this.#isUsable('walk', forward + right) || !this.#catchUp())
            return;
        this.#body.walk(forward, right);
        this.#reportSurface();
    }
    /** Turns about the head, right positive. */
    turn(degrees) {
        if (degrees === 0 || !this.#isUsable('turn', degrees) || !this.#catchUp())
            return;
        this.#body.turn(-degrees * common.RADIANS_PER_DEGREE);
        this.emit('navigator-turn', { angle: degrees });
    }
    /** From a mode's tick: shows the arc for this frame, and sets `target`. With no hand to point, it follows the view, swung to the right and shortened as given. */
    aim(swingDegrees = 0, shareOfRange = 1) {
        if (this.scope)
            this.#body.point(swingDegrees, shareOfRange);
    }
    /** Teleports to `target`, behind the fade if there is one. Returns false if there is no target. */
    teleportToTarget() {
        const { target } = this;
        if (target && !this.#body.fadeToTarget())
            this.teleportTo(target);
        return !!target;
    }
    /** Puts the feet at a point in world space at once, and on the ground there if there is any. Nothing in the way stops it. */
    teleportTo(worldPoint) {
        if (!this.#isUsable('teleportTo', worldPoint?.x + worldPoint?.y + worldPoint?.z))
            return;
        this.#jump(() => this.#body.walker.place(new common.pageThree.Vector3().copy(worldPoint)));
    }
    /** Goes back to the starting pose. */
    reset() {
        this.#jump(() => this.#body.walker.reset());
    }
    /** As `reset`, and puts the boats that the visitor has steered back where they found them. The settings' "Back to start" calls it. */
    backToStart() {
        this.reset();
        this.#boats.giveBack(this.helm?.el);
    }
    /** @internal */
    start(scope) {
        this.#hasTicked = false;
        this.#surface = null;
        const { router } = (this.controls = new Controls(scope, this.#inputs));
        this.#body = new NavigatorBody(scope, this.data, router);
        this.#cycle = new ModeCycle(this, router.reader.stick, {
            changed: (mode, previous) => this.#onModeChange(mode, previous),
            failed: (mode, hook, error) => this.warn(`the ${hook} of mode "${mode}" threw ${error}. Fix it where the mode is registered.`, mode + hook),
        });
        this.#feedback = new ModeFeedback(scope, this.controls, this.#cycle);
        this.#strayHands = new StrayHands(scope);
        this.#controlled = { nextMode: () => this.nextMode(), useStick: (seconds) => this.#useStick(scope, seconds) };
        awaitMotionSensor(scope);
        drawnOffset.VISITORS.take(scope, new NavigatorAsVisitor(this.#body, this.controls, this.#cycle));
        scope.everyFrame(common.PHASE.input, (seconds) => {
            this.#hasPlayed = !!this.#cycle.mode?.steers;
            if (this.#hasPlayed)
                this.#play(seconds);
        });
        scope.everyFrame(common.PHASE.visitors, (seconds) => this.#tick(scope, seconds));
        scope.onClose(() => this.#cycle.switchTo(null));
    }
    /** @internal */
    configure() {
        if (!this.scope)
            return;
        this.#wasMotionReduced = this.scope.clock.prefersReducedMotion;
        const options = applyChoices(this.data, this.#wasMotionReduced, common.componentOn(this.el, 'navigator-settings'));
        this.options = this.#body.options = this.#feedback.options = options;
        this.controls.configure(options);
        this.#cycle.names = options.modes;
        this.#cycle.check();
        if (this.#hasTicked)
            this.#checkModeNames();
    }
    #tick(scope, seconds) {
        const body = this.#body;
        if (scope.clock.prefersReducedMotion !== this.#wasMotionReduced)
            this.configure();
        this.#isTicking = true;
        this.#cycle.seconds = seconds;
        body.update(seconds);
        if (!this.#hasTicked)
            this.#begin();
        if (body.walker.rescuedFrom)
            this.#reportJump(body.walker.rescuedFrom);
        const dueTarget = body.aim.takeDueTarget(seconds);
        if (dueTarget)
            this.teleportTo(dueTarget);
        this.#reportSurface();
        this.controls.isLive = body.head.hasCamera;
        if (this.controls.isLive)
            this.#strayHands.check();
        if (!this.#hasPlayed)
            this.#play(seconds);
        else if (this.scope === scope)
            this.#cycle.check();
        this.#hasPlayed = false;
        // A listener may have removed the component by now.
        if (this.scope === scope) {
            body.endFrame(seconds);
            this.#feedback.update(!!body.boat);
        }
        this.#isTicking = false;
    }
    /** Reads the devices, and gives their intent to the modes. */
    #play(seconds) {
        const { controls } = this;
        controls.poll(seconds);
        const { side } = controls.hands.active;
        this.#body.aim.side = side === 'left' ? -1 : 1;
        if (side !== this.#hand)
            this.emit('navigator-hand', { hand: (this.#hand = side) });
        controls.router.play(this.#controlled, seconds);
    }
    #useStick(scope, seconds) {
        const cycle = this.#cycle;
        const menu = this.scope === scope && this.controls.needsRescue && cycle.find('isMenu');
        if (menu)
            cycle.switchTo(menu);
        if (this.scope !== scope)
            return;
        cycle.seconds = seconds;
        cycle.check();
        this.controls.router.readStick();
        cycle.tick();
    }
    /** Only now is it known what the visitor stands on, and so which mode comes first. */
    #begin() {
        this.#cycle.switchTo(this.#cycle.after(null));
        this.#hasTicked = true;
        this.#checkModeNames();
        if (!this.el.querySelector('a-camera, [camera]'))
            this.warn('there is no camera inside it. Put it on an entity that contains the <a-camera>.');
    }
    #onModeChange(mode, previous) {
        this.controls.isInMenu = !!this.#cycle.mode?.isMenu;
        this.#feedback.mode = mode;
        if (this.#cycle.mode?.steers && this.helm)
            this.#boats.borrow(this.helm.el);
        this.#body.aim.drop();
        if (!this.#hasTicked || !this.scope)
            return;
        this.controls.router.awaitCentre();
        this.#feedback.announce();
        this.emit('navigator-mode', { mode, previous });
    }
    /** Readies the visitor for a call that may come from outside the frame. Returns false if the component is off. */
    #catchUp(exactly = false) {
        if (!this.scope || this.#isTicking)
            return !!this.scope;
        this.#body.update(0, exactly);
        if (!this.#hasTicked)
            this.#begin();
        return true;
    }
    #jump(move) {
        if (!this.#catchUp(true))
            return;
        const from = this.#body.walker.body.foot.clone();
        move();
        this.#reportJump(from);
    }
    #reportJump(from) {
        const { walker } = this.#body;
        walker.rescuedFrom = null;
        this.#body.cut();
        this.emit('navigator-teleport', { from, to: walker.body.foot.clone() });
        this.#reportSurface();
    }
    #reportSurface() {
        const { surface } = this;
        if (surface !== this.#surface)
            this.emit('navigator-surface', { surface: (this.#surface = surface) });
    }
    #isUsable(method, sum) {
        if (!Number.isFinite(sum))
            this.warn(`${method} was ignored. Give it finite numbers.`);
        return Number.isFinite(sum);
    }
    #checkModeNames() {
        for (const name of this.data.modes) {
            if (!registeredModes.has(name))
                this.warn(`modes has "${name}", which is skipped until it is registered. Use ${[...registeredModes.keys()].join(', ')}.`, name);
        }
    }
}

const SHARES = [0, 0.25, 0.5, 0.75, 1];
const percent = (share) => share ? controls.translate$3('percent', { value: Math.round(share * 100) }) : controls.translate$3('off');
/** The steps of a scale, with the author's own value among them. */
const including = (current, steps) => [...new Set([...steps, current])].sort((a, b) => a - b);
function scaleRow({ markup, options, save }, key, steps, unit) {
    const values = including(options[key], [...steps, markup[key]]);
    const nameOf = unit ? (value) => controls.translate$3(unit, { value }) : percent;
    return controls.choiceRow(controls.translate$3(key), options[key], values, nameOf, (value) => save({ [key]: value }));
}
function forVR({ isInVR }, row) {
    return isInVR ? row : { ...row, note: controls.translateOrOmit$2('settingsOnlyInVR') };
}
function modeRow({ options, choices, hasHelm, save, refuse }, name) {
    const mode = registeredModes.get(name);
    if (!mode || mode.isMenu || (mode.steers && !hasHelm))
        return false;
    const others = (choices.modesOff ?? []).filter((other) => other !== name);
    const row = controls.toggleRow(mode.label, options.modes.includes(name), (isOn) => save({ modesOff: isOn ? others : [...others, name] }));
    const isLast = row.index && !options.modes.some((other) => other !== name && registeredModes.has(other) && getsAbout(other));
    return isLast ? { ...row, choose: () => refuse(controls.translate$3('settingsLastMode')) } : row;
}
function turningRow({ options, save }) {
    return controls.choiceRow(controls.translate$3('turning'), options.turnStyle === 'smooth' ? Infinity : options.snapRotationAngle, including(options.snapRotationAngle, [15, 30, 45, 60, 90, Infinity]), (value) => (value < Infinity ? controls.translate$3('degrees', { value }) : controls.translate$3('smooth')), (angle) => save(angle < Infinity ? { turnStyle: 'snap', snapRotationAngle: angle } : { turnStyle: 'smooth' }));
}
/** The rows for how the visitor gets about, as far as they have a use in this scene. */
function movingRows(situation) {
    const { markup, options, hasFloats, hasSolids, save } = situation;
    // An author's own mode may walk or turn by the same options.
    const isAuthors = (name) => !registeredModes.get(name)?.guide && !registeredModes.get(name)?.isMenu;
    const mayUse = (mode) => markup.modes.some((name) => name === mode || isAuthors(name));
    return [
        controls.choiceRow(controls.translate$3('hand'), options.hand, ['auto', 'left', 'right'], (hand) => controls.translate$3(hand), (hand) => save({ hand })),
        controls.choiceRow(controls.translate$3('modeButtonSetting'), options.modeButton[0], controls.BUTTONS, (name) => controls.translate$3(name), (name) => save({ modeButton: [name] })),
        ...markup.modes.map((name) => modeRow(situation, name)),
        mayUse('locomotion') && scaleRow(situation, 'movementSpeed', [0.5, 1, 1.5, 2, 3, 4, 6], 'metresPerSecond'),
        mayUse('rotation') && turningRow(situation),
        scaleRow(situation, 'deadZone', [0.05, 0.1, 0.15, 0.2, 0.3, 0.4]),
        forVR(situation, scaleRow(situation, 'vignette', SHARES)),
        // A script can tilt any solid.
        (hasFloats || hasSolids) &&
            controls.toggleRow(controls.translate$3('horizonLock'), options.horizonLock, (horizonLock) => save({ horizonLock })),
        hasFloats && controls.toggleRow(controls.translate$3('followHeave'), options.followHeave, (followHeave) => save({ followHeave })),
    ];
}
function comfortRows(situation) {
    return [
        forVR(situation, scaleRow(situation, 'seatedHeight', [0, 0.2, 0.4, 0.6, 0.8], 'metres')),
        scaleRow(situation, 'volume', SHARES),
        scaleRow(situation, 'haptics', SHARES),
    ];
}

function navigatorRows({ el, scene }, menu) {
    const sceneHas = (name) => [...scene.querySelectorAll('*')].some((one) => common.componentOn(one, name));
    const backToStart = () => {
        menu.close();
        common.componentOn(el, 'one-handed-navigator')?.backToStart();
    };
    const asThingsStand = (makeRows) => () => {
        const navigator = common.componentOn(el, 'one-handed-navigator');
        const settings = common.componentOn(el, 'navigator-settings');
        if (!navigator || !settings)
            return [];
        return makeRows({
            markup: navigator.data,
            options: navigator.options,
            choices: settings.choices,
            isInVR: !!scene.xrSession,
            hasHelm: solidSurface.HELMS.all(scene).length > 0,
            hasFloats: sceneHas('boat-floating'),
            hasSolids: sceneHas('solid-surface'),
            save: (change) => settings.save(change),
            refuse: (reason) => menu.reply(reason),
        });
    };
    return [
        { place: controls.PLACE.moving, rows: () => [controls.actionRow(controls.translate$3('backToStart'), backToStart)] },
        { place: controls.PLACE.moving, rows: asThingsStand(movingRows) },
        { place: controls.PLACE.comfort, rows: asThingsStand(comfortRows) },
    ];
}

const LINES = 7;
const LINE_HEIGHT = 76;
const SMALL_SIZE = 28;
const WIDTH = 800;
const DISTANCE = 1.3;
/** Radians from straight ahead. */
const OUT_OF_SIGHT = 1.2;
/** Text that is too long for one line takes two smaller ones. */
function writeWrapped(panel, text, x, y, size, room, align) {
    if (panel.widthOf(text, size) * 0.85 <= room)
        return panel.text(text, x, y, size, room, align);
    const [first, ...rest] = controls.wrap(text, (line) => panel.widthOf(line, SMALL_SIZE) <= room);
    panel.text(first, x, rest.length ? y - 16 : y, SMALL_SIZE, room, align);
    panel.text(rest.join(' '), x, y + 16, SMALL_SIZE, room, align);
}
/** The settings in VR: a list that stands in front of the visitor, and does not follow the head. */
class HeadsetPanel {
    scope;
    #panel;
    constructor(scope) {
        this.scope = scope;
    }
    show(rows, chosen, help, isNote) {
        const panel = (this.#panel ??= new controls.Panel(this.scope, WIDTH, (LINES + 2) * LINE_HEIGHT + 16, 0.9));
        if (!panel.mesh.parent)
            this.#standInFront(panel.mesh);
        const first = Math.max(Math.min(chosen - (LINES >> 1), rows.length - LINES), 0);
        panel.clear();
        panel.box(0, 0, WIDTH, panel.height, controls.INK);
        panel.text(controls.translate$4('settings'), 36, 48, 44, 560);
        panel.text(`${chosen + 1}/${rows.length}`, WIDTH - 36, 48, 32, 140, 'right');
        rows.slice(first, first + LINES).forEach(({ label, options, index }, line) => {
            const top = (line + 1) * LINE_HEIGHT + 8;
            const isChosen = first + line === chosen;
            const value = options[index] ?? '';
            if (isChosen)
                panel.box(12, top, WIDTH - 24, LINE_HEIGHT, '#2b6a9b');
            writeWrapped(panel, label, 36, top + 40, 38, value ? 450 : WIDTH - 110);
            panel.text(isChosen ? `${value && '\u2039 '}${value} \u203a` : value, WIDTH - 36, top + 40, 38, 260, 'right');
        });
        if (isNote)
            panel.box(12, panel.height - LINE_HEIGHT - 4, WIDTH - 24, LINE_HEIGHT - 4, '#6b5200');
        writeWrapped(panel, help, WIDTH / 2, panel.height - 43, 30, WIDTH - 72, 'center');
    }
    /** Comes round to the front again if it is out of sight, as it is after the headset has been recentred. */
    keepInSight() {
        const mesh = this.#panel?.mesh;
        const head = drawnOffset.headOf(this.scope.scene);
        if (!mesh?.parent)
            return;
        const bearing = common.yawToward(mesh.position.x - head.position.x, mesh.position.z - head.position.z);
        if (Math.abs(common.wrapAngle(bearing - common.yawOf(head.matrix))) > OUT_OF_SIGHT)
            this.#standInFront(mesh);
    }
    hide() {
        this.#panel?.mesh.removeFromParent();
    }
    #standInFront(mesh) {
        const head = drawnOffset.headOf(this.scope.scene);
        const yaw = common.yawOf(head.matrix);
        mesh.name = 'settings-panel';
        mesh.rotation.y = yaw;
        // Below the mode label.
        mesh.position.set(-Math.sin(yaw) * DISTANCE, -0.22, -Math.cos(yaw) * DISTANCE).add(head.position);
        head.parent?.add(mesh);
    }
}

function makeHeading(text) {
    const made = controls.element('div', '', text);
    made.style.cssText = 'margin-top:8px;padding:10px 12px 2px;border-top:1px solid #fff3';
    return made;
}
/** The settings on a flat screen: a button that opens a dialog of native controls. */
class ScreenPanel {
    reach;
    #opener;
    #dialog = controls.element('div', 'sh-settings');
    #footer = controls.element('div', 'sh-help');
    #lines = [];
    #rows = [];
    #isOpenedByKey = false;
    /** `reach` is told when focus or a pointer comes to a line, so that the highlight is never on another. */
    constructor(scope, open, reach) {
        this.reach = reach;
        const { root, layout } = scope.use(controls.Overlay);
        const openAndFocus = () => {
            const isOpenedByKey = controls.rootOf(this.#opener).activeElement === this.#opener;
            open();
            this.#isOpenedByKey = isOpenedByKey;
            if (isOpenedByKey)
                this.#focus(0);
        };
        this.#opener = scope.append(root, controls.button('sh-open', openAndFocus, controls.icon(controls.ICONS.settings)));
        this.#opener.setAttribute('aria-haspopup', 'dialog');
        this.#dialog.setAttribute('role', 'dialog');
        this.#dialog.hidden = true;
        layout.addArea(scope, this.#dialog);
        controls.withStrings(scope, () => [this.#opener, this.#dialog].forEach((named) => named.setAttribute('aria-label', controls.translate$4('settings'))));
    }
    /** Lines are updated in place while their labels hold, so that an open list stays open. `chosen` is highlighted. */
    show(rows, chosen, help, isNote) {
        const dialog = this.#dialog;
        const isSame = rows.length === this.#rows.length &&
            rows.every(({ label, heading }, line) => label === this.#rows[line].label && heading === this.#rows[line].heading);
        const hadFocus = dialog.contains(controls.rootOf(dialog).activeElement);
        this.#rows = rows;
        if (!isSame) {
            this.#lines = rows.map((row, line) => this.#makeLine(row, line));
            dialog.replaceChildren(...this.#lines, this.#footer);
            rows.forEach(({ heading }, line) => {
                if (heading && heading !== rows[line - 1]?.heading)
                    this.#lines[line].before(makeHeading(heading));
            });
        }
        dialog.hidden = false;
        this.#footer.textContent = help;
        this.#footer.classList.toggle('sh-note', isNote);
        rows.forEach(({ options, index }, line) => {
            const shown = this.#lines[line];
            const select = shown.querySelector('select');
            if (select) {
                if (select.textContent !== options.join(''))
                    select.replaceChildren(...options.map((text) => new Option(text)));
                select.selectedIndex = index;
            }
            const wasChosen = shown.classList.contains('sh-chosen');
            if (shown.classList.toggle('sh-chosen', line === chosen) && (!wasChosen || isNote))
                this.#reveal(shown);
        });
        if (hadFocus && !isSame)
            this.#focus(chosen);
    }
    hide() {
        // After a visit by pointer, a focused button would take Space away from the navigator.
        const givesFocusBack = this.#isOpenedByKey && this.#dialog.contains(controls.rootOf(this.#dialog).activeElement);
        this.#isOpenedByKey = false;
        this.#dialog.hidden = true;
        if (givesFocusBack)
            this.#opener.focus();
        this.#dialog.replaceChildren();
        this.#rows = this.#lines = [];
    }
    #focus(line) {
        const shown = this.#lines[line];
        (shown?.querySelector('select') ?? shown)?.focus();
    }
    /** Scrolls the panel alone, and no farther than it must, since a finger may be on the line. */
    #reveal(line) {
        const { top, bottom } = line.getBoundingClientRect();
        const view = this.#dialog.getBoundingClientRect();
        const above = top - view.top - 12;
        const below = bottom - view.bottom + this.#footer.offsetHeight + 12;
        this.#dialog.scrollTop += above < 0 ? above : Math.max(below, 0);
    }
    #makeLine({ label, options, heading }, line) {
        const choose = (index) => {
            const row = this.#rows[line];
            this.reach(line);
            row.choose(index);
        };
        const select = options.length ? controls.element('select') : null;
        const made = select ? controls.element('label', '', label, select) : controls.button('', () => choose(0), label);
        if (heading)
            made.setAttribute('aria-description', heading);
        select?.addEventListener('change', () => choose(select.selectedIndex));
        made.addEventListener('focusin', () => this.reach(line));
        return made;
    }
}

/** The settings as a list with a highlighted line, on the screen or in the headset. Its rows come from `settingsRows`. */
class SettingsMenu {
    scope;
    owner;
    shownIn = null;
    #screen;
    #headset;
    #guide;
    #overlay;
    #groups = [
        { place: controls.PLACE.close, rows: () => [controls.actionRow(controls.translate$4('close'), () => this.close())] },
        { place: controls.PLACE.restore, rows: () => [controls.actionRow(controls.translate$4('restoreDefaults'), () => this.#restoreDefaults())] },
    ];
    #rows = [];
    #line = 0;
    /** The answer to what the visitor last did, shown until they move on. */
    #reply = '';
    /** The scene's components, as the rows were last made for them. */
    #changesSeen = 0;
    #wasLive = false;
    #isOpenedByButton = false;
    constructor(scope, owner) {
        this.scope = scope;
        this.owner = owner;
        const open = () => {
            owner.open();
            this.#follow();
            this.#isOpenedByButton = true;
        };
        this.#screen = new ScreenPanel(scope, open, (line) => this.#moveTo(line));
        this.#headset = new HeadsetPanel(scope);
        this.#guide = scope.use(controls.Guide);
        this.#overlay = scope.use(controls.Overlay);
        scope.use(controls.Keyboard).join(scope, {
            rank: controls.RANK.panel,
            scope: owner.keyScope,
            wants: (code) => !!this.shownIn && (code === 'Escape' || (code.endsWith('Enter') && !this.#passesThrough(code))),
            press: (code) => (code === 'Escape' ? this.close() : this.#act(1)),
        });
        controls.settingsRows.startEach(scope, (start, own) => {
            own.onClose(() => this.#rebuild());
            for (const group of start(own, this))
                own.enlist(this.#groups, group);
            this.#rebuild();
        });
        controls.withStrings(scope, () => this.#rebuild());
        scope.onClose(() => (this.shownIn = null));
    }
    /** Call at the end of each frame. With `isStale`, something that the rows depend on has changed. */
    update(isStale) {
        this.#follow();
        if (!this.shownIn)
            return;
        if (isStale || this.#changesSeen !== this.scope.changes.count)
            this.#rebuild();
        if (this.#wasLive !== this.owner.isLive())
            this.#draw();
        if (this.shownIn === 'headset')
            this.#headset.keepInSight();
    }
    /** Up and down choose a line, and left and right change it. */
    steer({ forward, right, flickForward, flickRight }) {
        const rows = this.#rows;
        const isVertical = Math.abs(forward) > Math.abs(right);
        if (!rows.length || !(isVertical ? flickForward : flickRight))
            return;
        if (!isVertical)
            return this.#act(flickRight);
        this.#moveTo((this.#line - flickForward + rows.length) % rows.length);
        this.#readOut();
    }
    close() {
        if (this.owner.isOpen())
            this.owner.close();
        // The menu would otherwise follow only at the end of the frame.
        this.#follow();
    }
    reply(text) {
        this.#reply = text;
        this.#overlay.announce(text);
        this.#draw();
    }
    refresh() {
        this.#reply = '';
        this.#rebuild();
    }
    /** Whether a key stays the mode button. On "Close" it must, or a visitor who changes mode with Enter could not get past. */
    #passesThrough(code) {
        return !this.#line && !this.#isOpenedByButton && this.owner.isModeKey(code);
    }
    #moveTo(line) {
        if (line === this.#line)
            return;
        this.#line = line;
        this.#reply = '';
        this.#draw();
    }
    /** Does the highlighted line's action, or steps its choice. */
    #act(steps) {
        const { options, index, choose } = this.#rows[this.#line];
        choose((index + steps + options.length) % options.length);
        if (!this.#reply)
            this.#readOut();
    }
    #readOut() {
        const row = this.#rows[this.#line];
        if (row)
            this.#overlay.announce(`${row.label} ${row.options[row.index] ?? ''}`);
    }
    #restoreDefaults() {
        for (const group of [...this.#groups])
            group.restore?.();
        this.owner.restore();
        this.#rebuild();
        this.reply(controls.translateOrOmit$3('settingsRestored') || controls.translate$4('restoreDefaults'));
    }
    /** Shows or hides the menu to match its owner. */
    #follow() {
        const { owner } = this;
        const isOpen = owner.isOpen();
        const shownIn = !isOpen ? null : !controls.isPageHidden(this.scope.scene) ? 'screen' : owner.isLive() ? 'headset' : null;
        if (shownIn === this.shownIn)
            return;
        this.shownIn = shownIn;
        this.#line = 0;
        this.#isOpenedByButton = false;
        this.#rows = [];
        this.#screen.hide();
        this.#headset.hide();
        this.refresh();
    }
    #rebuild() {
        if (!this.shownIn)
            return;
        const highlighted = this.#rows[this.#line]?.label;
        this.#changesSeen = this.scope.changes.count;
        const groups = this.#groups.sort((one, other) => one.place - other.place);
        this.#rows = groups.flatMap((group) => group.rows()).filter((row) => !!row);
        // Rows come and go, and the highlight stays with its own.
        if (this.#rows[this.#line]?.label !== highlighted) {
            const moved = this.#rows.findIndex(({ label }) => label === highlighted);
            this.#line = moved < 0 ? Math.min(this.#line, this.#rows.length - 1) : moved;
        }
        this.#draw();
    }
    #draw() {
        const row = this.#rows[this.#line];
        if (!row)
            return;
        this.#wasLive = this.owner.isLive();
        const help = this.#reply || [row.note, this.#explainControls(row)].filter(Boolean).join(' ');
        (this.shownIn === 'screen' ? this.#screen : this.#headset).show(this.#rows, this.#line, help, !!this.#reply);
    }
    #explainControls({ options }) {
        if (!this.owner.isLive())
            return this.#guide.prefersKeys ? controls.translateOrOmit$3('settingsKeys') : '';
        if (this.shownIn === 'headset' || this.owner.hasStick())
            return (this.#line && !options.length && controls.translateOrOmit$3('settingsAct')) || controls.translate$4('settingsHelp');
        return this.#guide.prefersKeys ? `${controls.translate$4('settingsHelp')} ${controls.translateOrOmit$3('settingsKeys')}` : '';
    }
}

const STORAGE_KEY = 'aframe-singlehanded';
const VERSION = 1;
const isRecord = (value) => typeof value === 'object' && !!value && !Array.isArray(value);
/** Keeps a visitor's choices in web storage. Whatever goes wrong, they still apply for the visit. */
class Store {
    openStorage;
    report;
    choices = {};
    #damaged = [];
    /** `openStorage` is a function because merely naming `localStorage` throws where it is blocked. */
    constructor(openStorage, report, 
    /** For each name that this store looks after: the value to use for what was saved, or undefined if it is damaged. */
    readers) {
        this.openStorage = openStorage;
        this.report = report;
        for (const [name, value] of Object.entries(this.#read()?.choices ?? {})) {
            if (!Object.hasOwn(readers, name))
                continue;
            const read = value === null ? undefined : readers[name](value);
            if (read === undefined) {
                this.#damaged.push(name);
                report(`the saved ${name} is damaged, so the page's own applies. Choosing it again repairs it.`);
            }
            else
                this.choices = { ...this.choices, [name]: read };
        }
    }
    save(change) {
        this.choices = { ...this.choices, ...change };
        this.#write(change);
    }
    /** Forgets the choices that this page has read or made. */
    clear() {
        const names = [...Object.keys(this.choices), ...this.#damaged.splice(0)];
        this.choices = {};
        // JSON leaves out what is undefined.
        this.#write(Object.fromEntries(names.map((name) => [name, undefined])));
    }
    /** Only what has changed is written, over a fresh read, so that another tab's choices and unknown fields survive. */
    #write(change) {
        const saved = this.#read();
        try {
            if (saved)
                this.openStorage().setItem(STORAGE_KEY, JSON.stringify({ ...saved, choices: { ...saved.choices, ...change } }));
        }
        catch {
            this.#reportBlocked();
        }
    }
    /** Null if what is there must not, or cannot, be written over. */
    #read() {
        let text;
        try {
            text = this.openStorage().getItem(STORAGE_KEY);
        }
        catch {
            this.#reportBlocked();
            return null;
        }
        const saved = parse(text);
        if (typeof saved?.version === 'number' && saved.version > VERSION) {
            this.report('the saved settings are from a later version, so they are left untouched and changes last for this visit. Update the library.');
            return null;
        }
        if (saved?.version === VERSION && isRecord(saved.choices))
            return { ...saved, version: VERSION, choices: saved.choices };
        if (text !== null)
            this.report('the saved settings are damaged, so the defaults apply. The next change replaces them.');
        return { version: VERSION, choices: {} };
    }
    #reportBlocked() {
        this.report('storage is blocked or full, so settings last only for this visit. Allow this site to store data.');
    }
}
function parse(text) {
    try {
        const value = JSON.parse(text ?? '');
        return isRecord(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}

const SETTINGS_MODE = 'settings';
const settingsMode = {
    get label() {
        return controls.translate$4('settings');
    },
    icon: controls.ICONS.settings,
    isMenu: true,
    available: ({ el }) => !!common.componentOn(el, 'navigator-settings'),
    tick: ({ el }, stick) => common.componentOn(el, 'navigator-settings')?.menu.steer(stick),
};

const attributes = {};
/** Lets the visitors of a rig make their own choices, which are saved and override the markup. */
class NavigatorSettings extends common.Component {
    static attributes = attributes;
    static dependencies = ['one-handed-navigator'];
    /** @internal */
    modeName = SETTINGS_MODE;
    /** @internal */
    menu;
    #store = new Store(() => localStorage, (problem) => this.warn(problem, 'storage'), choiceReaders);
    #sounds;
    #modeBefore = null;
    /** What the visitor has chosen so far. */
    get choices() {
        return this.#store.choices;
    }
    get #navigator() {
        return common.componentOn(this.el, 'one-handed-navigator');
    }
    /** @internal */
    save(change) {
        this.#store.save(change);
        this.#onChange();
    }
    /** @internal */
    start(scope) {
        this.#sounds = scope.use(controls.Sounds);
        scope.onClose(() => this.#apply());
        const menu = (this.menu = new SettingsMenu(scope, {
            isOpen: () => this.#navigator?.mode === SETTINGS_MODE,
            open: () => this.#navigator?.setMode(SETTINGS_MODE),
            close: () => this.#leaveMode(),
            isLive: () => !!this.#navigator?.controls.isLive,
            hasStick: () => this.#navigator?.controls.inputKind === 'buttons',
            isModeKey: (code) => !!this.#navigator?.options.modeKeys.includes(code),
            keyScope: () => this.#navigator?.options.keyScope ?? 'auto',
            restore: () => {
                this.#store.clear();
                this.#onChange();
            },
        }));
        // The full map would hide the menu.
        scope.listen(scope.scene, 'boat-minimap-toggle', ({ detail }) => {
            if (detail.fullscreen && menu.shownIn === 'screen')
                menu.close();
        });
        scope.listen(this.el, 'navigator-mode', ({ detail }) => {
            this.#modeBefore = detail.previous;
        });
        let lastHelm;
        scope.everyFrame(common.PHASE.feedback, () => {
            const helm = menu.shownIn && this.#navigator?.helm;
            menu.update(helm !== lastHelm);
            lastHelm = helm;
        });
        this.#apply();
    }
    #onChange() {
        this.#apply();
        this.menu.refresh();
        this.emit('navigator-settings-change', { choices: this.choices });
    }
    #apply() {
        // The default volume leaves the horn as the author set it, and less turns it down too.
        this.#sounds.hornShare = Math.min(2 * ((this.scope && this.choices.volume) ?? 1), 1);
        this.#navigator?.configure();
    }
    #leaveMode() {
        const navigator = this.#navigator;
        const before = this.#modeBefore;
        if (before && before !== SETTINGS_MODE && navigator?.isAvailable(before))
            navigator.setMode(before);
        else
            navigator?.nextMode();
    }
}

const helm = {
    get label() {
        return controls.translate$3('helm');
    },
    icon: controls.ICONS.helm,
    guide: guideFrom('guideSail', 'guideSailKeys'),
    steers: true,
    available: (navigator) => !!navigator.helm,
    tick(navigator, stick) {
        navigator.helm?.steerFrom(navigator, stick);
    },
};

const locomotion = {
    get label() {
        return controls.translate$3('locomotion');
    },
    icon: controls.ICONS.locomotion,
    guide: guideFrom('guideWalk', 'guideWalkKeys'),
    tick(navigator, { forward, right }, seconds) {
        if (!forward && !right)
            return;
        const metres = (navigator.options.movementSpeed * seconds) / Math.max(common.length2d(forward, right), 1);
        navigator.walk(forward * metres, right * metres);
    },
};

const rotation = {
    get label() {
        return controls.translate$3('rotation');
    },
    icon: controls.ICONS.rotation,
    guide: guideFrom('guideTurn', 'guideTurnKeys'),
    tick(navigator, stick, seconds) {
        const { turnStyle, smoothTurnSpeed, snapRotationAngle } = navigator.options;
        navigator.turn(turnStyle === 'smooth' ? stick.right * smoothTurnSpeed * seconds : stick.flickRight * snapRotationAngle);
    },
};

/** With no hand to point with, pulling back steps through these shares of the range, and sideways swings the arc. */
const REACHES = [1, 0.6, 0.35, 0.18];
const SWING_DEGREES_PER_SECOND = 45;
const WIDEST_SWING_DEGREES = 45;
const aims = new WeakMap();
const teleportation = {
    get label() {
        return controls.translate$3('teleportation');
    },
    icon: controls.ICONS.teleportation,
    guide: guideFrom('guideTeleport', 'guideTeleportKeys'),
    enter(navigator) {
        aims.set(navigator, { swing: 0, step: 0, pointer: navigator.pointer });
    },
    tick(navigator, stick, seconds) {
        const aim = aims.get(navigator);
        if (!aim)
            return;
        if (stick.flickForward < 0)
            aim.step = (aim.step + 1) % REACHES.length;
        // A stick that is on its way forward must not drag the marker sideways.
        if (Math.abs(stick.right) > Math.abs(stick.forward)) {
            aim.swing = common.clamp(aim.swing + stick.right * SWING_DEGREES_PER_SECOND * seconds, -WIDEST_SWING_DEGREES, WIDEST_SWING_DEGREES);
        }
        navigator.aim(aim.swing, REACHES[aim.step]);
        // The push with which another device takes over must not send the visitor to a spot that they have not seen marked.
        const { pointer } = navigator;
        if (!(stick.forward || stick.right))
            aim.pointer = pointer;
        if (stick.flickForward > 0 && aim.pointer === pointer && navigator.teleportToTarget())
            aim.swing = 0;
    },
};

/** Keeps pages' settings apart from ours in the store, whatever either comes to be called. */
const PREFIX = 'page:';
const names = new Set();
function problemWith(name, setting) {
    if (typeof name !== 'string' || !name || typeof setting?.label !== 'string')
        return 'Give it a name, and an object with a label.';
    if (names.has(name))
        return 'That name is taken. Choose another.';
    const { options, initial } = setting;
    const isOption = (option) => typeof option?.label === 'string' && /string|number|boolean/.test(typeof option.value);
    if (!Array.isArray(options) || !options.length || !options.every(isOption))
        return 'Give options as a list of {value, label}, where each value is text, a number, true or false.';
    if (initial !== undefined && !options.some(({ value }) => value === initial))
        return `Its initial value, ${JSON.stringify(initial)}, is not among its options.`;
    return typeof setting.change === 'function' ? undefined : 'Give it a change function, which gets the value.';
}
function registerSetting$1(name, setting) {
    const problem = problemWith(name, setting);
    if (problem) {
        common.warn(`registerSetting("${name}") was ignored. ${problem}`);
        return () => undefined;
    }
    const key = PREFIX + name;
    const remove = controls.settingsRows.add((_scope, menu) => {
        // The rig's own store reports whatever is wrong with the storage.
        const store = new Store(() => localStorage, () => undefined, { [key]: (saved) => saved });
        // What another page of the site has saved may not be among this one's options.
        const optionFor = (wanted) => setting.options.find(({ value }) => value === wanted);
        const current = () => optionFor(store.choices[key]) ?? optionFor(setting.initial) ?? setting.options[0];
        let told;
        const tell = () => {
            if (current().value === told)
                return;
            try {
                setting.change((told = current().value));
            }
            catch (error) {
                common.warn(`the change of setting "${name}" threw ${error}. Fix it where the setting is registered.`);
            }
        };
        const choose = ({ value }) => {
            store.save({ [key]: value });
            tell();
            menu.refresh();
        };
        const restore = () => {
            store.clear();
            tell();
        };
        tell();
        const rows = () => [controls.choiceRow(setting.label, current(), setting.options, ({ label }) => label, choose)];
        return [{ place: controls.PLACE.page, rows, restore }];
    });
    names.add(name);
    let isRegistered = true;
    return () => {
        if (isRegistered)
            names.delete(name);
        isRegistered = false;
        remove();
    };
}

common.loadPart(() => {
    // Each mode beeps a little higher than the one before.
    const modes = { locomotion, rotation, teleportation, helm, [SETTINGS_MODE]: settingsMode };
    for (const [name, mode] of Object.entries(modes))
        registerMode(name, mode);
    controls.settingsRows.add(navigatorRows);
    common.defineComponent('one-handed-navigator', OneHandedNavigator);
    common.defineComponent('navigator-settings', NavigatorSettings);
});
/** Adds a mode, which joins a navigator's cycle where its `modes` lists it. Names are read in any letter case. Returns a function that removes it. */
const registerNavigationMode = common.ofRunningCopy('registerNavigationMode', (name, mode) => registerMode(name, mode));
/** Adds a saved row to the visitor's settings. Returns a function that removes it. */
const registerSetting = common.ofRunningCopy('registerSetting', registerSetting$1);

exports.version = common.version;
exports.defineStrings = controls.defineStrings;
exports.registerInputSource = controls.registerInputSource;
exports.setStrings = controls.setStrings;
exports.registerNavigationMode = registerNavigationMode;
exports.registerSetting = registerSetting;
