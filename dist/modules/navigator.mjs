/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { Scope, clamp, pageThree, yawToward, RADIANS_PER_DEGREE, UP, collected, yawOf, DECKS, WATERS, warnAbout, PHASE, Component, componentOn, length2d, loadPart, defineComponent, ofRunningCopy } from './shared/common.mjs';
export { version } from './shared/common.mjs';
import { KeySource, InputSum } from './shared/key-source.mjs';
import { PILOTS, InputRouter, RANK, hearRegisteredSources, isInHeadset, maskOf, PRIMARY, areButtonsTaken, iconPanel, ICONS, Overlay, isPageHidden, Notice, isInAR, Guide, ADVICE_RANK, button, withStrings, BOARDS, element, icon, USERS, TRAVELLERS, BUTTONS } from './shared/controls.mjs';
export { announce, defineStrings, registerInputSource, setStrings } from './shared/controls.mjs';
import { BOATS, transformBox, Solids, HELMS, BORROWERS } from './shared/solids.mjs';
import { IN_USE, keyName } from './shared/key-names.mjs';
import { translate, STALLED, findObstruction, Walker, hintOf, translateOrOmit, adviceFor, navigatorAttributes, applyChoices, OPTIONAL_MODES, getsAbout, choiceReaders, guideFrom } from './shared/walker.mjs';
import { Hands } from './shared/hands.mjs';
import { TouchSource, isShown, arcNodeMaterial, Veil } from './shared/touch-source.mjs';
import { registeredModes, modeKey, registerMode } from './shared/registry2.mjs';
import { HeadTracker } from './shared/head-tracker.mjs';
import { FADE_OUT_SECONDS } from './shared/shade.mjs';
import { LEVEL, Anchor } from './shared/anchor.mjs';
import { runsGlsl, shaderMaterial, VISITORS } from './shared/registry.mjs';
import { Probe } from './shared/solid-surface.mjs';
import { Sounds } from './shared/sounds.mjs';
import { ACCESS_CHOICES, settingsOn, SETTINGS_MODE, menuAsMode, settingsMode } from './shared/settings-mode.mjs';
import { DESCRIBERS, navigatorAddOns } from './shared/add-ons.mjs';
import { choiceRow, toggleRow, including, percent, PLACE, actionRow, settingsRows } from './shared/menu.mjs';
import { Store } from './shared/store.mjs';
export { registerSetting } from './shared/page-settings.mjs';
import './shared/strings.mjs';
import './shared/drawn-offset.mjs';
import './shared/water-finder.mjs';
import './shared/slider.mjs';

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
    const waiting = new Scope(scope.el);
    track(false);
    waiting.onClose(() => track(true));
    waiting.listen(window, 'deviceorientation', ({ beta }) => beta !== null && waiting.close());
    scope.onClose(() => waiting.close());
}

/** The boats that a visitor has steered or been piloted in, and where each lay before that. */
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
    /** Puts each back, at rest, except one that anybody is aboard and a ferry that is running. */
    giveBack(aboard) {
        for (const [boat, { position, yaw }] of this.#berths) {
            if (IN_USE.has(boat) || PILOTS.on(boat)?.recall() === false || boat === aboard)
                continue;
            boat.object3D.position.setX(position.x).setZ(position.z);
            boat.object3D.rotation.y = yaw;
            BOATS.on(boat)?.stop();
            this.#berths.delete(boat);
        }
    }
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
    router = new InputRouter();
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
    #modeMask = 0;
    #rescueHold = 0;
    #keys;
    #touch;
    constructor(scope, scripted) {
        this.scope = scope;
        const { router } = this;
        const { between } = router;
        const isListening = () => this.isLive;
        const keyOwner = { rank: RANK.navigator, scope: () => this.#options.keyScope, isListening, between };
        this.hands = router.add(scope, new Hands(scope));
        this.#keys = router.add(scope, new KeySource(scope, keyOwner));
        this.#touch = router.add(scope, new TouchSource(scope, RANK.navigator, between));
        router.add(scope, scripted);
        hearRegisteredSources(scope, isListening, (own, source) => router.add(own, source));
    }
    get hasTouchStick() {
        return this.#touch.hasStick;
    }
    get inputKind() {
        if (this.hands.active.layout?.sticks.length)
            return 'buttons';
        return isInHeadset(this.scope.scene) ? 'pinch' : this.hasTouchStick ? 'touch' : 'keys';
    }
    configure(options) {
        this.#options = options;
        this.#modeMask = maskOf(options.modeButton);
        this.#assignButtons();
        this.#keys.bindings = { ...STICK_KEYS, mode: options.modeKeys, horn: [] };
        this.usesTouch = isShown(options.touch);
        this.#touch.look = { color: '#5ff2d0', size: 100, restOpacity: 0.4, zone: 'bottom', show: options.touch };
    }
    poll(seconds) {
        const { hands, router, isLive } = this;
        const { hand, deadZone } = this.#options;
        this.#touch.wantsTouch = isLive && this.usesTouch;
        hands.isHeard = isLive;
        hands.only = this.isInMenu ? 'auto' : hand;
        hands.deadZone = router.reader.deadZone = this.isInMenu ? clamp(deadZone, 0.3, 0.4) : deadZone;
        const isSwitch = this.#assignButtons();
        router.poll(seconds);
        if (isSwitch)
            this.#rescueHold = 0;
        if (!isLive)
            return;
        // On a wand the primary button is the touchpad's click, and people walk with it pressed.
        const { active, ignored } = hands;
        const isAsking = ignored || (hands.spareButtons & PRIMARY && Math.abs(active.forward) + Math.abs(active.right) < 0.5);
        this.#rescueHold = isAsking ? this.#rescueHold + seconds : 0;
        this.needsRescue = this.#rescueHold > RESCUE_SECONDS || !!ignored?.pinch.isDoubled;
    }
    /** Returns whether they all belong to a switch. */
    #assignButtons() {
        const isSwitch = areButtonsTaken(this.scope.scene);
        this.hands.modeMask = isSwitch ? 0 : this.#modeMask;
        this.hands.allowsPinch = !isSwitch && this.#options.pinch;
        return isSwitch;
    }
    /** How to change the mode on the device in use, in its own words. Empty if there is no way. */
    describeModeButton() {
        const hand = this.hands.active;
        const { scene } = this.scope;
        const [key] = this.#options.modeKeys;
        if (hand.layout) {
            const mask = hand.resolve(this.hands.modeMask);
            const name = hand.layout.names.find((_, bit) => mask & (1 << bit));
            const isTwice = !hand.layout.sticks.length && mask === PRIMARY;
            if (!name || (isTwice && !this.#options.pinch))
                return '';
            return translate(isTwice ? 'hintPressTwice' : 'hintPress', { button: translate(name) });
        }
        if (isInHeadset(scene))
            return this.#options.pinch ? translate('hintPinch') : '';
        // With no DOM overlay, a phone in AR shows none of the page.
        if (scene.xrSession && !scene.xrSession.domOverlayState)
            return '';
        if (this.usesTouch)
            return this.hasTouchStick ? translate('hintTap') : '';
        return key ? translate('hintPress', { button: keyName(key) }) : '';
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

const ARROW = 'M12 12V1.5M8 5l4-3.5L16 5';
const VALID = '#5ff2d0';
const INVALID = '#ff6b5e';
/** A marker grows by this share of its distance, to stay readable. */
const GROWTH = 0.1;
const FACING = new pageThree.Vector3(0, 0, 1);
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
    scope;
    arc;
    /** Shifts the near end, so that an arc thrown from the head is not seen edge on. */
    aside = new pageThree.Vector3();
    #shape = new pageThree.Vector4();
    #colors = [new pageThree.Color(INVALID), new pageThree.Color(VALID)];
    #color = new pageThree.Color();
    #tube;
    #ring;
    #cross;
    #arrow;
    constructor(scope, arc) {
        this.scope = scope;
        this.arc = arc;
        const values = { direction: arc.direction, aside: this.aside, arc: this.#shape, color: this.#color };
        const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
        const material = runsGlsl(scope.scene)
            ? shaderMaterial({ uniforms, vertexShader, fragmentShader, side: pageThree.DoubleSide })
            : arcNodeMaterial(values, { side: pageThree.DoubleSide });
        this.#tube = scope.decoration(new pageThree.Mesh(new pageThree.CylinderGeometry(1, 1, 1, 5, 40, true), material));
        this.#tube.frustumCulled = false;
        this.#ring = iconPanel(scope, ICONS.ring + ICONS.dot, VALID, 0.7, false);
        this.#cross = iconPanel(scope, ICONS.cross, INVALID, 0.35, true);
        this.#tube.name = 'teleport-arc';
        this.#ring.name = 'teleport-valid';
        this.#cross.name = 'teleport-invalid';
        scope.scene.object3D.add(this.#tube, this.#ring, this.#cross);
        this.hide();
    }
    /** With a `heading`, in degrees clockwise from -Z, the ring has an arrow. */
    show(unit, heading) {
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
            marker.rotation.set(0, yawToward(arc.direction.x, arc.direction.z), 0);
        if (this.#arrow)
            this.#arrow.visible = false;
        if (heading !== undefined)
            this.#showArrow(heading);
    }
    /** On the ring, whose own up is -Z on level ground. */
    #showArrow(heading) {
        if (!this.#arrow)
            this.#ring.add((this.#arrow = iconPanel(this.scope, ARROW, VALID, 1.2, false)));
        this.#arrow.name = 'teleport-facing';
        this.#arrow.rotation.z = -heading * RADIANS_PER_DEGREE;
        this.#arrow.visible = true;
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
const localBox = new pageThree.Box3();
const triangle = new pageThree.Triangle();
const plane = new pageThree.Plane();
const crossing = new pageThree.Vector3();
const nearest = new pageThree.Vector3();
const spot = new pageThree.Vector3();
/** Where a throw can put a body. It asks the footing, so that whatever can be walked on can be landed on. */
class Landing {
    body;
    point = new pageThree.Vector3();
    normal = new pageThree.Vector3();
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
        this.#probe = new Probe(body.world);
    }
    /** Whether the body can stand at the footing's last hit, or at its foot if that is a low face. */
    findAtHit() {
        const { body } = this;
        const { footing } = body;
        const { isHitGround } = footing;
        spot.copy(footing.point);
        this.normal.copy(isHitGround ? footing.normal : UP);
        if (isHitGround)
            return this.#findAt(spot);
        if (footing.normal.y < -footing.flattest)
            return false;
        if (!this.#findAt(spot.addScaledVector(footing.normal, footing.radius * SHORT_OF_FACE)))
            return false;
        // Ground that is only above the hit is the storey over a wall, and the throw has not got there.
        nearest.copy(spot).y -= footing.stepHeight;
        return !footing.isStanceDirect || footing.cast(spot, nearest);
    }
    /** Whether a falling segment slips between planks or bars that the body could stand on. */
    findGapCrossed(from, to) {
        const probe = this.#probe;
        probe.region.makeEmpty().expandByPoint(from).expandByPoint(to);
        probe.region.expandByVector(spot.set(1, 0, 1).multiplyScalar(this.body.footing.widestHole / 2));
        probe.region.min.y = Math.max(probe.region.min.y, this.lowest);
        if (probe.region.isEmpty())
            return false;
        probe.select();
        this.normal.copy(UP);
        this.#tried = -1;
        for (let tries = MOST_CROSSINGS; tries--; this.#tried = this.share + 1e-3) {
            this.share = Infinity;
            for (let index = 0; index < probe.count; index++)
                this.#findCrossing(probe.parts[index], from, to);
            if (this.share > 1)
                break;
            if (!this.#findAt(spot.lerpVectors(from, to, this.share)))
                continue;
            const { isStanceDirect, radius } = this.body.footing;
            if (!isStanceDirect || spot.y - this.point.y < radius * GRAZE)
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
        if (isMoved && !(this.body.canStandAt(this.point) && Math.abs(footing.stance.y - this.point.y) < LEVEL))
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
        transformBox(localBox.copy(this.#probe.region), part.inverse);
        for (let index = tree.collect(localBox); index--;) {
            triangle.a.fromArray(tree.triangles, collected[index]).applyMatrix4(matrix);
            triangle.b.fromArray(tree.triangles, collected[index] + 3).applyMatrix4(matrix);
            triangle.c.fromArray(tree.triangles, collected[index] + 6).applyMatrix4(matrix);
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
const from = new pageThree.Vector3();
const to = new pageThree.Vector3();
/** A thrown arc: origin + direction t, less droop t\u00b2 in height. Everything is in world space. */
class Arc {
    origin = new pageThree.Vector3();
    direction = new pageThree.Vector3();
    /** True for a ray that does not droop. It reaches whatever a throw could. */
    isStraight = false;
    droop = 0;
    /** The t at which the arc ends. */
    length = 0;
    /** The farthest that it should reach on level ground, at the best angle. */
    range = 10;
    /** Where it ends, whether that is on something, and whether a visitor could stand there. */
    end = new pageThree.Vector3();
    normal = new pageThree.Vector3();
    hasLanded = false;
    isValid = false;
    /** Whether a solid stands between the eye and an end that is not valid. */
    isOutOfSight = false;
    /** Null for the endless floor. */
    ground = null;
    #landing;
    /** Follows the arc from its origin. `eye` is where the body has its head. */
    trace(body, eye) {
        const { origin, direction } = this;
        const { footing } = body;
        const longest = this.#throw(Math.max(origin.y - body.foot.y, 0));
        footing.region.makeEmpty().expandByPoint(eye).expandByPoint(origin).expandByPoint(this.#pointAt(longest, this.end));
        const apex = this.droop && Math.max(direction.y, 0) / (2 * this.droop);
        footing.region.expandByPoint(this.#pointAt(apex, to));
        footing.select();
        this.isValid = this.hasLanded = this.isOutOfSight = false;
        // A hand that is poked through a wall cannot throw from the far side.
        this.length = footing.castAtBarriers(eye, origin) ? 0 : longest;
        if (!this.length)
            return;
        to.copy(origin);
        for (let segment = 1; segment <= SEGMENTS && !this.hasLanded; segment++) {
            from.copy(to);
            this.hasLanded = footing.cast(from, this.#pointAt((longest * segment) / SEGMENTS, to));
            if (!this.hasLanded)
                continue;
            this.length = (longest * (segment - 1 + footing.share)) / SEGMENTS;
            this.end.copy(footing.point);
            this.normal.copy(footing.normal);
            this.ground = footing.part;
        }
        this.#land(body);
        const { waters } = footing;
        // A deck may lie below the crests around it, and still be dry.
        const wetLength = this.length - (this.hasLanded && this.ground?.deck ? 1 : 0);
        for (let index = 0; index < waters.all.length; index++)
            this.#endOn(waters.all[index], waters, Math.min(wetLength, this.length));
        if (this.isValid && footing.isOutOfDepth(this.end, this.ground))
            this.isValid = !footing.isInHigherWater(this.end, body.foot);
        if (this.isValid || !this.hasLanded)
            return;
        footing.selectAlong(eye, to.lerpVectors(eye, this.end, SHORT_OF_END));
        this.isOutOfSight = footing.cast(eye, to);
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
        to.copy(this.origin);
        for (let segment = 1; segment <= SEGMENTS / 2; segment++) {
            from.copy(to);
            this.#pointAt((length * segment) / (SEGMENTS / 2), to);
            if (to.y >= from.y || to.y > highest || !landing.findGapCrossed(from, to))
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
    /** Cuts the arc short where it falls into a water, if that is within a length. */
    #endOn(water, waters, length) {
        if (this.end.y > water.level + water.swell)
            return;
        let above = 0;
        for (let segment = 0; segment <= SEGMENTS; segment++) {
            const t = (length * segment) / SEGMENTS;
            this.#pointAt(t, to);
            const depth = to.y > water.level + 2 * water.swell ? water.level - to.y : water.heightAt(to.x, to.z) - to.y;
            const crossing = t - ((length / SEGMENTS) * depth) / (depth + above);
            if (depth > 0 && above > 0 && waters.reaches(water, this.#pointAt(crossing, to))) {
                this.length = crossing;
                this.end.copy(to);
                this.normal.copy(UP);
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
const LOFT = 20 * RADIANS_PER_DEGREE;
const BELOW_EYES = 0.35;
const ASIDE = 0.3;
const head = new pageThree.Matrix4();
const eye$1 = new pageThree.Vector3();
/** Aims a walker's teleport arc, shows it, and holds the landing point while the view fades. */
class Aim {
    scope;
    walker;
    arc = new Arc();
    /** For an arc that follows the view: its swing to the right in degrees, and the side that it is drawn from (1 is right). */
    swing = 0;
    side = 1;
    /** The turn to the right that the landing makes, in degrees, if the marker has an arrow. */
    turn;
    /** The way that the arrow last pointed, in degrees clockwise from -Z. */
    heading;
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
            const yaw = yawOf(head) - this.swing * RADIANS_PER_DEGREE;
            const pitch = Math.min(Math.asin(clamp(-head.elements[9] / unit, -1, 1)) + LOFT, Math.PI / 4);
            arc.origin.setFromMatrixPosition(head).y -= BELOW_EYES * unit;
            arc.origin.y = Math.max(arc.origin.y, walker.body.foot.y + BELOW_EYES * unit);
            arc.direction.set(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
            view.aside.set(Math.cos(yaw), 0, -Math.sin(yaw)).multiplyScalar(ASIDE * unit * this.side);
        }
        arc.trace(walker.body, walker.getEye(eye$1));
        this.heading = this.turn === undefined ? undefined : this.turn - yawOf(head) / RADIANS_PER_DEGREE;
        view.show(unit, this.heading);
        this.#isAimed = true;
    }
    /** Keeps the target, on whatever deck it lies, until the view has faded out. */
    holdTarget() {
        this.#pending = new Anchor(this.arc.ground ?? this.walker.rig.parent);
        this.#pending.setPoint(this.arc.end);
        this.#secondsToGo = FADE_OUT_SECONDS;
    }
    /** The held target, once, when its time has come. */
    takeDueTarget(seconds) {
        const pending = this.#pending;
        if (!pending || (this.#secondsToGo -= seconds) > 0)
            return null;
        const { ground } = this.arc;
        this.#pending = null;
        ground?.refresh();
        return ground?.isRemoved ? null : pending.getPoint(new pageThree.Vector3());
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

/** A brush against something passes in silence. */
const PUSH_SECONDS = 0.5;
const SHOWN_SECONDS = 2;
const REASONS = {
    edge: 'blockedByEdge',
    water: 'blockedByWater',
    zone: 'blockedByZone',
};
const eye = new pageThree.Vector3();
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
        this.#overlay = scope.use(Overlay);
    }
    /** `isWalking` is whether the visitor has tried to in this frame. */
    update(isWalking, seconds) {
        if (!isWalking || this.walker.progress >= STALLED || isPageHidden(this.scope.scene)) {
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
        this.#notice ??= new Notice(this.scope, 0);
        this.#notice.show(ICONS.cross, this.#words[0], this.#words[1], SHOWN_SECONDS);
    }
    #explain() {
        const { walker } = this;
        const obstruction = findObstruction(walker.body, walker.getEye(eye));
        if (obstruction === 'wall')
            return;
        // Left and right are the visitor's only while they walk the way that they face.
        const yaw = yawOf(walker.getHead(walker.head.clone()));
        const isForward = walker.body.heading.dot(eye.set(-Math.sin(yaw), 0, -Math.cos(yaw))) > 0.7;
        const way = obstruction === 'left' ? translate('stepLeft') : obstruction === 'right' ? translate('stepRight') : '';
        const reason = REASONS[obstruction] ?? 'blockedLow';
        this.#words = [translate(reason), isForward ? way : ''];
        this.#overlay.announce(this.#words.join(' '), 'blocked');
    }
}

/** Being carried faster than this, in m/s or radians a second, counts as sailing. Rocking at rest stays below it. */
const UNDER_WAY = 0.4;
/** Being carried faster than this, in m/s, all of a sudden is a jump. */
const JUMP = 60;
/** A walk that makes more than this share of its way has left whatever it met. */
const FREE = 0.999;
const pose = new pageThree.Matrix4();
const way = new pageThree.Vector3();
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
    #blockage;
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
        this.#solids = scope.use(Solids);
        this.veil = scope.use(Veil);
        this.walker = new Walker(scope.el.object3D, this.#solids.world, options);
        this.walker.head.makeTranslation(0, 1.6, 0);
        this.head = new HeadTracker(scope, scope.el.object3D, this.walker.head);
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
            this.#boat = HELMS.closest(standsOn)?.el ?? null;
        }
        return this.#boat;
    }
    /** In AR the room stays in view, and the scene's floor belongs on its floor. */
    get #isInVR() {
        return !!this.scope.scene.xrSession && !isInAR(this.scope.scene);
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
            walker.parentDeck = DECKS.closest(scope.el.parentElement) ?? null;
        }
        this.#followHelmSpot();
        walker.stance = this.options;
        walker.raise = this.#isInVR ? this.options.seatedHeight : 0;
        walker.body.footing.waters.all = WATERS.all(scope.scene);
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
    /** In the rig's metres. Returns what has stopped it, if that is a new contact. */
    walk(forward, right) {
        const { walker, options: { moveRelativeTo }, } = this;
        const hand = moveRelativeTo === 'hand' && this.#readPointer() ? pose : null;
        const yaw = moveRelativeTo === 'rig' ? walker.yaw : yawOf(hand ?? walker.getHead(pose));
        const { unit } = walker.rig;
        way.x = (right * Math.cos(yaw) - forward * Math.sin(yaw)) * unit;
        way.z = (-right * Math.sin(yaw) - forward * Math.cos(yaw)) * unit;
        this.walkBy(way);
        this.#isWalking = true;
        if (walker.progress > FREE)
            this.#blockage = undefined;
        const { blockedBy } = walker.body;
        const blockage = blockedBy === 'water' ? 'edge' : blockedBy;
        return walker.progress < STALLED && blockage !== this.#blockage ? (this.#blockage = blockage) : undefined;
    }
    /** By a level offset in world space. */
    walkBy(offset) {
        this.walker.walk(offset);
        this.#isSliding = true;
    }
    /** `heading` is in degrees clockwise from -Z. */
    place(foot, heading) {
        const { walker } = this;
        walker.place(foot);
        if (typeof heading === 'number')
            walker.turn(-heading * RADIANS_PER_DEGREE - yawOf(walker.getHead(pose)));
    }
    turn(radians) {
        this.walker.turn(radians);
        // Turns in one frame after another are a smooth turn, whichever mode makes them.
        this.#isSliding ||= this.#framesSinceTurn === 1;
        this.#framesSinceTurn = 0;
    }
    /** `swing` and `reach` apply only when there is no hand to point with. */
    point(swing, reach, turn) {
        const pointer = this.#readPointer();
        this.aim.swing = swing;
        this.aim.turn = turn;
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
        this.#blockage = undefined;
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
            warnAbout(el, name, `it is outside the rig, so it will be left behind. Put it inside ${tag}, beside the camera.`);
        }
    }
    /** A page may switch between rigs, each with its own camera and hands. */
    #isInOtherRig({ parentElement: parent }) {
        if (!parent || parent.contains(this.scope.el))
            return false;
        return !!parent.querySelector('a-camera, [camera]') || this.#isInOtherRig(parent);
    }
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
    constructor(scope, controls, cycle) {
        this.controls = controls;
        this.cycle = cycle;
        this.#scope = scope;
        // Above the line of sight, since the ground and the landing marker are below it.
        this.#label = new Notice(scope, 0.26);
        this.#sounds = scope.use(Sounds);
        this.#overlay = scope.use(Overlay);
        this.#guide = scope.use(Guide);
        this.#advice = this.#guide.join(scope, ADVICE_RANK.mode);
        const source = controls.router.add(scope, { modePresses: 0 });
        this.#button = scope.append(this.#overlay.buttons, button('sh-mode', () => scope.el.isPlaying && source.modePresses++));
        this.#button.hidden = true;
        withStrings(scope, () => (this.mode = this.#mode));
        scope.everyFrame(PHASE.feedback, (seconds) => this.#helpIfHesitating(seconds));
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
        if (!mode || !this.controls.isLive || this.#hasBoard)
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
        // A board has no modes to explain.
        if (!isLive || this.#hasBoard) {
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
    get #hasBoard() {
        return !!BOARDS.on(this.#scope.el);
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
        const helm = label ? translateOrOmit('guideHelm', { mode: label }) : '';
        this.#adviceText = [isKnown || hasNoStick ? '' : adviceFor(current, kind), helm].filter(Boolean).join('\n');
        this.#advice.text = this.#adviceText;
        this.#advice.rank = kind === 'buttons' ? ADVICE_RANK.gamepad : ADVICE_RANK.mode;
        this.#relabelButton();
        if (hasBoarded && helm && this.#isInHeadset)
            this.#showLabel([helm, this.#howToChange()], BOARDING_SECONDS);
    }
    get #isInHeadset() {
        return isPageHidden(this.#scope.scene) && isInHeadset(this.#scope.scene);
    }
    #howToChange() {
        const [key] = this.#options.modeKeys;
        const isAtKeys = this.#kind === 'keys' && this.#guide.prefersKeys && key;
        return isAtKeys ? translate('hintPress', { button: keyName(key) }) : this.controls.describeModeButton();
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
        if (!this.controls.isLive || this.#hasBoard)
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
            this.#label.show(mode.icon ?? ICONS.custom, mode.label, details.filter(Boolean).join('\n'), seconds);
    }
    #relabelButton() {
        const mode = registeredModes.get(this.#mode);
        const kind = this.#kind;
        const hasKey = this.#options.showLabel && (kind === 'buttons' || (kind === 'keys' && this.#guide.prefersKeys));
        const key = element('small', '', hasKey ? this.#howToChange() : '');
        const text = element('span', '', translate('modeButton', { mode: mode?.label ?? '' }), key);
        this.#button.replaceChildren(icon(mode?.icon ?? ICONS.custom), text);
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
    get foot() {
        return this.body.walker.body.foot;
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
        this.controls.hands.hornMask = areButtonsTaken(this.el.sceneEl) ? 0 : buttons;
        return this.controls.router.horn;
    }
}

const attributes$1 = { ...navigatorAttributes };
const NEEDS_ACCESS = 'It needs the full script, or an import of aframe-singlehanded/access.';
/** Lets a visitor walk, turn, teleport and take a helm with one stick and one button. It goes on the camera rig. */
class OneHandedNavigator extends Component {
    static attributes = attributes$1;
    static isPassenger = true;
    /** The attributes as they apply: with `prefers-reduced-motion` and the visitor's own settings laid over the markup. */
    options = this.data;
    /** @internal */
    controls;
    /** @internal */
    body;
    #inputs = new InputSum();
    #boats = new BorrowedBoats();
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
        return this.scope && this.body.aim.arc.isValid ? this.body.aim.arc.end.clone() : null;
    }
    /** The solid that is stood on, or null. */
    get surface() {
        return this.scope ? this.body.surface : null;
    }
    /** The `boat-helm` of the boat that the visitor is aboard, or null. */
    get helm() {
        return (this.scope && componentOn(this.body.boat, 'boat-helm')) ?? null;
    }
    /** The `usable-object` that has the focus, or null. */
    get focus() {
        return USERS.on(this.el)?.focus ?? null;
    }
    /** Where the visitor is being taken, or null. */
    get destination() {
        return TRAVELLERS.on(this.el)?.destination ?? null;
    }
    /** The label of the action that the scan or the gaze is on, or null. */
    get highlighted() {
        return BOARDS.on(this.el)?.highlighted ?? null;
    }
    /** @internal Whether sideways flicks turn an arrow on the teleport marker. */
    get turnsMarker() {
        return this.options.teleportFacing && !!this.el.sceneEl.xrSession;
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
            this.body.update(0, true);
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
        const reason = this.body.walk(forward, right);
        if (reason)
            this.emit('navigator-blocked', { reason });
        this.#reportSurface();
    }
    /** Turns about the head, right positive. */
    turn(degrees) {
        if (degrees === 0 || !this.#isUsable('turn', degrees) || !this.#catchUp())
            return;
        this.body.turn(-degrees * RADIANS_PER_DEGREE);
        this.emit('navigator-turn', { angle: degrees });
    }
    /** From a mode's tick: shows the arc for this frame, and sets `target`. With no hand to point, it follows the view, swung to the right and shortened as given. With `turnDegrees`, an arrow on the marker shows a turn to the right, which is made on landing. */
    aim(swingDegrees = 0, shareOfRange = 1, turnDegrees) {
        if (this.scope)
            this.body.point(swingDegrees, shareOfRange, turnDegrees);
    }
    /** Teleports to `target`, behind the fade if there is one. Returns false if there is no target. */
    teleportToTarget() {
        const { target } = this;
        if (target && !this.body.fadeToTarget())
            this.teleportTo(target, this.body.aim.heading);
        return !!target;
    }
    /** Puts the feet at a point in world space at once, and on the ground there if there is any. Nothing in the way stops it. With a `heading`, in degrees clockwise from -Z, the visitor then faces that way. */
    teleportTo(worldPoint, heading) {
        if (!this.#isUsable('teleportTo', worldPoint?.x + worldPoint?.y + worldPoint?.z + (heading ?? 0)))
            return;
        this.#jump(() => this.body.place(new pageThree.Vector3().copy(worldPoint), heading));
    }
    /** Uses the object that has the focus. Returns false if none has. */
    use() {
        return !!USERS.on(this.el)?.use();
    }
    /** Finds a way to an entity and takes it: on foot, by lift, and by a boat with `boat-pilot` where water lies between. */
    goTo(place) {
        if (!this.#catchUp(true))
            return;
        const traveller = TRAVELLERS.on(this.el);
        if (traveller)
            traveller.goTo(place);
        else
            this.warn('goTo was ignored. It needs the full script, or an import of aframe-singlehanded/places.');
    }
    /** Ends a journey at once, and stops the boat that was sent for it. */
    stopTravel() {
        TRAVELLERS.on(this.el)?.stopTravel();
    }
    /** Announces and returns where the visitor is and what is near, each with its distance and clock direction. */
    describe() {
        if (!this.#catchUp(true))
            return '';
        const describe = DESCRIBERS.on(this.el);
        if (!describe)
            this.warn(`describe was ignored. ${NEEDS_ACCESS}`);
        return describe?.() ?? '';
    }
    /** Goes back to the starting pose. */
    reset() {
        this.#jump(() => this.body.walker.reset());
    }
    /** As `reset`, and puts the boats that the visitor has steered or been piloted in back where they found them. The settings' "Back to start" calls it. */
    backToStart() {
        this.reset();
        this.#boats.giveBack(this.helm?.el);
    }
    /** @internal */
    start(scope) {
        this.#hasTicked = false;
        this.#surface = null;
        const { router } = (this.controls = new Controls(scope, this.#inputs));
        this.body = new NavigatorBody(scope, this.data, router);
        this.#cycle = new ModeCycle(this, router.reader.stick, {
            changed: (mode, previous) => this.#onModeChange(mode, previous),
            failed: (mode, hook, error) => this.warn(`the ${hook} of mode "${mode}" threw ${error}. Fix it where the mode is registered.`, mode + hook),
        });
        this.#feedback = new ModeFeedback(scope, this.controls, this.#cycle);
        this.#strayHands = new StrayHands(scope);
        this.#controlled = {
            nextMode: () => (this.destination ? this.stopTravel() : this.nextMode()),
            useStick: (seconds) => this.#useStick(scope, seconds),
        };
        awaitMotionSensor(scope);
        VISITORS.take(scope, new NavigatorAsVisitor(this.body, this.controls, this.#cycle));
        BORROWERS.take(scope, this.#boats);
        scope.everyFrame(PHASE.input, (seconds) => {
            this.#hasPlayed = !!this.#cycle.mode?.steers;
            if (this.#hasPlayed)
                this.#play(seconds);
        });
        scope.everyFrame(PHASE.visitors, (seconds) => this.#tick(scope, seconds));
        scope.onClose(() => this.#cycle.switchTo(null));
        navigatorAddOns.startEach(scope, (start, own) => start(own));
    }
    /** @internal */
    configure() {
        if (!this.scope)
            return;
        this.#wasMotionReduced = this.scope.clock.prefersReducedMotion;
        const markup = { ...this.data, ...ACCESS_CHOICES.on(this.el)?.choices };
        const options = applyChoices(markup, this.#wasMotionReduced, settingsOn(this.el));
        this.options = this.body.options = this.#feedback.options = options;
        this.controls.configure(options);
        this.#cycle.names = options.modes;
        this.#cycle.check();
        if (this.#hasTicked)
            this.#checkMarkup();
    }
    #tick(scope, seconds) {
        const body = this.body;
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
            this.teleportTo(dueTarget, body.aim.heading);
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
        this.body.aim.side = side === 'left' ? -1 : 1;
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
        const stick = this.controls.router.readStick();
        if (stick.forward || stick.right)
            TRAVELLERS.on(this.el)?.hear(stick, !!cycle.mode?.steers);
        cycle.tick();
    }
    /** Only now is it known what the visitor stands on, and so which mode comes first. */
    #begin() {
        this.#cycle.switchTo(this.#cycle.after(null));
        this.#hasTicked = true;
        this.#checkMarkup();
        if (!this.el.querySelector('a-camera, [camera]'))
            this.warn('there is no camera inside it. Put it on an entity that contains the <a-camera>.');
    }
    #onModeChange(mode, previous) {
        this.controls.isInMenu = !!this.#cycle.mode?.isMenu;
        this.#feedback.mode = mode;
        if (this.#cycle.mode?.steers && this.helm)
            this.#boats.borrow(this.helm.el);
        this.body.aim.drop();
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
        this.body.update(0, exactly);
        if (!this.#hasTicked)
            this.#begin();
        return true;
    }
    #jump(move) {
        if (!this.#catchUp(true))
            return;
        const from = this.body.walker.body.foot.clone();
        move();
        this.#reportJump(from);
    }
    #reportJump(from) {
        const { walker } = this.body;
        walker.rescuedFrom = null;
        this.body.cut();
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
    #checkMarkup() {
        const ignored = ['inputStyle', 'steadying', 'guidance'].find((name) => this.data[name] !== attributes$1[name].default && !ACCESS_CHOICES.on(this.el));
        if (ignored)
            this.warn(`${ignored} does nothing. ${NEEDS_ACCESS}`);
        for (const name of this.data.modes) {
            if (!registeredModes.has(name) && !OPTIONAL_MODES.includes(name))
                this.warn(`modes has "${name}", which is skipped until it is registered. Use ${[...registeredModes.keys()].join(', ')}.`, name);
        }
    }
}

const SHARES = [0, 0.25, 0.5, 0.75, 1];
function scaleRow({ markup, options, save }, key, steps, unit) {
    const values = including(options[key], [...steps, markup[key]]);
    const nameOf = unit ? (value) => translate(unit, { value }) : percent;
    return choiceRow(translate(key), options[key], values, nameOf, (value) => save({ [key]: value }));
}
function forVR({ isInVR }, row) {
    return isInVR ? row : { ...row, note: translateOrOmit('settingsOnlyInVR') };
}
function modeRow({ options, choices, scene, hasHelm, save, refuse }, name) {
    const mode = registeredModes.get(name);
    if (!mode || mode.isMenu || (mode.steers && !hasHelm) || mode.isInUse?.(scene) === false)
        return false;
    const others = (choices.modesOff ?? []).filter((other) => other !== name);
    const row = toggleRow(mode.label, options.modes.includes(name), (isOn) => save({ modesOff: isOn ? others : [...others, name] }));
    const isLast = row.index && !options.modes.some((other) => other !== name && registeredModes.has(other) && getsAbout(other));
    return isLast ? { ...row, choose: () => refuse(translate('settingsLastMode')) } : row;
}
function turningRow({ options, save }) {
    return choiceRow(translate('turning'), options.turnStyle === 'smooth' ? Infinity : options.snapRotationAngle, including(options.snapRotationAngle, [15, 30, 45, 60, 90, Infinity]), (value) => (value < Infinity ? translate('degrees', { value }) : translate('smooth')), (angle) => save(angle < Infinity ? { turnStyle: 'snap', snapRotationAngle: angle } : { turnStyle: 'smooth' }));
}
/** The rows for how the visitor gets about, as far as they have a use in this scene. */
function movingRows(situation) {
    const { markup, options, hasFloats, hasSolids, save } = situation;
    // An author's own mode may walk or turn by the same options.
    const isAuthors = (name) => !registeredModes.get(name)?.guide && !registeredModes.get(name)?.isMenu;
    const mayUse = (mode) => markup.modes.some((name) => name === mode || isAuthors(name));
    return [
        choiceRow(translate('hand'), options.hand, ['auto', 'left', 'right'], (hand) => translate(hand), (hand) => save({ hand })),
        choiceRow(translate('modeButtonSetting'), options.modeButton[0], BUTTONS, (name) => translate(name), (name) => save({ modeButton: [name] })),
        ...markup.modes.map((name) => modeRow(situation, name)),
        (mayUse('locomotion') || mayUse('places')) &&
            scaleRow(situation, 'movementSpeed', [0.5, 1, 1.5, 2, 3, 4, 6], 'metresPerSecond'),
        mayUse('rotation') && turningRow(situation),
        scaleRow(situation, 'deadZone', [0.05, 0.1, 0.15, 0.2, 0.3, 0.4]),
        forVR(situation, scaleRow(situation, 'vignette', SHARES)),
        // A script can tilt any solid.
        (hasFloats || hasSolids) &&
            toggleRow(translate('horizonLock'), options.horizonLock, (horizonLock) => save({ horizonLock })),
        hasFloats && toggleRow(translate('followHeave'), options.followHeave, (followHeave) => save({ followHeave })),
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
    const sceneHas = (name) => [...scene.querySelectorAll('*')].some((one) => componentOn(one, name));
    const backToStart = () => {
        menu.close();
        componentOn(el, 'one-handed-navigator')?.backToStart();
    };
    const asThingsStand = (makeRows) => () => {
        const navigator = componentOn(el, 'one-handed-navigator');
        const settings = componentOn(el, 'navigator-settings');
        if (!navigator || !settings)
            return [];
        return makeRows({
            markup: navigator.data,
            options: navigator.options,
            choices: settings.choices,
            scene,
            isInVR: !!scene.xrSession,
            hasHelm: HELMS.all(scene).length > 0,
            hasFloats: sceneHas('boat-floating'),
            hasSolids: sceneHas('solid-surface'),
            save: (change) => settings.save(change),
            refuse: (reason) => menu.reply(reason),
        });
    };
    return [
        {
            place: PLACE.start,
            rows: () => [!!componentOn(el, 'one-handed-navigator') && actionRow(translate('backToStart'), backToStart)],
        },
        { place: PLACE.moving, rows: asThingsStand(movingRows) },
        { place: PLACE.comfort, rows: asThingsStand(comfortRows) },
    ];
}

const attributes = {};
/** Lets the visitors of a rig make their own choices, which are saved and override the markup. */
class NavigatorSettings extends Component {
    static attributes = attributes;
    static dependencies = ['one-handed-navigator'];
    /** @internal */
    modeName = SETTINGS_MODE;
    /** @internal */
    menu;
    #store = new Store(() => localStorage, (problem) => this.warn(problem, 'storage'), choiceReaders);
    #sounds;
    /** The two stores' choices, and both together. A helm asks in every frame. */
    #merged = [];
    /** What the visitor has chosen so far, for access too. */
    get choices() {
        const own = this.#store.choices;
        const access = ACCESS_CHOICES.on(this.el)?.choices;
        if (own !== this.#merged[0] || access !== this.#merged[1])
            this.#merged = [own, access, { ...own, ...access }];
        return this.#merged[2];
    }
    /** @internal */
    save(change) {
        this.#store.save(change);
        this.#onChange();
    }
    /** @internal */
    start(scope) {
        this.#sounds = scope.use(Sounds);
        scope.onClose(() => this.#apply());
        this.menu = menuAsMode(scope, () => {
            this.#store.clear();
            this.#onChange();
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
        componentOn(this.el, 'one-handed-navigator')?.configure();
    }
}

const helm = {
    get label() {
        return translate('helm');
    },
    icon: ICONS.helm,
    guide: guideFrom('guideSail', 'guideSailKeys'),
    steers: true,
    available: (navigator) => !!navigator.helm,
    tick(navigator, stick) {
        navigator.helm?.steerFrom(navigator, stick);
    },
};

const locomotion = {
    get label() {
        return translate('locomotion');
    },
    icon: ICONS.locomotion,
    guide: guideFrom('guideWalk', 'guideWalkKeys'),
    tick(navigator, { forward, right }, seconds) {
        if (!forward && !right)
            return;
        const metres = (navigator.options.movementSpeed * seconds) / Math.max(length2d(forward, right), 1);
        navigator.walk(forward * metres, right * metres);
    },
};

const rotation = {
    get label() {
        return translate('rotation');
    },
    icon: ICONS.rotation,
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
const ARROW_DEGREES = 45;
const aims = new WeakMap();
const teleportation = {
    get label() {
        return translate('teleportation');
    },
    icon: ICONS.teleportation,
    guide: guideFrom('guideTeleport', 'guideTeleportKeys'),
    enter(navigator) {
        aims.set(navigator, { swing: 0, turn: 0, step: 0, pointer: navigator.pointer });
    },
    tick(navigator, stick, seconds) {
        const aim = aims.get(navigator);
        if (!aim)
            return;
        if (stick.flickForward < 0)
            aim.step = (aim.step + 1) % REACHES.length;
        // A stick that is on its way forward must not drag the marker sideways.
        const isSideways = Math.abs(stick.right) > Math.abs(stick.forward);
        const { turnsMarker } = navigator;
        if (isSideways && turnsMarker)
            aim.turn += stick.flickRight * ARROW_DEGREES;
        else if (isSideways) {
            aim.swing = clamp(aim.swing + stick.right * SWING_DEGREES_PER_SECOND * seconds, -WIDEST_SWING_DEGREES, WIDEST_SWING_DEGREES);
        }
        navigator.aim(aim.swing, REACHES[aim.step], turnsMarker ? aim.turn : undefined);
        // The push with which another device takes over must not send the visitor to a spot that they have not seen marked.
        const { pointer } = navigator;
        if (!(stick.forward || stick.right))
            aim.pointer = pointer;
        if (stick.flickForward > 0 && aim.pointer === pointer && navigator.teleportToTarget())
            aim.swing = aim.turn = 0;
    },
};

loadPart(() => {
    // Each mode beeps a little higher than the one before.
    const modes = { locomotion, rotation, teleportation, helm, [SETTINGS_MODE]: settingsMode };
    for (const [name, mode] of Object.entries(modes))
        registerMode(name, mode);
    settingsRows.add(navigatorRows);
    defineComponent('one-handed-navigator', OneHandedNavigator);
    defineComponent('navigator-settings', NavigatorSettings);
});
/** Adds a mode, which joins a navigator's cycle where its `modes` lists it. Names are read in any letter case. Returns a function that removes it. */
const registerNavigationMode = ofRunningCopy('registerNavigationMode', (name, mode) => registerMode(name, mode));

export { registerNavigationMode };
