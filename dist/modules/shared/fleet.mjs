/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { smooth } from './drawn-offset.mjs';
import { Role, wrapAngle, length2d, PHASE, pageThree, RADIANS_PER_DEGREE, clamp, scaleOf, LONGEST_FRAME_SECONDS, collected, WATERS, waterAt } from './common.mjs';
import { InputRouter, INPUT_STRINGS, Overlay, Notice, withStrings, Guide, ADVICE_RANK, ICONS, isInHeadset, BOARDS, xrLayout } from './controls.mjs';
import { STEERED, BOATS, transformBox, Solids } from './solids.mjs';
import { VISITORS } from './registry.mjs';
import { defineStrings } from './strings.mjs';
import { Roster } from './roster.mjs';
import { flows, paceOf, STILL, isMoving } from './vessel.mjs';
import { Face, Slider } from './slider.mjs';
import { Probe } from './solid-surface.mjs';

/** The boat whose chase view is the one on the screen. */
const ORBITS = new Role();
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
        this.swing = wrapAngle(this.swing + swing);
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
        this.#way ??= { swing, tilt, seconds: SECONDS_PER_RADIAN * Math.max(length2d(swing, tilt), 1), share: 0 };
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
        const left = 1 - smooth(way.share);
        this.swing = way.swing * left;
        this.tilt = way.tilt * left;
    }
}

/** Sounds while anyone holds it. */
const HORNS = new Role();
/** The name under which a boat and its horn know the visitor's input. It is not one that an author would choose. */
const SOURCE = 'singlehanded:visitor';
const CONTROLS = new Role();
/** Whether a boat's own controls act. With a helm and a navigator in the scene, they do only while the helm is taken. */
function isUnderCommand(boat) {
    return CONTROLS.on(boat)?.helm?.isTaken ?? true;
}
/** The one way from a visitor's devices to a boat: through a router, and the helm's lever if there is a helm. */
class BoatControls {
    helm;
    #router = new InputRouter();
    #el;
    /** Kept while it is disabled, when it would otherwise be left with a stale input. */
    #boat;
    #isHornHeld = false;
    constructor(scope) {
        this.#el = scope.el;
        CONTROLS.take(scope, this);
        STEERED.take(scope, true);
        scope.everyFrame(PHASE.boatControls, (seconds) => {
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
        this.#boat = BOATS.on(this.#el) ?? this.#boat;
        this.#boat?.setInput(SOURCE, this.helm ? this.helm.throttleFor(forward, seconds) : forward, right);
        if (horn === this.#isHornHeld)
            return;
        this.#isHornHeld = horn;
        HORNS.on(this.#el)?.hold(SOURCE, horn);
    }
}

/** A boat's readout, its advice and its rows of the settings. */
const BOAT_STRINGS = {
    ...INPUT_STRINGS,
    readout: 'Throttle {throttle}% \u00b7 {speed} m/s',
    horn: 'Horn',
    guideHornKey: '{key} for the horn',
    guideMapKey: '{key} for the map',
    blockedAhead: 'Something is in the way. Go astern or turn.',
    blockedAstern: 'Something is in the way. Go ahead or turn.',
    throttleStyle: 'Throttle latch',
};
const { translate, translateOrOmit } = defineStrings(BOAT_STRINGS);

/** Figures that change faster than this cannot be read, and each change uploads a texture in VR. */
const REFRESH_SECONDS = 1 / 3;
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
        this.#overlay = scope.use(Overlay);
        this.#notice = new Notice(scope, -0.42, this.#overlay.dock);
        this.#notice.box.classList.add('sh-readout');
        withStrings(scope, () => {
            this.#throttle = undefined;
            this.#howToSail = {
                stick: translateOrOmit('guideSail', { stick: translateOrOmit('useStick') }),
                pinch: translateOrOmit('guideSail', { stick: translateOrOmit('usePinch') }),
            };
        });
        const advice = scope.use(Guide).join(scope, ADVICE_RANK.gamepad);
        let hasGamepad = false;
        scope.listen(window, 'gamepadconnected gamepaddisconnected', ({ type }) => (hasGamepad = type === 'gamepadconnected'));
        scope.everyFrame(PHASE.feedback, (seconds) => {
            this.#watchForObstacle(seconds);
            advice.text =
                hasGamepad && this.#notice.isShown && !VISITORS.all(scope.scene).length ? this.#howToSail.stick : null;
        });
    }
    /** What is drawn in VR, while it is shown there. */
    get mesh() {
        return this.#notice.isShown ? this.#notice.place() : undefined;
    }
    /** While one boat is being shown, others are ignored. A `note` takes the place of the figures. */
    update(boat, seconds, note) {
        if (this.#notice.isShown && (boat !== this.#shown || (this.#wait -= seconds) > 0))
            return;
        this.#shown = boat;
        this.#wait = REFRESH_SECONDS;
        const throttle = Math.round(boat.throttle * 100) || 0;
        const tenths = Math.round(boat.speed * 10) || 0;
        if (throttle !== this.#throttle || tenths !== this.#tenths)
            this.#text = translate('readout', { throttle, speed: (tenths / 10).toFixed(1) });
        this.#throttle = throttle;
        this.#tenths = tenths;
        if (throttle)
            this.#sailedIn = this.#scope.scene.xrSession;
        this.#notice.show(ICONS.helm, note || this.#text, this.#wayOut || this.#adviceInHeadset(), REFRESH_SECONDS + 0.15);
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
            this.#wayOut = translateOrOmit(way > 0 ? 'blockedAhead' : 'blockedAstern');
            if (this.#wayOut)
                this.#overlay.announce(this.#wayOut, 'blocked');
        }
    }
    #adviceInHeadset() {
        const { scene } = this.#scope;
        if (!isInHeadset(scene) || VISITORS.all(scene).length || scene.xrSession === this.#sailedIn)
            return '';
        if (BOARDS.all(scene).length)
            return '';
        const hasStick = [...(scene.xrSession?.inputSources ?? [])].some((source) => xrLayout(source)?.sticks.length);
        return hasStick ? this.#howToSail.stick : this.#howToSail.pinch;
    }
}

// A boat's velocity is kept along its own axes, in its parent's space. Currents, pushes and contacts are in the world's.
const IDENTITY$1 = new pageThree.Matrix4();
const local = { x: 0.5, z: 0.5 };
const parentOf = ({ isNested, parent }) => ((isNested && parent) || IDENTITY$1).elements;
/** A vector of the world's, in the space of the boat's parent. A parent that is scaled to nothing makes it 0. */
function toParentSpace(boat, x, z, target) {
    const m = parentOf(boat);
    const area = m[0] * m[10] - m[8] * m[2];
    const share = Math.abs(area) > 1e-12 ? 1 / area : 0;
    target.x = (m[10] * x - m[8] * z) * share || 0;
    target.z = (m[0] * z - m[2] * x) * share || 0;
    return target;
}
/** The velocity over the ground, in m/s and world space. */
function groundVelocity(boat, target) {
    const { velocity, drift, yaw } = boat;
    const { ahead, aside } = velocity;
    const m = parentOf(boat);
    const x = aside * Math.cos(yaw) - ahead * Math.sin(yaw);
    const z = -aside * Math.sin(yaw) - ahead * Math.cos(yaw);
    const isSliding = !boat.isLoose && ahead * boat.blockedWay > 0;
    target.x = (isSliding ? ahead * boat.slideX : m[0] * x + m[8] * z) + drift.x || 0;
    target.z = (isSliding ? ahead * boat.slideZ : m[2] * x + m[10] * z) + drift.z || 0;
    return target;
}
/** Changes the velocity through the water by one in world space. */
function addVelocity(boat, worldX, worldZ) {
    const { velocity, yaw } = boat;
    const { x, z } = toParentSpace(boat, worldX, worldZ, local);
    velocity.ahead -= x * Math.sin(yaw) + z * Math.cos(yaw);
    velocity.aside += x * Math.cos(yaw) - z * Math.sin(yaw);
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
/** The decay of a sideways speed, per second, with a sideSlip of 0 and of 1. */
const KEEL = 2;
const NO_KEEL = 0.6;
/** In m/s. A push would otherwise speed a boat with no drag up for ever. */
const FASTEST_PUSHED = 100;
const force = { x: 0.5, z: 0.5 };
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
/** The way that a push of 1 m/s\u00b2 makes against a decay, given what `lingering` says of the same time. */
function gathering(decay, seconds, lag) {
    return decay * seconds > 1e-4 ? (seconds - lag) / decay : (seconds * seconds) / 2;
}
function setHandling(boat, options) {
    const { handling, velocity } = boat;
    const { maxSpeed, turnSpeed, sideSlip } = options;
    handling.maxSpeed = maxSpeed;
    handling.asternSpeed = maxSpeed * options.reverseFactor;
    handling.turnSpeed = turnSpeed;
    handling.driveDecay = decayOf(options.acceleration);
    handling.coastDecay = decayOf(options.deceleration);
    handling.turnDriveDecay = decayOf(options.turnAcceleration);
    handling.turnCoastDecay = decayOf(options.turnDeceleration);
    handling.sideDecay = Math.max(KEEL + (NO_KEEL - KEEL) * sideSlip, handling.coastDecay);
    handling.sideSlip = sideSlip;
    handling.steerage = options.steerage;
    handling.mass = options.mass;
    velocity.ahead = clamp(velocity.ahead, -maxSpeed, maxSpeed) || 0;
    boat.turnRate = clamp(boat.turnRate, -turnSpeed, turnSpeed) || 0;
}
function stopDead(boat) {
    const { velocity, drift } = boat;
    velocity.ahead = velocity.aside = drift.x = drift.z = boat.turnRate = boat.shoveSteps = 0;
    boat.shover = null;
}
/** Turns a velocity back against a turn of the hull, so that it keeps going the way that it was. */
function skid({ velocity }, turn) {
    const { ahead, aside } = velocity;
    velocity.ahead = ahead * Math.cos(turn) - aside * Math.sin(turn);
    velocity.aside = aside * Math.cos(turn) + ahead * Math.sin(turn);
}
/** Eases the velocity and the turn rate toward what the inputs ask for, and gives the way that they make in `move`. */
function drive(boat, seconds, move) {
    const { throttle, steer, velocity, handling, push, isMoored } = boat;
    const { maxSpeed, asternSpeed, turnSpeed, sideDecay, sideSlip, steerage } = handling;
    if (boat.shoveSteps && !--boat.shoveSteps)
        boat.shover = null;
    const isPushed = !isMoored && (flows(push) || boat.shoveSteps > 0);
    boat.isLoose =
        !isMoored && (isPushed || flows(boat.current) || flows(boat.drift) || sideSlip > 0 || velocity.aside !== 0);
    const thrust = !boat.isLoose && throttle * boat.blockedWay > 0 ? throttle * boat.freeShare : throttle;
    const wantedSpeed = thrust * (throttle < 0 ? asternSpeed : maxSpeed) || 0;
    const isDriven = throttle > 0 || (throttle < 0 && asternSpeed > 0);
    const speedDecay = isDriven ? handling.driveDecay : handling.coastDecay;
    const turnDecay = steer ? handling.turnDriveDecay : handling.turnCoastDecay;
    // A boat with no engine comes to rest too.
    const topSpeed = maxSpeed || 1;
    if (isPushed)
        toParentSpace(boat, push.x, push.z, force);
    move.x = move.z = move.turn = 0;
    for (let remaining = seconds; remaining > 0;) {
        const { turnRate } = boat;
        const isSkidding = sideSlip > 0 &&
            (turnRate !== 0 || steer !== 0) &&
            (isDriven || isPushed || length2d(velocity.ahead, velocity.aside) > STOP_SHARE * topSpeed);
        // Nothing stops dead while something feeds it, or a light wind would move nothing.
        const canStop = !isPushed && !isSkidding;
        // A step ends at the instant of a dead stop, because reversed steering ends there too.
        const aheadStopsIn = canStop && velocity.ahead && !isDriven ? secondsToStop(velocity.ahead, topSpeed, speedDecay) : Infinity;
        const asideStopsIn = canStop && velocity.aside ? secondsToStop(velocity.aside, topSpeed, sideDecay) : Infinity;
        const turnStopsIn = turnRate && !steer ? secondsToStop(turnRate, turnSpeed, turnDecay) : Infinity;
        const step = Math.min(remaining, LONGEST_STEP, aheadStopsIn, asideStopsIn, turnStopsIn);
        const aheadLeft = step ? Math.exp(-speedDecay * step) : 1;
        const aheadLag = lingering(speedDecay, step, aheadLeft);
        const isAstern = throttle < 0 || (throttle === 0 && velocity.ahead < 0);
        let wantedTurn = (isAstern ? -steer : steer) * turnSpeed || 0;
        if (steerage && step) {
            const yaw = boat.yaw + move.turn;
            const pushed = isPushed ? -force.x * Math.sin(yaw) - force.z * Math.cos(yaw) : 0;
            const gain = pushed + velocity.aside * sideSlip * turnRate * RADIANS_PER_DEGREE;
            const meanSpeed = wantedSpeed + (velocity.ahead - wantedSpeed) * (aheadLag / step) + (gain / 2) * aheadLag;
            wantedTurn *= 1 - steerage + steerage * Math.min(Math.abs(meanSpeed) / topSpeed, 1);
        }
        const turnLeft = step ? Math.exp(-turnDecay * step) : 1;
        boat.turnRate = turnStopsIn > step ? wantedTurn + (turnRate - wantedTurn) * turnLeft : 0;
        const degrees = wantedTurn * step + (turnRate - wantedTurn) * lingering(turnDecay, step, turnLeft);
        const turn = -degrees * RADIANS_PER_DEGREE;
        const sin = Math.sin(boat.yaw + move.turn + turn / 2);
        const cos = Math.cos(boat.yaw + move.turn + turn / 2);
        // Half of the skid comes before the drag and half after, which keeps the length of the step from mattering.
        if (isSkidding)
            skid(boat, (sideSlip * turn) / 2);
        const { ahead, aside } = velocity;
        const asideLeft = step && boat.isLoose ? Math.exp(-sideDecay * step) : 1;
        const asideLag = boat.isLoose ? lingering(sideDecay, step, asideLeft) : 0;
        let forward = wantedSpeed * step + (ahead - wantedSpeed) * aheadLag;
        let sideways = aside * asideLag;
        velocity.ahead = aheadStopsIn > step ? wantedSpeed + (ahead - wantedSpeed) * aheadLeft : 0;
        velocity.aside = asideStopsIn > step ? aside * asideLeft : 0;
        if (isPushed) {
            const pushAhead = -force.x * sin - force.z * cos;
            const pushAside = force.x * cos - force.z * sin;
            const fastest = Math.max(maxSpeed, FASTEST_PUSHED);
            velocity.ahead = clamp(velocity.ahead + pushAhead * aheadLag, -fastest, fastest);
            velocity.aside = clamp(velocity.aside + pushAside * asideLag, -fastest, fastest);
            forward += pushAhead * gathering(speedDecay, step, aheadLag);
            sideways += pushAside * gathering(sideDecay, step, asideLag);
        }
        if (isSkidding)
            skid(boat, (sideSlip * turn) / 2);
        move.x += sideways * cos - forward * sin;
        move.z -= sideways * sin + forward * cos;
        move.turn += turn;
        remaining -= step;
    }
    return move;
}

/** A contact lasts until the gap has opened this far, in metres, so that bumping along a wall is one contact. */
const CONTACT_GAP = 0.15;
/** A berth can draw in even a boat with no engine at this many m/s. */
const DRAWN = 3;
const IDENTITY = new pageThree.Matrix4();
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
        const parentScale = scaleOf(this.parent);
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
        const { velocity, drift, push, handling, isMoored } = state;
        this.stride = Math.max(handling.maxSpeed, isMoored ? DRAWN : Math.abs(velocity.ahead)) * LONGEST_FRAME_SECONDS;
        if (state.isLoose) {
            const carried = length2d(drift.x, drift.z) + length2d(push.x, push.z) * LONGEST_FRAME_SECONDS;
            this.stride += (length2d(velocity.ahead, velocity.aside) + (carried / parentScale || 0)) * LONGEST_FRAME_SECONDS;
        }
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

// What a contact does to the velocities of loose boats. A normal is in world space, and points at the boat that moved.
/** What a contact leaves of a speed is rounding if it is less than this, in m/s. */
const REST = 1e-4;
/** A shove is remembered through this many of the boat's own steps, whichever of the two boats is stepped first. */
const SHOVE_STEPS = 3;
const ground = { x: 0.5, z: 0.5 };
/** The speed over the ground along a normal. */
function speedAlong(boat, normalX, normalZ) {
    const { x, z } = groundVelocity(boat, ground);
    return boat.isPaused || boat.isMoored ? 0 : x * normalX + z * normalZ;
}
function isShovable({ handling, isPaused, isMoored }) {
    return handling.mass > 0 && !isPaused && !isMoored;
}
/** Gives two boats that are closing one speed along the normal. Their momentum is kept, and nothing bounces. */
function shove(boat, other, normalX, normalZ) {
    boat.isLoose = other.isLoose = true;
    boat.shoveSteps = other.shoveSteps = SHOVE_STEPS;
    other.shover = boat;
    other.shoveX = normalX;
    other.shoveZ = normalZ;
    const closing = Math.max(speedAlong(other, normalX, normalZ) - speedAlong(boat, normalX, normalZ), 0);
    const lost = (closing * other.handling.mass) / (boat.handling.mass + other.handling.mass);
    addVelocity(boat, lost * normalX, lost * normalZ);
    addVelocity(other, (lost - closing) * normalX, (lost - closing) * normalZ);
}
/** Takes away a boat's speed into something that does not give, though it may be drawing away at `retreat` m/s. */
function block(boat, normalX, normalZ, retreat = 0) {
    const { drift, velocity, shover, shoveX, shoveZ } = boat;
    const closing = -speedAlong(boat, normalX, normalZ) - Math.max(retreat, 0);
    if (!(closing > 0))
        return;
    // The drift goes first, so that a boat which a current holds to a quay is not making way.
    const drifting = Math.min(Math.max(-drift.x * normalX - drift.z * normalZ, 0), closing);
    drift.x += drifting * normalX;
    drift.z += drifting * normalZ;
    addVelocity(boat, (closing - drifting) * normalX, (closing - drifting) * normalZ);
    if (length2d(velocity.ahead, velocity.aside) < REST)
        velocity.ahead = velocity.aside = 0;
    if (!shover)
        return;
    // Whatever is pushing this boat is stopped with it. Boats may be pushing each other in a ring.
    boat.shover = null;
    block(shover, shoveX, shoveZ, -speedAlong(boat, shoveX, shoveZ));
    boat.shover = shover;
}
/** Takes away all of a boat's speed over the ground. */
function jam(boat) {
    const { x, z } = groundVelocity(boat, ground);
    block(boat, -x / length2d(x, z), -z / length2d(x, z));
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
const FAR = 1e4;
const WAYS_OUT = [new pageThree.Vector3(0, 1, 0), ...[1, -1].flatMap((way) => [new pageThree.Vector3(way, 0, 0), new pageThree.Vector3(0, 0, way)])];
const localBox = new pageThree.Box3();
const middle = new pageThree.Vector3();
const from = new pageThree.Vector3();
const to = new pageThree.Vector3();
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
        this.#probe = new Probe(world);
    }
    /**
     * Gives the slider, which must be empty, the edges within the shape's reach. A shape that `isAhead` is somewhere that
     * the boat has yet to go, so what it lies in is as the last call found.
     */
    outline(shape, isAhead) {
        const { slider } = this;
        this.#shape = shape;
        this.#gatherFaces(shape);
        if (!isAhead)
            this.#findBed(shape);
        middle.set(shape.x, Math.min(Math.max(shape.waterline + AWASH, shape.bottom), shape.top), shape.z);
        for (let index = 0; index < this.#faceCount; index++) {
            const face = this.#faces[index];
            if (!this.#isPartOfSheet(face))
                this.#trace(face, shape);
            face.part = null;
        }
        if (isAhead)
            return;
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
            transformBox(localBox.copy(probe.region), part.inverse);
            for (let found = part.tree.collect(localBox); found--;) {
                const face = (this.#faces[this.#faceCount] ??= new Face()).read(part, part.tree.triangles, collected[found]);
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
            to.copy(middle).addScaledVector(WAYS_OUT[way], FAR);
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
    const length = length2d(alongX, alongZ);
    return length < 1e-6 || toMiddle - Math.abs(alongX * halfZ - alongZ * halfX) <= distance * length;
}

/** How fast a solid that moves into a boat can shove it aside, in m/s. */
const SHOVE_SPEED = 10;
/** No step is longer than this share of the hull's radius, so nothing is too thin to stop it. */
const STEP_SHARE = 0.4;
const MOST_STEPS = 400;
/** With less than this share of its way left, a boat is stopped rather than sliding. */
const HEAD_ON = 0.05;
const toParent = new pageThree.Matrix4();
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
    boats = this.#grid.boats;
    #obstacles;
    #slider = new Slider();
    /** The boat that is being moved, and one that it may meet. */
    #shape = new HullShape();
    #other = new HullShape();
    /** The slider's edges from here on are other boats. */
    #firstBoatEdge = 0;
    /** How far the boat set out to go in this frame, in the world's metres. */
    #travel = 0;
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
            state.yaw = wrapAngle(state.yaw + move.turn);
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
        const isSliding = !state.isLoose && state.velocity.ahead * state.blockedWay > 0;
        const stretch = isSliding ? 1 / Math.max(state.freeShare, HEAD_ON) : 1;
        const stride = Math.min(stretch, shape.stride / (length2d(move.x, move.z) || 1));
        this.#wish(move.x * stride, move.z * stride);
        this.#travel = length2d(slider.wishX, slider.wishZ);
        const swing = Math.abs(move.turn) * length2d(shape.halfX, shape.halfZ);
        const needed = Math.ceil((this.#travel + swing) / (shape.radius * STEP_SHARE)) || 1;
        const steps = Math.min(needed, MOST_STEPS);
        slider.wishX /= needed;
        slider.wishZ /= needed;
        const m = toParent.copy(shape.parent).invert().elements;
        shape.measureIn(slider);
        this.#freeEmbeddedBoats();
        for (let step = 0; step < steps; step++) {
            const { yaw } = state;
            if (move.turn)
                state.yaw = wrapAngle(yaw + move.turn / needed);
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
            if (state.isLoose || state.handling.mass)
                this.#takeImpacts(state);
            state.x += m[0] * slider.moveX + m[8] * slider.moveZ;
            state.z += m[2] * slider.moveX + m[10] * slider.moveZ;
        }
    }
    /** Shoves the boats that give way to this one, and takes from a loose boat the speed that the rest stop. */
    #takeImpacts(state) {
        const { edges, count, wishX, wishZ, moveX, moveZ } = this.#slider;
        let walls = 0;
        for (let index = count; index--;) {
            const { isBinding, normalX, normalZ, obstacle } = edges[index];
            if (!isBinding)
                continue;
            const other = index < this.#firstBoatEdge ? undefined : obstacle.state;
            if (other && isShovable(state) && isShovable(other))
                shove(state, other, normalX, normalZ);
            else if (state.isLoose) {
                const retreat = other ? -speedAlong(other, normalX, normalZ) : 0;
                block(state, normalX, normalZ, retreat);
                if (retreat <= 0)
                    walls++;
            }
        }
        // In a wedge, each wall leaves some speed into the other.
        if (walls > 1 && length2d(moveX, moveZ) < HEAD_ON * length2d(wishX, wishZ))
            jam(state);
    }
    /** Tries a short way on, to learn how much of the boat's motion the contacts leave it. */
    #loseBlockedSpeed(state) {
        const slider = this.#slider;
        const direction = Math.sign((state.isLoose && state.throttle) || state.velocity.ahead || state.throttle);
        const before = direction === state.blockedWay ? state.freeShare : 1;
        this.#shape.measureIn(slider);
        this.#dropOpenContacts(state);
        state.blockedWay = 0;
        if (!state.contacts.length || !direction)
            return;
        // A boat that will give way is not in the way.
        for (let index = this.#firstBoatEdge; !state.isLoose && isShovable(state) && index < slider.count; index++)
            if (isShovable(slider.edges[index].obstacle.state))
                slider.edges[index].margin = 0;
        const trial = direction * this.#shape.radius * 0.02;
        this.#wish(-Math.sin(state.yaw) * trial, -Math.cos(state.yaw) * trial);
        slider.push = 0;
        slider.solve();
        const share = Math.min(length2d(slider.moveX, slider.moveZ) / length2d(slider.wishX, slider.wishZ), 1);
        state.slideX = slider.moveX / (trial * share) || 0;
        state.slideZ = slider.moveZ / (trial * share) || 0;
        state.blockedWay = direction;
        state.freeShare = share > HEAD_ON ? share : 0;
        // A loose boat has lost its speed already, and one that is shoving another along is not blocked.
        if (state.isLoose)
            state.freeShare = Math.min(Math.max(state.freeShare, paceOf(state) / state.throttle || 0), 1);
        else if (state.freeShare < before)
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
            const other = index < this.#firstBoatEdge ? undefined : obstacle.state;
            let speed = (-(edge.normalX * wishX + edge.normalZ * wishZ) * steps) / (seconds || 1);
            // Boats that one current carries are not closing at its speed.
            if (other && (state.isLoose || (isShovable(state) && isShovable(other))))
                speed += speedAlong(other, edge.normalX, edge.normalZ);
            speed = Math.max(speed, 0);
            touch(state, obstacle.el, speed);
            if (other)
                touch(other, el, speed);
        }
    }
    #dropOpenContacts({ contacts, isLoose, shoveSteps }) {
        const { edges, count } = this.#slider;
        // Boats move in turn, so two that travel together are a frame's travel apart between their turns.
        const slack = shoveSteps ? this.#shape.stride : isLoose ? this.#travel : 0;
        for (let contact = contacts.length; contact--;) {
            let index = 0;
            for (; index < count; index++) {
                const { obstacle, distance, margin } = edges[index];
                const gap = index < this.#firstBoatEdge ? CONTACT_GAP : CONTACT_GAP + slack;
                if (obstacle?.el === contacts[contact] && !(distance > margin + gap))
                    break;
            }
            if (index === count)
                contacts.splice(contact, 1);
        }
    }
}

/** The rate, per second, at which a boat takes up the water's motion. It is slow enough not to jerk anyone aboard. */
const TAKE_UP = 0.8;
/** Within this many m/s, it has the water's motion exactly. */
const TAKEN_UP = 1e-4;
const way = { x: 0.5, z: 0.5 };
/** Eases a boat's drift toward the current that it lies in, and adds the way that this makes to `move`. */
function carry(boat, seconds, move) {
    const { drift, current } = boat;
    const gapX = drift.x - current.x;
    const gapZ = drift.z - current.z;
    const left = Math.abs(gapX) + Math.abs(gapZ) > TAKEN_UP ? Math.exp(-TAKE_UP * seconds) : 0;
    const lag = left && (1 - left) / TAKE_UP;
    drift.x = current.x + gapX * left;
    drift.z = current.z + gapZ * left;
    toParentSpace(boat, current.x * seconds + gapX * lag, current.z * seconds + gapZ * lag, way);
    move.x += way.x;
    move.z += way.z;
}

const move = new Move();
const place = new pageThree.Vector3();
const hasCurrent = ({ current }) => flows(current);
/** Steps all of a scene's boats. Whatever else acts on a boat is a function of its state, called in `#step`. */
class Fleet {
    /** Knows every boat, since a paused one is still in the way. */
    collisions;
    /** The boats that are not paused. */
    active = new Roster();
    #scene;
    #hasCurrent = false;
    constructor(scope) {
        this.collisions = new Collisions(scope.use(Solids).world, scope.clock);
        this.#scene = scope.scene;
        scope.everyFrame(PHASE.boats, (seconds) => {
            this.#hasCurrent = WATERS.all(this.#scene).some(hasCurrent);
            this.active.run(this.#step, seconds);
        });
    }
    /** A tender that is inside a ship goes wherever the ship is carried. */
    #currentAt({ el, state }) {
        if (!state.parent || (state.isNested && BOATS.closest(el.parentElement)))
            return STILL;
        return waterAt(this.#scene, place.set(state.x, state.y, state.z).applyMatrix4(state.parent))?.current ?? STILL;
    }
    /** A boat's turn ends with its events, so that the next boat meets whatever a listener has changed. */
    #step = (boat, seconds) => {
        const { vessel } = boat;
        const { state } = vessel;
        vessel.readEntity();
        state.current = this.#hasCurrent ? this.#currentAt(vessel) : STILL;
        if (!state.isRemote) {
            drive(state, seconds, move);
            if (state.isLoose)
                carry(state, seconds, move);
            this.collisions.move(vessel, move, seconds);
            vessel.writeEntity();
        }
        if (state.newContacts.length || isMoving(state) !== state.wasMoving)
            boat.report();
    };
}

export { AWASH, BoatControls, Fleet, HORNS, HullShape, Move, ORBITS, Obstacles, Orbit, Readout, addVelocity, areNested, groundVelocity, isUnderCommand, setHandling, stopDead, translate, translateOrOmit };
