/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { pageThree, yawOf, Scope } from './common.mjs';
import { gamepadLayout, Hand, iconPanel, FULL_DRAG, ICONS, xrLayout, readPose, HandTracking, AIDS, PRIMARY } from './controls.mjs';
import { headOf } from './registry.mjs';

const NONE$1 = [];
/** Keeps a hand for each half of each standard gamepad. Other layouts may rest with an axis at full tilt. */
class Gamepads {
    all;
    /** The left and then the right half, for each place in the browser's list. */
    #halves = [];
    #isBlocked = !navigator.getGamepads;
    /** New hands are added to `all`. */
    constructor(all) {
        this.all = all;
    }
    /** What is held now does not count until it has been let go. */
    ignoreHeld() {
        for (const half of this.#halves)
            half.isNew = half.isPresent;
    }
    /** While a headset shows its own menu, the pads are working that. */
    poll(isOurs) {
        const gamepads = this.#list();
        const halves = this.#halves;
        for (let index = 0; index < Math.max(2 * gamepads.length, halves.length); index++) {
            const gamepad = gamepads[index >> 1];
            if (gamepad?.mapping !== 'standard') {
                if (index < halves.length)
                    halves[index].release();
                continue;
            }
            while (halves.length <= index)
                this.#addHalf();
            const half = halves[index];
            if (!half.layout || gamepad.id !== half.gamepad?.id)
                half.layout = gamepadLayout(gamepad, half.side);
            half.gamepad = gamepad;
            half.isPresent = true;
            half.isNew ||= !isOurs;
            if (isOurs)
                half.readGamepad(gamepad, half.layout);
            else
                half.rest();
        }
    }
    #addHalf() {
        const half = new Hand(this.#halves.length % 2 ? 'right' : 'left', 'gamepad');
        this.#halves.push(half);
        this.all.push(half);
    }
    #list() {
        try {
            return this.#isBlocked ? NONE$1 : navigator.getGamepads();
        }
        catch {
            // A frame's permissions policy can forbid it.
            this.#isBlocked = true;
            return NONE$1;
        }
    }
}

/** Shows the virtual stick while a pinch holds it: a level ring where the pinch began, and a knob at the hand. */
class PinchView {
    scope;
    #meshes;
    constructor(scope) {
        this.scope = scope;
    }
    update(pinch) {
        if (!pinch.isStick && !this.#meshes)
            return;
        const [ring, knob] = (this.#meshes ??= [
            iconPanel(this.scope, ICONS.ring, '#fff', FULL_DRAG * 2.4, true),
            iconPanel(this.scope, ICONS.dot, '#5ff2d0', FULL_DRAG * 2.4, true),
        ]);
        ring.visible = knob.visible = pinch.isStick;
        if (!pinch.isStick)
            return;
        const trackingSpace = this.scope.scene.camera.el.object3D.parent;
        if (ring.parent !== trackingSpace) {
            trackingSpace?.add(ring, knob);
            ring.name = 'pinch-stick';
            // Tipped toward the eyes, since a level ring at hand height would be seen almost edge on.
            ring.rotation.order = knob.rotation.order = 'YXZ';
            knob.renderOrder = ring.renderOrder + 1;
        }
        ring.position.copy(pinch.start);
        ring.rotation.set(-0.9, pinch.yaw, 0);
        knob.rotation.copy(ring.rotation);
        knob.position
            .set(pinch.right * FULL_DRAG, pinch.forward * FULL_DRAG, 0)
            .applyEuler(ring.rotation)
            .add(pinch.start);
    }
}

/** A turn of the wrist moves a hand less than this for each radian that its ray swings, in metres. A drag moves it more. */
const WRIST = 0.15;
const held = new pageThree.Vector3();
const latest = new pageThree.Vector3();
/** The ray of a gaze. During a pinch it swings with the hand, so it is held still while the hand pushes the stick. */
class Gaze {
    ray = new pageThree.Matrix4();
    #hand = new pageThree.Vector3();
    /** Everything is in the tracking space. */
    follow(ray, hand, isDragging) {
        const swing = held.setFromMatrixColumn(this.ray, 2).angleTo(latest.setFromMatrixColumn(ray, 2));
        if (isDragging && swing * WRIST <= hand.distanceTo(this.#hand))
            return;
        this.ray.copy(ray);
        this.#hand.copy(hand);
    }
}

const pose = new pageThree.Matrix4();
const position = new pageThree.Vector3();
/** An axis with no partner is no stick. */
const isStickMoved = (value, _, axes) => !!value && axes.length > 1;
/** What a session's events have said of a source's select or squeeze. */
class Action {
    isHeld = false;
    /** Whether the source has ever begun one. */
    isKnown = false;
    #starts = 0;
    #ends = 0;
    hear(isHeld) {
        this.isHeld = isHeld;
        this.isKnown ||= isHeld;
        if (isHeld)
            this.#starts++;
        else
            this.#ends++;
    }
    /** The presses since the last call if it went both down and up, which polling cannot see. Otherwise 0. */
    takeQuickPresses() {
        const presses = this.#ends && this.#starts;
        this.#starts = this.#ends = 0;
        return presses;
    }
}
/** Reads one XR input source. It outlasts the source, since each pinch of a double one may be a source of its own. */
class XRHand extends Hand {
    select = new Action();
    squeeze = new Action();
    #gaze = new Gaze();
    constructor(handedness) {
        super(handedness, 'xr');
    }
    /** A transient pointer is spent once its one select has ended. */
    get isSpent() {
        return this.isTransient && this.select.isKnown && !this.select.isHeld;
    }
    attach(source) {
        this.release();
        this.source = source;
        this.layout = xrLayout(source);
        this.isTransient = source.targetRayMode === 'transient-pointer';
        this.isNew = true;
    }
    release() {
        super.release();
        this.pinch.letGo();
        this.select.isHeld = this.select.isKnown = false;
    }
    poll(scene, allowsPinch, seconds) {
        const { source, select } = this;
        const gamepad = (this.gamepad = source?.gamepad ?? null);
        if (source && !this.layout?.sticks.length && gamepad?.axes.some(isStickMoved))
            this.layout = xrLayout(source, true);
        const { layout } = this;
        const selects = select.takeQuickPresses();
        const squeezes = this.squeeze.takeQuickPresses();
        if (layout && gamepad)
            this.readGamepad(gamepad, layout);
        else
            this.rest();
        this.isNew = false;
        if (selects)
            this.setPresses(layout?.select ?? 0, selects);
        if (squeezes)
            this.setPresses(1, squeezes);
        const canPinch = allowsPinch && !layout?.sticks.length;
        const isHeld = this.isTransient ? !this.isSpent : select.isHeld || !!gamepad?.buttons[0]?.pressed;
        const isPinching = canPinch && !!source && isHeld;
        const isTracked = isPinching && this.#locate(scene, source);
        if (selects)
            this.pinch.letGo();
        // The head's yaw matters only as a pinch begins, so last frame's pose is current enough.
        const yaw = isTracked ? yawOf(headOf(scene).matrix) : 0;
        const taps = canPinch && selects ? selects - (isPinching ? 1 : 0) : 0;
        this.pinch.update(isPinching, isTracked ? position : null, yaw, seconds, taps);
        if (canPinch)
            this.readPinch();
        const isGaze = !!source && (this.isTransient || source.targetRayMode === 'gaze');
        if (isGaze)
            this.#followGaze(scene, source);
        // Beside gaze and pinch, a browser may list hands that are only tracked, and never select.
        this.isPresent =
            isGaze || select.isKnown || this.pinch.hasBegun || !!gamepad?.buttons.length || !!layout?.sticks.length;
    }
    #locate(scene, source) {
        if (!readPose(scene, source.gripSpace ?? source.targetRaySpace, pose))
            return false;
        this.pinch.isUpForward = !source.gripSpace;
        position.set(0, 0, source.gripSpace ? 0 : -0.4).applyMatrix4(pose);
        return true;
    }
    #followGaze(scene, source) {
        if (!readPose(scene, source.targetRaySpace, pose))
            return;
        this.#gaze.follow(pose, position, !!this.gaze && this.pinch.isStick && !this.pinch.hasBegun);
        this.gaze = this.#gaze.ray;
    }
}

const EVENTS = ['selectstart', 'selectend', 'squeezestart', 'squeezeend'];
/** One frame, as the clock counts. */
const FRAME = 2;
const NONE = [];
function isListed(source, inputSources) {
    for (let index = 0; index < inputSources.length; index++)
        if (inputSources[index] === source)
            return true;
    return false;
}
/** Keeps a hand for each of a session's input sources. They are polled, since a disconnect sends no release event. */
class XRSources {
    scope;
    all;
    #hands = [];
    #session;
    #polledAt = 0;
    #claimedAt = -Infinity;
    /** New hands are added to `all`. */
    constructor(scope, all) {
        this.scope = scope;
        this.all = all;
        scope.onClose(() => this.watch(undefined));
        scope.listen(scope.scene, 'grab-start grabstarted mousedown', ({ type, detail }) => {
            if (type === 'mousedown' && !detail?.intersectedEl)
                return;
            this.#claimedAt = scope.clock.halfFrames;
            for (const hand of this.#hands)
                hand.pinch.claim();
        }, true);
    }
    get session() {
        return this.#session;
    }
    watch(session) {
        for (const type of EVENTS) {
            this.#session?.removeEventListener(type, this.#onAction);
            session?.addEventListener(type, this.#onAction);
        }
        this.#session = session;
        for (const hand of this.#hands) {
            hand.release();
            hand.isTransient = false;
        }
    }
    /** While the headset shows its own menu, `isVisible` is false and no source counts. */
    poll(isVisible, allowsPinch, seconds) {
        const { scene, clock } = this.scope;
        const sources = (isVisible && this.#session?.inputSources) || NONE;
        this.#polledAt = clock.halfFrames;
        for (let index = 0; index < sources.length; index++)
            this.#handOf(sources[index], sources);
        // As in `Hands`, a loop over no hands would make garbage.
        if (!this.#hands.length)
            return;
        for (const hand of this.#hands) {
            if (hand.source && !isListed(hand.source, sources))
                hand.release();
            hand.poll(scene, allowsPinch, seconds);
        }
    }
    #handOf(source, sources) {
        // In handheld AR each touch is a source, and its axes are a place on the screen.
        if (source.targetRayMode === 'screen')
            return null;
        for (const hand of this.#hands)
            if (hand.source === source)
                return hand;
        return this.#adopt(source, sources);
    }
    #adopt(source, sources) {
        const { handedness } = source;
        let hand = this.#hands.find((other) => other.handedness === handedness && !isListed(other.source, sources));
        if (!hand) {
            hand = new XRHand(handedness);
            this.#hands.push(hand);
            this.all.push(hand);
            // A cursor may hear of a first pinch, and click with it, before we do.
            if (this.scope.clock.halfFrames - this.#claimedAt <= 2 * FRAME)
                hand.pinch.claim();
        }
        hand.attach(source);
        return hand;
    }
    #onAction = ({ type, inputSource }) => {
        const hand = this.#session && this.#handOf(inputSource, this.#session.inputSources);
        const action = type.startsWith('select') ? hand?.select : hand?.squeeze;
        action?.hear(type.endsWith('start'));
        // What is pressed while nobody is polling must not be saved up for later.
        const { el, clock } = this.scope;
        if (!el.isPlaying || clock.halfFrames - this.#polledAt > FRAME)
            action?.takeQuickPresses();
    };
}

/** A hand takes over when its stick is pushed this far, which is well past where a worn one rests. */
const IN_USE = 0.3;
/** The claims that a hand can have to be the active one, from the weakest up. */
const CLAIM = { none: 0, gamepad: 1, xr: 2, active: 3, used: 4, gazed: 5, busy: 6 };
/** The XR session's sources and the gamepads, as one source: whichever hand is in use. */
class Hands {
    isAnalogue = true;
    modePresses = 0;
    /** While false, nothing is read and the stick is at rest. */
    isHeard = true;
    /** The buttons that change the mode and that sound the horn, as bits. */
    modeMask = 0;
    hornMask = 0;
    active = new Hand('right', 'xr');
    /** A hand that `only` shuts out, while it is pressing its primary button. */
    ignored = null;
    /** The other hand is ignored while this one is there. */
    only = 'auto';
    deadZone = 0.15;
    all = [];
    #ray = new pageThree.Matrix4();
    #scene;
    #sources;
    #gamepads = new Gamepads(this.all);
    #pinchView;
    #pinchScope;
    /** False while the active hand is merely the one that was there. */
    #wasChosen = false;
    constructor(scope) {
        this.#scene = scope.scene;
        this.#sources = new XRSources(scope, this.all);
        this.#pinchView = new PinchView(scope);
        scope.onClose(() => (this.allowsPinch = false));
    }
    get forward() {
        return this.isHeard ? this.active.forward : 0;
    }
    get right() {
        return this.isHeard ? this.active.right : 0;
    }
    /** The buttons that are held, apart from the mode button. */
    get spareButtons() {
        const held = this.active.down | this.active.pressed;
        return held && held & ~this.active.resolve(this.modeMask);
    }
    get horn() {
        return this.isHeard && !!(this.spareButtons & this.hornMask & ~this.active.spent);
    }
    get ray() {
        const { gaze, source } = this.active;
        return gaze ?? (source && readPose(this.#scene, source.targetRaySpace, this.#ray) ? this.#ray : null);
    }
    get isGaze() {
        return !!this.active.gaze;
    }
    get allowsPinch() {
        return !!this.#pinchScope;
    }
    set allowsPinch(isAllowed) {
        if (isAllowed === this.allowsPinch)
            return;
        this.#pinchScope?.close();
        this.#pinchScope = isAllowed ? new Scope(this.#scene) : undefined;
        this.#pinchScope?.use(HandTracking);
    }
    poll(seconds) {
        if (!this.isHeard)
            return;
        const session = this.#scene.xrSession;
        if (session !== this.#sources.session) {
            this.#sources.watch(session);
            this.#gamepads.ignoreHeld();
            this.#wasChosen = false;
        }
        const isVisible = !session || session.visibilityState === 'visible';
        this.#sources.poll(isVisible, this.allowsPinch, seconds);
        this.#gamepads.poll(isVisible);
        // Most flat pages have no hand, and loops over none would add a quarter to a frame's garbage.
        if (!this.all.length)
            return;
        AIDS.on(this.#scene)?.amendHands(this, seconds);
        this.#choose();
        this.#pinchView.update(this.active.pinch);
        this.modePresses = this.#countPresses(this.modeMask);
    }
    /** How often one of these buttons was pressed in this frame. A switch on a gamepad works while a controller is busy. */
    #countPresses(mask) {
        let count = 0;
        for (const hand of this.all) {
            const isHeard = hand === this.active || (hand.kind === 'gamepad' && this.active.kind === 'xr');
            if (hand.pressed && isHeard && !this.isShutOut(hand))
                count += hand.countPresses(mask);
        }
        return count;
    }
    #choose() {
        let chosen = this.active;
        let best = CLAIM.none;
        this.ignored = null;
        for (const hand of this.all) {
            if (this.isShutOut(hand)) {
                if ((hand.down | hand.pressed) & PRIMARY)
                    this.ignored = hand;
                continue;
            }
            const claim = this.#claimOf(hand);
            const winsTie = claim > CLAIM.none && claim === best && hand.side === this.active.side && chosen.side !== hand.side;
            if (claim <= best && !winsTie)
                continue;
            best = claim;
            chosen = hand;
        }
        this.#wasChosen = best > CLAIM.active || (this.#wasChosen && chosen === this.active);
        this.active = chosen;
    }
    #claimOf(hand) {
        const { forward, right, pinch } = hand;
        const isActive = hand === this.active;
        if (!hand.isPresent)
            return isActive && hand.isTransient ? CLAIM.active : CLAIM.none;
        const isPushed = forward * forward + right * right > Math.max(IN_USE, this.deadZone) ** 2;
        if (isActive && (isPushed || (pinch.isStick && !pinch.hasBegun)))
            return CLAIM.busy;
        // A tracked hand may report the same pinch, but only the gaze knows what it is aimed at.
        if (pinch.hasBegun && hand.isTransient)
            return CLAIM.gazed;
        if (isPushed || hand.pressed || pinch.hasBegun)
            return CLAIM.used;
        // A gamepad that is only lying there gives way to a controller.
        return isActive && (this.#wasChosen || hand.kind === 'xr') ? CLAIM.active : CLAIM[hand.kind];
    }
    /** A source that names no hand is never shut out, and a gamepad never shuts out a controller. */
    isShutOut({ handedness, kind }) {
        const { only } = this;
        if (only === 'auto' || handedness === only || handedness === 'none')
            return false;
        for (const other of this.all)
            if (other.isPresent && other.handedness === only && other.kind === kind)
                return true;
        return false;
    }
}

export { Hands };
