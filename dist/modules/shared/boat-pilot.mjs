/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { Component, number, pageThree, scaleOf, clamp, approach, wrapAngle, RADIANS_PER_DEGREE, length2d, isInScene, PHASE, warnAbout, componentOn, share, flag, loadPart, defineComponent } from './common.mjs';
import { Berth, headingOf, setOf, partAlong, isUnderWay, along, ORIGIN, QUARTER_TURN, isInSet, bearing, bestSpeed, pointOf, berthOf, radiusOf, planCourse, Chart, unlatch } from './berth.mjs';
import { findEntities, selectors } from './selectors.mjs';
import { Slices } from './slices.mjs';
import { BOATS, BORROWERS } from './solids.mjs';
import { steeringShare, needsWay, Vessel } from './vessel.mjs';
import { PLACES } from './bearing.mjs';
import { BERTHS, TRAVELLERS, PILOTS, Announcer, ICONS } from './controls.mjs';
import { VISITORS } from './registry.mjs';
import { groundVelocity, HullShape, Fleet } from './fleet.mjs';
import { Slider } from './slider.mjs';
import { defineStrings } from './strings.mjs';
import { isVisitorsBoat, translate as translate$1 } from './strings2.mjs';
import '../boat.mjs';

const attributes$1 = {
    /** A boat that comes this near slowly is drawn alongside. */
    radius: number(3, 'm'),
};
/** Marks where one boat lies, either way round. A boat that comes slowly is drawn alongside and held, until its throttle frees it. */
class BoatBerth extends Component {
    static attributes = attributes$1;
    #berth;
    /** The boat that lies here or is being drawn in, or null. */
    get boat() {
        return this.scope ? this.#berth.holder : null;
    }
    /** @internal */
    start(scope) {
        this.#berth = new Berth(scope);
    }
    /** @internal */
    configure() {
        this.#berth.radius = this.data.radius;
    }
}

/** Short of full, so that another source's push the same way still changes the sum. */
const FULL = 0.999;
/** The rates, per second, at which errors of speed and of turn rate are closed, where the boat can. */
const SPEED_RESPONSE = 3;
const TURN_RESPONSE = 6;
/** With no input, a boat stops dead below this share of its top speed. */
const AT_REST = 0.009;
/** A rudder with less of its effect than this is worked as if it had this much. */
const LEAST_STEERING = 0.02;
const ground = new pageThree.Vector3();
/** Works the throttle and the steering to hold a speed and a heading, whatever the handling. All is in world space. */
class Helmsman {
    chart;
    /** The orders: m/s over the ground, a yaw, and the fastest turn toward it in radians a second. */
    speed = 0;
    heading = 0;
    fastestTurn = 0;
    /** What to give the boat. */
    throttle = 0;
    steer = 0;
    /** In m/s: how the current, the pushes and anything else set the boat over the ground, whichever way it heads. */
    drift = new pageThree.Vector3();
    /** As much of that as the boat's state does not explain, such as a script that moves it. */
    #unexplained = new pageThree.Vector3();
    #last = new pageThree.Vector3();
    #eased = 0;
    #hadOrders = false;
    constructor(chart) {
        this.chart = chart;
    }
    get #state() {
        return this.chart.boat.state;
    }
    get scale() {
        return scaleOf(this.chart.hull.parent);
    }
    /** A comfortable change of speed, in m/s\u00b2. */
    get acceleration() {
        return Math.max(2, (this.#state.handling.maxSpeed * this.scale) / 4);
    }
    /** The boat can stop within the distance that it covers in this time. */
    get stoppingSeconds() {
        const { driveDecay, coastDecay, asternSpeed } = this.#state.handling;
        return 0.7 + 1.2 / Math.max(driveDecay, asternSpeed ? 0 : coastDecay, 0.01);
    }
    /** The share of an error of heading that can be closed in a second without overshooting. */
    get turnGain() {
        return Math.min(1.8, 0.6 * this.#state.handling.turnDriveDecay);
    }
    /** Takes over a boat as it is moving now, with orders to bring it to rest. */
    takeOver() {
        this.#eased = this.#state.velocity.ahead * this.scale;
        this.#hadOrders = false;
        this.speed = this.fastestTurn = 0;
        this.#unexplained.set(0, 0, 0);
    }
    /** Returns false once it has no orders and the boat is at rest. */
    step(seconds) {
        const { chart, scale, drift } = this;
        const { velocity, turnRate, handling, contacts, push, isMoored } = this.#state;
        const { maxSpeed, asternSpeed, turnSpeed, driveDecay, coastDecay } = handling;
        const yaw = headingOf(chart.hull);
        const unexplained = this.#last.sub(chart.middle).divideScalar(-seconds).sub(groundVelocity(this.#state, ground));
        // A wall is no current, and nor is a jump.
        if (contacts.length || !(unexplained.length() < maxSpeed * scale))
            unexplained.set(0, 0, 0);
        this.#unexplained.lerp(unexplained, Math.min(seconds, 1));
        this.#last.copy(chart.middle);
        setOf(this.#state, drift).add(this.#unexplained);
        const carried = partAlong(this.#unexplained, yaw) + partAlong(this.#state.drift, yaw);
        const pushed = isMoored ? 0 : partAlong(push, yaw);
        // Orders are over the ground, but a boat is brought to rest in the water.
        const hasOrders = !!this.speed;
        if (hasOrders !== this.#hadOrders)
            this.#eased += hasOrders ? carried : -carried;
        this.#hadOrders = hasOrders;
        // A berth or a wall may have stopped it already.
        const way = Math.abs(velocity.ahead * scale);
        if (!this.speed)
            this.#eased = clamp(this.#eased, -way, way);
        // Slowing for something in the way cannot wait for comfort.
        const isUrgent = this.fastestTurn && Math.abs(this.speed) < Math.abs(this.#eased);
        this.#eased = approach(this.#eased, this.speed, this.acceleration * (isUrgent ? 4 : 1) * seconds);
        const wanted = (this.#eased - (hasOrders ? carried : 0)) / scale;
        const against = pushed && -pushed / scale / driveDecay;
        const thrust = wanted + against + (wanted - velocity.ahead) * Math.max(SPEED_RESPONSE / driveDecay - 1, 0);
        // It does not fight for ever with a push that is too much for the engine.
        const isBeaten = pushed * velocity.ahead > 0 && (against > FULL * maxSpeed || against < -FULL * asternSpeed);
        const isStopped = !hasOrders && (isBeaten || Math.abs(velocity.ahead) <= AT_REST * maxSpeed);
        // With no thrust, it slows by coasting or by the least touch of throttle, whichever does more.
        const idle = coastDecay > driveDecay ? 0 : 1e-4;
        const throttle = thrust > 0 ? thrust / maxSpeed : (asternSpeed && thrust / asternSpeed) || idle;
        this.throttle = isStopped ? 0 : clamp(throttle, -FULL, FULL) || 0;
        const error = wrapAngle(this.heading - yaw);
        const rate = -clamp(error * this.turnGain, -this.fastestTurn, this.fastestTurn) / RADIANS_PER_DEGREE;
        const turn = rate + (rate - turnRate) * Math.max(TURN_RESPONSE / handling.turnDriveDecay - 1, 0);
        const isSteady = !rate && Math.abs(turnRate) <= AT_REST * turnSpeed;
        const fullTurn = turnSpeed * Math.max(steeringShare(this.#state), LEAST_STEERING);
        const isAstern = (this.throttle || velocity.ahead) < 0;
        this.steer = isSteady ? 0 : clamp((isAstern ? -turn : turn) / fullTurn, -FULL, FULL) || 0;
        return !(isStopped && isSteady);
    }
}

/** Not names that an author would choose. */
const SOURCE = 'singlehanded:pilot';
const COUNTER = 'singlehanded:pilot-counter';
/** A pilot's share of a boat's throttle and steering. It tells when anyone else's share changes. */
class PilotInput {
    boat;
    #throttle = 0;
    #steer = 0;
    constructor(boat) {
        this.boat = boat;
    }
    set(throttle, steer) {
        this.boat.setInput(SOURCE, (this.#throttle = throttle), (this.#steer = steer));
    }
    /** Cancels out what others are giving now, such as a throttle that was left latched, until that changes. */
    counter() {
        const { boat } = this;
        const throttle = this.#throttle;
        const steer = this.#steer;
        this.release();
        boat.setInput(COUNTER, -boat.throttle, -boat.steer);
        this.set(throttle, steer);
    }
    release() {
        this.set(0, 0);
        this.boat.setInput(COUNTER, 0, 0);
    }
    /** Whether someone else has begun to steer. One who has only let go has not. */
    isOverruled() {
        const { boat } = this;
        if (Math.abs(boat.throttle - this.#throttle) + Math.abs(boat.steer - this.#steer) < 1e-6)
            return false;
        this.release();
        return !!(boat.throttle || boat.steer);
    }
}

/** A selector that matches nothing is looked up again this often, and is warned of after this long. In seconds. */
const RETRY_SECONDS = 0.5;
const GRACE_SECONDS = 2;
/** Someone who is walking this near the hull's side, in metres and m/s, is stepping aboard or ashore. */
const GANGWAY = 1.5;
const WALKING = 0.3;
/** They hold the boat for this long after their last step, but not for ever. In seconds. */
const HOLD_SECONDS = 1.5;
const LONGEST_HOLD = 20;
const point$1 = new pageThree.Vector3();
/** Works through a `route`: which stop is next, and when to leave for it. */
class Schedule {
    el;
    route;
    onMissing;
    stops = [];
    /** False while the route is set aside, and once it is over. */
    isRunning = true;
    /** The seconds until it may leave. */
    waitLeft = 0;
    #done = 0;
    #last;
    #age = 0;
    #sinceLookup = Infinity;
    #isMissing = false;
    #held = 0;
    #visitorsWere = new WeakMap();
    constructor(el, route, onMissing) {
        this.el = el;
        this.route = route;
        this.onMissing = onMissing;
    }
    /** How many stops it has called at on this round, or -1 while it is not running. */
    get progress() {
        return this.isRunning ? this.#done : -1;
    }
    /** Takes up the progress that another page has made, so that this one can carry on from there. */
    mirror(progress, wait) {
        this.waitLeft = wait;
        if (progress === this.progress && this.stops.length)
            return;
        this.isRunning = progress >= 0;
        if (!this.isRunning)
            return;
        this.#lookUp();
        this.#done = Math.min(progress, this.stops.length);
        this.#last = this.stops[this.#done - 1];
    }
    /** The stop has been called at, or given up. */
    tickOff(stop, wait) {
        this.#last = stop;
        this.#done++;
        this.#held = 0;
        // Someone on a journey may be waiting to step on or off, and needs a moment to begin.
        const isAwaited = BERTHS.on(stop) && TRAVELLERS.all(stop.sceneEl).some(({ destination }) => destination);
        this.waitLeft = Math.max(wait, isAwaited ? HOLD_SECONDS : 0);
    }
    /** Begins again if it was over. */
    resume() {
        if (this.#done >= this.stops.length)
            this.#done = 0;
        this.isRunning = true;
        this.waitLeft = 0;
    }
    /** Call in every frame. For a boat that `isFree`, gives the next errand once it is due. */
    step(seconds, chart, { loop, wait }, isFree) {
        this.#age += seconds;
        this.#sinceLookup += seconds;
        if (this.#sinceLookup > RETRY_SECONDS && (this.#isMissing || !this.#last))
            this.#lookUp();
        if (!isFree)
            return undefined;
        this.waitLeft -= seconds;
        const isBoarding = this.#held < LONGEST_HOLD && this.#isAnyoneBoarding(chart, seconds);
        if (isBoarding && this.waitLeft < HOLD_SECONDS && BERTHS.on(this.#last)) {
            this.#held += seconds;
            this.waitLeft = HOLD_SECONDS;
        }
        if (this.waitLeft > 0)
            return undefined;
        this.#lookUp();
        const { stops } = this;
        const isLoop = loop && stops.length > 1;
        if (isLoop)
            this.#done %= stops.length;
        const place = stops[this.#done];
        if (!place) {
            this.isRunning = this.#isMissing;
            this.waitLeft = RETRY_SECONDS;
            return undefined;
        }
        const next = stops[this.#done + 1] ?? (isLoop ? stops[0] : undefined);
        return { place, next: wait || BERTHS.on(place) ? undefined : next };
    }
    #lookUp() {
        this.#sinceLookup = 0;
        this.#isMissing = false;
        const stops = (this.stops = this.route.flatMap((selector) => {
            const found = findEntities(this.el.sceneEl, selector).filter((stop) => stop !== this.el);
            this.#isMissing ||= !found.length;
            if (!found.length && this.#age > GRACE_SECONDS)
                this.onMissing(selector);
            return found;
        }));
        // Stops may have come or gone since the last was called at.
        const last = this.#last;
        if (last && this.#done && stops[this.#done - 1] !== last) {
            this.#done = stops.indexOf(last) + 1 || this.#done - 1;
            this.#last = stops[this.#done - 1];
        }
    }
    #isAnyoneBoarding(chart, seconds) {
        let isBoarding = false;
        for (const { el, foot } of VISITORS.all(this.el.sceneEl)) {
            const was = this.#visitorsWere.get(el) ?? foot.clone().setY(0);
            const isWalking = point$1.copy(foot).setY(0).distanceTo(was) > WALKING * seconds;
            this.#visitorsWere.set(el, was.copy(point$1));
            chart.slider.clear();
            chart.add(chart.hull);
            // The gap is for a hull's width, and a visitor is a point.
            isBoarding ||= isWalking && Math.abs(chart.gap(point$1) + chart.hull.radius) < GANGWAY;
        }
        return isBoarding;
    }
}

/** The changes of course that are weighed, in radians. Starboard comes first, so two boats that meet both turn that way. */
const SWERVES = [0, -0.15, 0.15, -0.3, 0.3, -0.5, 0.5, -0.8, 0.8, -1.1, 1.1, -1.5, 1.5];
const MOST_TRIANGLES = 600;
/** The turn by which a swing is tried, in radians. */
const TRIAL_TURN = 0.02;
class Sighting extends HullShape {
    velocity = new pageThree.Vector3();
    /** Whether the place is on it. */
    isHost = false;
}
const from = new pageThree.Vector3();
const to = new pageThree.Vector3();
const passing = new Slider();
const gaps = [];
/** Watches the land and the boats about a boat that is under way. */
class Lookout {
    chart;
    place;
    /** How far the boat can go on, in metres, and how far it can swing, in radians, before it touches something. */
    run = 0;
    swing = 0;
    /** The same as `run`, if it did not turn. */
    straightRun = 0;
    /** The boat that limits `run`, if it is a boat. */
    blocker;
    /** The gap to the boat that the place is on. */
    gapToHost = Infinity;
    #boats = [];
    #boatCount = 0;
    #landCount = 0;
    #range = 0;
    constructor(chart, place) {
        this.chart = chart;
        this.place = place;
    }
    /** Finds what is within `range` metres, or could be within `seconds`. Returns the water to spare amidships. */
    look(range, seconds, buoy) {
        const { chart } = this;
        const { middle, collisions } = chart;
        this.#range = chart.outline(range, undefined, MOST_TRIANGLES);
        if (buoy)
            chart.add(buoy);
        this.#boatCount = 0;
        for (const boat of collisions.boats) {
            const other = (this.#boats[this.#boatCount] ??= new Sighting()).fit(boat);
            const speed = boat.state.isPaused ? 0 : groundVelocity(boat.state, other.velocity).length();
            const reach = 2 * range + other.reach + speed * seconds;
            if (length2d(other.x - middle.x, other.z - middle.z) > reach || !chart.meets(other))
                continue;
            other.velocity.setLength(speed);
            other.isHost = boat.el.contains(this.place);
            // A boat that lies still is as good as land, and can be passed as closely.
            if (other.isHost || isUnderWay(boat))
                this.#boatCount++;
            else
                chart.add(other);
        }
        this.#landCount = chart.slider.count;
        // A boat that has left the scene is not to be kept alive.
        this.#boats.length = Math.min(this.#boats.length, this.#boatCount + 1);
        return Math.min(chart.gap(middle), this.#range);
    }
    /** The course nearest to `wanted` that is clear of land for `distance` metres, and of other boats for `seconds`. */
    chooseCourse(wanted, distance, speed, seconds, isTight) {
        const { chart } = this;
        const { middle, hull, length } = chart;
        const berth = hull.radius + 0.3 * length;
        let best = wanted;
        let leastCost = Infinity;
        for (const swerve of SWERVES) {
            const course = wanted + swerve;
            let cost = Math.abs(swerve) + (swerve > 0 ? 0.25 : 0);
            if (cost >= leastCost)
                continue;
            const gap = chart.gap(along(middle, course, Math.min(length / 4, distance), from), along(middle, course, distance, to));
            // In a tight place every course looks bad, and the planned one is the best.
            if (swerve || !isTight)
                cost += 8 * Math.max(0.1 - gap / hull.radius, 0) + Math.max(0.6 - gap / hull.radius, 0);
            for (let index = 0; index < this.#boatCount; index++) {
                const other = this.#boats[index];
                if (other.isHost)
                    continue;
                // The track as the other boat sees it. It starts a little way on, so that a gap which is opening costs less.
                along(middle, course, speed * seconds, to).addScaledVector(other.velocity, -seconds);
                from.lerpVectors(middle, to, 0.1);
                chart.add(other, passing);
                const miss = chart.gap(from, to, passing);
                passing.clear();
                cost += 2.5 * Math.max(1 - miss / berth, 0) ** 1.5;
            }
            if (cost >= leastCost)
                continue;
            leastCost = cost;
            best = course;
        }
        return best;
    }
    /** Measures `run` along a yaw, and `swing` the way that it has still to `turn`. Call it last. A boat that is drawing away adds `seconds` of its way. */
    measureRoom(yaw, turn, seconds) {
        const { chart } = this;
        const { slider, hull } = chart;
        const { edges } = slider;
        for (let index = 0; index < this.#boatCount; index++)
            chart.add(this.#boats[index]);
        chart.gap(chart.middle, along(chart.middle, yaw, this.#range, to));
        for (let index = 0; index < slider.count; index++)
            gaps[index] = edges[index].distance - edges[index].margin;
        hull.measureIn(slider);
        // The way that it points now, and the way that it soon will.
        along(ORIGIN, yaw, 1, from);
        along(ORIGIN, yaw + Math.sign(turn) * Math.min(Math.abs(turn), this.swing, 0.8), 1, to);
        this.run = this.straightRun = this.#range - chart.length / 2;
        this.swing = this.gapToHost = Infinity;
        this.blocker = undefined;
        for (let index = 0; index < slider.count; index++) {
            const { distance, margin, normalX, normalZ } = edges[index];
            const other = index < this.#landCount ? undefined : this.#boats[index - this.#landCount];
            const closingNow = -normalX * from.x - normalZ * from.z;
            const closing = -Math.min(-closingNow, normalX * to.x + normalZ * to.z);
            // What it would miss if it held its course only makes it wary.
            const leeway = Math.max(gaps[index], 0) * Math.max(4 - 12 * Math.abs(turn), 0);
            let gap = (gaps[index] = distance - margin);
            if (other?.isHost)
                this.gapToHost = gap;
            else if (other)
                gap -= 0.5 * hull.radius;
            if (other)
                gap -= 0.5 * seconds * (normalX * other.velocity.x + normalZ * other.velocity.z);
            const run = (Math.max(gap, 0) + 0.02) / closing - 0.3 + leeway;
            if (margin && closingNow > 0.01)
                this.straightRun = Math.min(this.straightRun, Math.max(gap, 0) / closingNow);
            if (!margin || closing < 0.01 || run >= this.run)
                continue;
            this.run = Math.max(run, 0);
            this.blocker = other?.boat;
        }
        const trial = Math.sign(turn) * TRIAL_TURN;
        slider.halfX += trial * hull.halfZ;
        slider.halfZ -= trial * hull.halfX;
        slider.measure();
        for (let index = 0; index < slider.count; index++) {
            const { distance, margin } = edges[index];
            const closing = (gaps[index] - distance + margin) / TRIAL_TURN;
            if (margin && closing > 0.01)
                this.swing = Math.min(this.swing, Math.max(gaps[index] - 0.02, 0) / closing);
        }
        slider.clear();
    }
}

/** A short turn is begun with more than the first of these angles to go, in radians, and ends at the second. */
const WORTH_IT = 0.35;
const DONE = 0.2;
/** Turns a boat that needs way to steer in less room than its turning circle, as a car is turned in a street. */
class ShortTurn {
    helmsman;
    /** -1 while it backs away from its course, 1 while it goes on again, and 0 when it can simply steer round. */
    way = 0;
    /** True once the boat has begun to bring its bow round. To steer its stern for the course would now undo that. */
    isBowFirst = false;
    /** Where it last changed its way. */
    #from = new pageThree.Vector3();
    constructor(helmsman) {
        this.helmsman = helmsman;
    }
    /** The radius of its turning circle in metres, or 0 for a boat that turns well enough where it lies. */
    get radius() {
        const { handling } = this.helmsman.chart.boat.state;
        const radius = (handling.maxSpeed * this.helmsman.scale) / (handling.turnSpeed * RADIANS_PER_DEGREE);
        return needsWay(handling) && radius < Infinity ? radius : 0;
    }
    /**
     * Chooses the way to go next. `angle` is the radians still to turn, `distance` the metres to a place where it must
     * stop, and `run` the metres of water in the way that it is going now.
     */
    update(angle, distance, run) {
        const { radius, way } = this;
        const { chart } = this.helmsman;
        if (angle < DONE)
            this.isBowFirst = false;
        if (!radius || !chart.boat.state.handling.asternSpeed || angle < (way ? DONE : WORTH_IT)) {
            this.way = 0;
            return;
        }
        const advance = radius * Math.sin(Math.min(angle, QUARTER_TURN));
        // With little room either way, it uses all that there is.
        const hasGoneFar = !way || this.#from.distanceTo(chart.middle) > 0.3 * chart.length;
        const isOutOfWater = run < (hasGoneFar ? 0.15 * chart.length : 0) + 0.35;
        if (way && isOutOfWater)
            this.way = -way;
        else if (way > 0 && run > advance && distance > 2 * advance)
            this.way = 0;
        else if (!way && (isOutOfWater || distance < 1.5 * advance))
            this.way = -1;
        if (this.way !== way)
            this.#from.copy(chart.middle);
    }
}

/** The speed at which a boat feels its way along what it touches, in m/s. */
const CREEP = 0.25;
/** However nimble the boat, it turns no faster than someone aboard can bear: in radians a second, and m/s from bow to stern. */
const FASTEST_TURN = 1.1;
const FASTEST_SWING = 8;
/** The share of its top speed at which a boat that needs way to steer is turned. */
const STEERAGE_WAY = 0.4;
const track = new pageThree.Vector3();
/** Follows one course, by giving orders to a helmsman. */
class Voyage {
    course;
    helmsman;
    lookout;
    shortTurn;
    /** The metres still to go, and the radians still to turn. */
    remaining = Infinity;
    error = 0;
    /** The water to spare amidships, in metres. */
    room = 0;
    /** Whether a current or a push is more than the boat can make headway against. */
    isOutmatched = false;
    end;
    /** A point that runs along the way ahead of the boat, which steers for it. */
    #aim = new pageThree.Vector3();
    #leg = 0;
    #isAstern = false;
    constructor(course, helmsman, lookout, shortTurn) {
        this.course = course;
        this.helmsman = helmsman;
        this.lookout = lookout;
        this.shortTurn = shortTurn;
        this.#aim.copy(course.way[0].at);
        this.end = course.way[course.way.length - 1].at;
    }
    /** Whether nothing but the last stretch is left. */
    get isOnLastLeg() {
        return this.#leg >= this.course.way.length - 1;
    }
    /**
     * `cruise` is the most speed, and `lastSpeed` that at the end, in m/s. A boat that `isFeelingItsWay` may touch things
     * gently. One that `isBackingOff` goes straight astern.
     */
    giveOrders(cruise, lastSpeed, isFeelingItsWay, isBackingOff) {
        const { helmsman, lookout, shortTurn } = this;
        const { chart, stoppingSeconds, turnGain, drift, scale } = helmsman;
        const { middle, hull, length } = chart;
        const { state } = chart.boat;
        const { maxSpeed, asternSpeed, sideSlip, sideDecay } = state.handling;
        const isSet = isInSet(state);
        const fullTurn = this.#fullTurn;
        const turn = Math.min(fullTurn, turnGain);
        const yaw = headingOf(hull);
        const warning = Math.min(stoppingSeconds + 1.5 / turn, 20);
        const range = length + Math.max(cruise * (stoppingSeconds + 0.5), 1.5 * shortTurn.radius);
        const room = (this.room = lookout.look(range, warning, this.course.buoy));
        // The less room there is, here or soon, the closer it keeps to its line.
        const bound = this.course.way[this.#leg];
        const tightest = Math.min(room, bound.room + Math.max(middle.distanceTo(bound.at) - 3 * length, 0) / 4);
        const sight = length / 2 + hull.radius + 1.5 * Math.max(tightest, 0);
        const limit = this.#moveAim(Math.min(sight, length + (2 * cruise) / turnGain), range, turn);
        const { remaining } = this;
        let course = isBackingOff ? yaw + Math.PI : bearing(middle, this.#aim);
        // With no room to turn round, it goes astern until there is.
        // A set carries it on while it turns, and may carry it back onto what it has just left.
        const leeway = isSet ? Math.min(Math.max(-partAlong(drift, chart.away), 0) * (1.5 / fullTurn), length) : 0;
        const turningRoom = (this.#isAstern ? 0.7 * length + leeway : 0.52 * length) - hull.radius;
        const isBehind = Math.abs(wrapAngle(course - yaw)) > (this.#isAstern ? 1.3 : 1.9);
        const wasAstern = this.#isAstern;
        this.#isAstern = asternSpeed > 0 && isBehind && (isBackingOff || (room < turningRoom && !shortTurn.isBowFirst));
        if (wasAstern && !this.#isAstern && room >= turningRoom && (isSet || state.handling.steerage))
            shortTurn.isBowFirst = true;
        // It may cut the last corners.
        const left = (remaining + middle.distanceTo(this.end)) / 2;
        const toStop = lastSpeed + Math.min(left / stoppingSeconds, Math.sqrt(helmsman.acceleration * left));
        let speed = Math.min(cruise, limit, toStop, sight * turnGain);
        const top = maxSpeed * scale;
        this.isOutmatched = isSet && bestSpeed(state, drift, bearing(middle, this.#aim), top) < 0.02 * top;
        if (isSet) {
            // To slow down any more with the set behind it, it would have to turn its back on where it is going.
            const following = partAlong(drift, course);
            if (following > 0 && !this.course.isToBerth)
                speed = Math.max(speed, following + 0.2 * drift.length());
            speed = Math.min(speed, Math.max(bestSpeed(state, drift, course, this.#isAstern ? asternSpeed * scale : top), CREEP));
        }
        const seconds = lastSpeed < cruise ? Math.min(warning, remaining / speed) : warning;
        const distance = Math.min(middle.distanceTo(this.#aim), range, Math.max(remaining - length, 0));
        course = lookout.chooseCourse(course, isBackingOff ? length : distance, speed, seconds || 0, !isBackingOff && tightest < hull.radius);
        // It heads up into whatever sets it off its track.
        const crab = bearing(drift, along(ORIGIN, course, speed + 1e-3, track)) - course;
        const through = track.distanceTo(drift);
        course += crab;
        speed *= Math.max(Math.cos(crab), 0.01);
        const about = this.#isAstern ? Math.PI : 0;
        const error = (this.error = wrapAngle(course - yaw - about));
        if (isBackingOff)
            shortTurn.way = 0;
        const { way } = shortTurn;
        const going = yaw + about + (way < 0 ? Math.PI : 0);
        // In a set it does not go the way that it points, unless it is sliding along something.
        const made = isSet && !state.contacts.length
            ? bearing(ORIGIN, along(drift, going, Math.max(through, drift.length()), track))
            : going;
        lookout.measureRoom(Math.cos(made - going) > 0.5 ? made : going, error, stoppingSeconds);
        // A turn carries the boat wide by its radius times this share, and there has to be water for that.
        const wide = 1 - Math.cos(Math.min(Math.abs(error), 1.4 * QUARTER_TURN));
        const spare = Math.min(0.6 * lookout.run, lastSpeed < cruise ? remaining / 4 : Infinity);
        // A skid carries it wider, and a boat that needs way to steer gains less by slowing down.
        const skid = (sideSlip / sideDecay) * Math.sin(Math.min(Math.abs(error), QUARTER_TURN));
        const safe = lookout.run / stoppingSeconds;
        speed = Math.min(speed, safe, (turn * spare) / (wide + turn * skid + 1e-4));
        if (!isBackingOff)
            shortTurn.update(Math.abs(error), lastSpeed < cruise ? remaining : Infinity, lookout.straightRun);
        if (shortTurn.radius) {
            const steerageWay = STEERAGE_WAY * top * Math.min(3 * Math.abs(error), 1);
            const least = Math.min(steerageWay + partAlong(drift, going), Math.max(cruise, CREEP), safe);
            // It has yet to look the way that it is about to go.
            speed = way < 0 !== shortTurn.way < 0 ? 1e-6 : way < 0 ? -least : Math.max(speed, least);
        }
        if (isFeelingItsWay && !lookout.blocker && wide < 0.5 && !way)
            speed = Math.max(speed, Math.min(CREEP, cruise));
        // An order of 0 would leave it to drift.
        if (isSet)
            speed ||= 1e-6;
        helmsman.speed = about ? -speed : speed;
        helmsman.heading = yaw + error;
        // A boat that is set onto a quay has no room to swing until it levers itself off.
        const mayTouch = isFeelingItsWay || (isSet && lookout.swing < 0.2);
        const swing = Math.max(0.6 * lookout.swing * turnGain, mayTouch ? (3 * CREEP) / length : 1e-6);
        // The lookout has not looked the way that it is still going.
        const isReversing = -partAlong(groundVelocity(state, track), going) > 2 * CREEP + drift.length();
        helmsman.fastestTurn = isReversing ? 1e-6 : Math.min(fullTurn, swing);
    }
    /** Gives orders to stay where it is, which in a set means heading into that. */
    holdStation() {
        const { helmsman } = this;
        const isSet = isInSet(helmsman.chart.boat.state);
        helmsman.speed = isSet ? 1e-6 : 0;
        helmsman.fastestTurn = isSet ? this.#fullTurn : 0;
        helmsman.heading = bearing(helmsman.drift, ORIGIN);
    }
    get #fullTurn() {
        const { boat, length } = this.helmsman.chart;
        return Math.min(boat.state.handling.turnSpeed * RADIANS_PER_DEGREE, FASTEST_TURN, FASTEST_SWING / length);
    }
    /** Keeps the aim `sight` metres ahead, and measures what remains. Returns the most speed for the bends to come. */
    #moveAim(sight, range, turn) {
        const { chart, stoppingSeconds } = this.helmsman;
        const { middle } = chart;
        const { way } = this.course;
        const aim = this.#aim;
        for (;;) {
            const { at, room } = way[this.#leg];
            const off = middle.distanceTo(aim);
            const left = aim.distanceTo(at);
            // A boat that has gone wide does not come back for it.
            const passed = off * Math.cos(bearing(aim, middle) - bearing(aim, at));
            const step = Math.max(sight - off, passed > 0 ? passed + sight : 0);
            if (left > Math.max(step, 0)) {
                if (step < 0.01)
                    break;
                aim.lerp(at, step / left);
                continue;
            }
            aim.copy(at);
            if (this.isOnLastLeg)
                break;
            // It rounds a corner once the boat is in the open water about it, or is beyond it and can see its way on.
            const next = way[this.#leg + 1].at;
            const distance = middle.distanceTo(at);
            const onward = bearing(at, next);
            const isBeyond = distance < range && Math.cos(bearing(at, middle) - onward) > -0.3;
            along(at, onward, Math.min(sight + distance, at.distanceTo(next)), track);
            if (distance > room + chart.length / 2 && !(isBeyond && chart.gap(middle, track) > 0.3))
                break;
            this.#leg++;
        }
        let limit = Infinity;
        let remaining = middle.distanceTo(aim);
        for (let leg = this.#leg, from = aim; leg < way.length; from = way[leg++].at) {
            const { at, room } = way[leg];
            remaining += from.distanceTo(at);
            const bend = way[leg + 1] && 1 - Math.cos(bearing(at, way[leg + 1].at) - bearing(middle, at));
            if (bend)
                limit = Math.min(limit, remaining / stoppingSeconds + (turn * (Math.abs(room) + 0.3)) / bend);
        }
        this.remaining = remaining;
        return limit;
    }
}

/** Seconds of getting nowhere before it plans again. A sluggish boat has longer, and one that is moving five times as long. */
const PATIENCE = 2;
/** With no progress after this many new plans, there is no way. */
const MOST_SETBACKS = 6;
/** Nor is there after this many in all, if it is no nearer than it has been. It may have been swept back after each. */
const MOST_TRIES = 20;
/** It gives up against a current or a push that has been too much for it for this long. */
const OUTMATCHED_SECONDS = 6;
const GIVING_WAY_SECONDS = 40;
/** The speed at which a berth is come into, in m/s. */
const BERTHING_SPEED = 0.5;
/** A boat has stopped at a place once it would carry on for less than this, in metres. */
const STOPPED = 0.8;
const point = new pageThree.Vector3();
/** One boat's trip to one place: it plans, follows the plan, plans again when that fails, and knows when it is over. */
class Trip {
    errand;
    helmsman;
    slices;
    /** Whether another boat has the berth. */
    isWaiting = false;
    #berth;
    #lookout;
    #shortTurn;
    #placeWas;
    #voyage;
    #outcome;
    #cancelPlan;
    /** The half frame in which the last plan was begun, and the seconds since. */
    #plannedAt = 0;
    #planAge = 0;
    /** The least that has remained of this plan, the seconds since that fell, and what remained when it was new. */
    #least = Infinity;
    #idle = 0;
    #planned = Infinity;
    #setbacks = 0;
    /** The least that has remained of any plan, and the setbacks since. */
    #nearest = Infinity;
    #tries = 0;
    #outmatchedFor = 0;
    /** The seconds for which it is still to back off, unless it comes to open water first. */
    #backsFor = 0;
    constructor(errand, helmsman, slices) {
        this.errand = errand;
        this.helmsman = helmsman;
        this.slices = slices;
        this.#berth = BERTHS.on(errand.place);
        this.#lookout = new Lookout(helmsman.chart, errand.place);
        this.#shortTurn = new ShortTurn(helmsman);
        this.#placeWas = pointOf(errand.place.object3D);
    }
    end() {
        this.#cancelPlan?.();
        if (this.#berth?.claimant === this.helmsman.chart.boat.el)
            this.#berth.claimant = null;
    }
    /** Gives the helmsman new orders, `seconds` after the last. `cruise` is in m/s. Returns how it ended, once it has. */
    update(seconds, cruise) {
        const { helmsman, errand } = this;
        const { place, next } = errand;
        const { boat, length, middle, collisions } = helmsman.chart;
        const berth = this.#berth;
        const voyage = this.#voyage;
        const lookout = this.#lookout;
        if (!isInScene(place.object3D) || BERTHS.on(place) !== berth)
            return 'no-route';
        if (berth?.holder === boat.el) {
            helmsman.takeOver();
            return berth.isFast ? 'arrived' : undefined;
        }
        if (this.#outcome)
            return this.#outcome;
        this.#planAge += seconds;
        if (!voyage) {
            this.#plan();
            // A racer carries on for the moment that planning takes, but not for longer.
            if (this.#planAge > 0.3)
                helmsman.speed = 0;
            return undefined;
        }
        berthOf(boat.el)?.free();
        const distance = pointOf(place.object3D, point).distanceTo(middle);
        const moved = point.distanceTo(voyage.course.place);
        const placeSpeed = Math.min(point.distanceTo(this.#placeWas) / seconds, cruise) || 0;
        this.#placeWas.copy(point);
        const isStale = moved > 0.3 + 0.1 * distance || collisions.world.ashore.grewAt > this.#plannedAt;
        if (isStale && this.#planAge > (moved > 0.3 ? 0.3 : 2))
            this.#plan();
        const isNearBerth = !!berth && voyage.remaining < 4 * length + berth.radius + cruise * helmsman.stoppingSeconds;
        if (isNearBerth)
            berth.claimant ??= berth.holder ? null : boat.el;
        this.isWaiting = isNearBerth && (berth.isInUseFor(boat.el) || berth.claimant !== boat.el);
        const lastSpeed = next ? cruise : placeSpeed + (berth ? BERTHING_SPEED : 0.2 / helmsman.stoppingSeconds);
        this.#backsFor -= voyage.room < length ? seconds : 30 * seconds;
        voyage.giveOrders(cruise, lastSpeed, this.#setbacks > (isNearBerth ? 0 : 2), this.#backsFor > 0);
        this.#outmatchedFor = voyage.isOutmatched ? this.#outmatchedFor + seconds : 0;
        errand.isOutmatched = this.#outmatchedFor > OUTMATCHED_SECONDS;
        if (errand.isOutmatched)
            return 'no-route';
        if (this.isWaiting)
            voyage.holdStation();
        if (this.isWaiting || !cruise)
            return undefined;
        const { remaining } = voyage;
        const speed = Math.abs(boat.state.velocity.ahead) * helmsman.scale - helmsman.drift.length() - placeSpeed;
        const isSet = isInSet(boat.state);
        const isNear = remaining < length / 2 + 1;
        if (berth) {
            // A boat that comes in crabwise, or cannot steer when it is slow, passes its lines from farther off.
            const reach = isSet || this.#shortTurn.radius ? Math.max(berth.radius, 0.75 * length) : Math.min(berth.radius, length / 2);
            const isInReach = distance < reach || (distance < length && lookout.run < 1 && !lookout.blocker);
            const closing = isSet ? groundVelocity(boat.state, point).length() - placeSpeed : speed;
            if (voyage.isOnLastLeg && (isInReach || remaining < 0.5) && closing < 3 * BERTHING_SPEED)
                berth.moor(boat);
            if (berth.holder === boat.el)
                helmsman.takeOver();
        }
        else if (next) {
            // At speed, or in a crowd, a boat may not get to the very spot.
            const isWide = voyage.isOnLastLeg && Math.abs(voyage.error) > 1.2 && remaining < this.#planned - length;
            if ((voyage.course.buoy ? remaining < length / 3 : isNear) ||
                distance < radiusOf(place) ||
                ((isWide || this.#setbacks) && remaining < 3 * length))
                return 'arrived';
        }
        else if (speed * helmsman.stoppingSeconds < STOPPED) {
            const within = Math.min(isSet || this.#shortTurn.radius ? 1 : 0.4, radiusOf(place));
            const isThere = remaining < within + placeSpeed || (isNear && lookout.run < 0.4);
            if (isThere || lookout.gapToHost < 0.3 * length + placeSpeed || (isNear && this.#setbacks))
                return 'arrived';
        }
        return this.#watchProgress(voyage, seconds);
    }
    #watchProgress({ remaining, error }, seconds) {
        const { speed, fastestTurn, chart, stoppingSeconds } = this.helmsman;
        const { state } = chart.boat;
        const toDo = remaining + Math.max(3, 1.5 * this.#shortTurn.radius) * Math.abs(error);
        const isStill = (Math.abs(speed) < 0.1 || !state.velocity.ahead) && Math.min(fastestTurn, Math.abs(error)) < 0.03;
        if (this.#least === Infinity)
            this.#planned = remaining;
        if (remaining < this.#planned - chart.length)
            this.#setbacks = 0;
        if (remaining < this.#nearest - chart.length) {
            this.#nearest = remaining;
            this.#tries = 0;
        }
        if (toDo < this.#least - 0.2) {
            this.#least = toDo;
            this.#idle = 0;
        }
        else if (!this.#cancelPlan && !(this.#backsFor > 0 && !isStill))
            this.#idle += isStill ? seconds : seconds / 5;
        if (this.#idle < Math.max(PATIENCE, stoppingSeconds))
            return undefined;
        this.#idle = 0;
        const { blocker, run } = this.#lookout;
        const isMet = !!blocker && !!PILOTS.on(blocker.el)?.destination;
        // Of two that have met where they cannot pass, the later in the scene backs out. From anything else, it backs off a little.
        const backing = isMet ? blocker.state.index < state.index && GIVING_WAY_SECONDS : stoppingSeconds;
        if (backing && this.#setbacks && run < 1 && state.handling.asternSpeed && this.#backsFor <= 0)
            this.#backsFor = backing;
        this.#setbacks += isMet && this.#setbacks ? 0.1 : 1;
        if (!isMet)
            this.#tries++;
        this.#plan(true);
        return this.#setbacks > MOST_SETBACKS || this.#tries > MOST_TRIES ? 'no-route' : undefined;
    }
    #plan(isHeldUp) {
        if (this.#cancelPlan)
            return;
        const { helmsman } = this;
        this.#plannedAt = helmsman.chart.collisions.clock.halfFrames;
        this.#planAge = 0;
        this.#cancelPlan = this.slices.run(this.#findCourse(isHeldUp), (course) => {
            this.#cancelPlan = undefined;
            this.#least = Infinity;
            if (course)
                this.#voyage = new Voyage(course, helmsman, this.#lookout, this.#shortTurn);
            else
                this.#outcome = 'no-route';
        });
    }
    /** A boat that is held up looks for a way round the others, and failing that waits for them to move. */
    *#findCourse(isHeldUp) {
        const { collisions, boat } = this.helmsman.chart;
        const round = isHeldUp ? yield* planCourse(collisions, boat, this.errand, true) : null;
        return round ?? (yield* planCourse(collisions, boat, this.errand));
    }
}

/** The pilot looks about and gives new orders this often, in seconds. The helmsman works in every frame. */
const ORDERS_SECONDS = 0.1;
/** After a stop that it could not reach, a route waits at least this long. */
const SETBACK_SECONDS = 3;
const nameOf = (el) => (el.id ? `#${el.id}` : PLACES.on(el)?.title || `<${el.localName}>`);
/** A berth on dry land has had its own warning. */
function reasonFor({ place, isDry, isOutmatched }) {
    if (isOutmatched)
        return `it cannot beat the current or the push on the way to ${nameOf(place)}. Raise maxSpeed, or weaken that.`;
    return isDry ? '' : `there is no way by water to ${nameOf(place)}. Leave a channel that it fits.`;
}
function isAboard(visitor, boat) {
    return BOATS.closest(visitor.surface)?.el === boat || boat.contains(visitor.el);
}
/** Takes a boat where it is sent, or round its route, until someone else steers. */
class Autopilot {
    host;
    el;
    /** Counts the orders to stop and to resume, for which a shared boat has to come to this page. */
    orders = 0;
    #collisions;
    #slices;
    #helmsman;
    #input;
    #schedule;
    #trip;
    /** Set for a trip that is a leg of someone's journey. */
    #onEnd;
    #isOnRoute = false;
    /** True from the start of a trip until the boat is at rest again, or has been taken over. */
    #hasHelm = false;
    #sinceOrders = 0;
    constructor(scope, host, vessel = scope.use(Vessel, scope.el)) {
        this.host = host;
        this.el = scope.el;
        this.#collisions = scope.use(Fleet).collisions;
        this.#slices = scope.use(Slices);
        this.#helmsman = new Helmsman(new Chart(this.#collisions, vessel));
        scope.onClose(() => this.#letGo());
        PILOTS.take(scope, this);
        scope.everyFrame(PHASE.boatControls, (seconds) => this.#step(seconds));
    }
    get destination() {
        return this.#trip?.errand.place ?? null;
    }
    get stops() {
        return this.#schedule?.isRunning ? this.#schedule.stops : [];
    }
    get schedule() {
        return this.#schedule;
    }
    get hasHelm() {
        return this.#hasHelm;
    }
    get berth() {
        const berth = berthOf(this.el);
        return berth?.isFast ? berth.el : null;
    }
    /** A route that differs from the last starts from its first stop. */
    setRoute(route) {
        if (`${route}` === `${this.#schedule?.route ?? ''}`)
            return;
        this.#schedule = new Schedule(this.el, route, (selector) => this.#complain(`route has "${selector}", which matches nothing. Give selectors with commas between them.`));
        if (route.length || this.#isOnRoute)
            this.#end('stopped');
        this.#isOnRoute = false;
    }
    goTo(place) {
        if (place?.object3D && !this.el.contains(place))
            this.#begin({ place });
        else
            this.#complain('goTo was ignored. Give it an entity that is not on this boat.');
    }
    carryTo(place, onEnd) {
        this.#begin({ place, hasPassenger: true }, onEnd);
    }
    *findPassage(place) {
        const { boat, hull } = this.#helmsman.chart;
        const course = yield* planCourse(this.#collisions, boat, { place, hasPassenger: true });
        if (!course)
            return null;
        let end = course.way[0].at;
        let length = 0;
        for (const { at } of course.way)
            length += end.distanceTo((end = at));
        return { end: end.clone().setY(hull.locate(boat).waterline), length };
    }
    stopTravel() {
        this.orders++;
        if (this.#schedule)
            this.#schedule.isRunning = false;
        this.#end('stopped');
    }
    resume() {
        if (!this.#schedule || this.#schedule.isRunning)
            return;
        this.orders++;
        this.#schedule.resume();
        this.#isOnRoute = false;
        this.#end('stopped');
    }
    recall() {
        if (this.stops.length)
            return false;
        this.#letGo(true);
        if (this.host.data.loop)
            this.resume();
        return true;
    }
    #begin(errand, onEnd, isOnRoute = false) {
        if (!isOnRoute)
            this.stopTravel();
        // Whoever heard of that end may have begun another trip.
        this.#end('stopped');
        const helmsman = this.#helmsman;
        helmsman.chart.locate();
        if (!this.#hasHelm)
            helmsman.takeOver();
        unlatch(this.el);
        this.#findInput()?.counter();
        this.#trip = new Trip(errand, helmsman, this.#slices);
        this.#onEnd = onEnd;
        this.#isOnRoute = isOnRoute;
        this.#hasHelm = true;
        this.#sinceOrders = ORDERS_SECONDS;
        this.#lend();
        if (!isOnRoute && !onEnd)
            this.host.tell('travelGoing', errand.place);
    }
    #end(outcome) {
        const trip = this.#trip;
        if (!trip)
            return;
        const { place, next } = trip.errand;
        const { wait } = this.host.data;
        const onEnd = this.#onEnd;
        trip.end();
        this.#trip = this.#onEnd = undefined;
        if (!next || outcome !== 'arrived')
            this.#helmsman.takeOver();
        if (!this.#isOnRoute && !onEnd && outcome !== 'no-route')
            this.host.tell(outcome === 'arrived' ? 'travelArrived' : 'travelStopped', place);
        if (outcome !== 'stopped') {
            if (this.#isOnRoute)
                this.#schedule?.tickOff(place, outcome === 'arrived' ? wait : wait + SETBACK_SECONDS);
            if (outcome === 'no-route' && !onEnd && place.isConnected)
                this.#complain(reasonFor(trip.errand));
            this.el.emit(outcome === 'arrived' ? 'boat-arrive' : 'boat-no-route', { place });
        }
        onEnd?.(outcome);
    }
    /** Leaves the boat to itself, as it is moving. */
    #letGo(keepsCounter = false) {
        this.#hasHelm = false;
        if (keepsCounter)
            this.#input?.set(0, 0);
        else
            this.#input?.release();
        this.stopTravel();
    }
    /** Another page is running the route. A trip that was asked for here is kept, since it is about to claim the boat. */
    #standBy(seconds) {
        if (this.#isOnRoute)
            this.#end('stopped');
        this.#input?.release();
        if (this.#trip)
            return;
        this.#hasHelm = false;
        this.#isOnRoute = !!this.#schedule?.isRunning;
        if (this.#schedule)
            this.#schedule.waitLeft -= seconds;
    }
    #complain(warning) {
        if (warning)
            warnAbout(this.el, 'boat-pilot', warning);
        this.host.tell('pilotNoRoute');
    }
    /** So that "Back to start" brings the boat back too. */
    #lend() {
        for (const visitor of VISITORS.all(this.el.sceneEl))
            if (isAboard(visitor, this.el) && !(this.#isOnRoute && this.host.data.loop))
                BORROWERS.on(visitor.el)?.borrow(this.el);
    }
    /** boat-physics may have been disabled, or replaced. */
    #findInput() {
        const boat = BOATS.on(this.el);
        if (boat && boat !== this.#input?.boat)
            this.#input = new PilotInput(boat);
        return boat && this.#input;
    }
    #step(seconds) {
        const input = this.#findInput();
        const helmsman = this.#helmsman;
        const { chart } = helmsman;
        const schedule = this.#schedule;
        if (!input || !seconds)
            return;
        if (chart.boat.state.isRemote)
            return this.#standBy(seconds);
        const isBusy = this.#hasHelm || schedule?.isRunning;
        if (input.isOverruled() && (this.#hasHelm || this.#isOnRoute))
            return this.#letGo();
        if (!isBusy || !chart.locate().radius)
            return;
        const trip = this.#trip;
        this.#sinceOrders += seconds;
        if (trip && this.#sinceOrders > ORDERS_SECONDS - 1e-3) {
            const { isWaiting } = trip;
            const cruise = chart.boat.state.handling.maxSpeed * helmsman.scale * this.host.data.speed;
            const outcome = trip.update(this.#sinceOrders, cruise);
            this.#sinceOrders = 0;
            this.#lend();
            if (trip.isWaiting && !isWaiting)
                this.host.tell('pilotWaiting');
            if (outcome)
                this.#end(outcome);
        }
        // A listener may have changed the route, or removed the pilot.
        const errand = schedule?.isRunning && schedule === this.#schedule && schedule.step(seconds, chart, this.host.data, !this.#trip);
        if (errand)
            this.#begin(errand, undefined, true);
        if (!this.#hasHelm)
            return;
        if (!this.#trip)
            helmsman.speed = helmsman.fastestTurn = 0;
        this.#hasHelm = helmsman.step(seconds) || !!this.#trip;
        input.set(helmsman.throttle, helmsman.steer);
    }
}

/** A boat that steers itself, and its berths. */
const PILOT_STRINGS = {
    pilotNoRoute: 'The boat cannot get there',
    pilotWaiting: 'Waiting for the berth to be free',
};
const { translate } = defineStrings(PILOT_STRINGS);

const attributes = {
    /** The stops, in order. A selector may match several entities, or one that is added later. */
    route: selectors(),
    /** Goes on from the last stop to the first. */
    loop: flag(false),
    /** The time spent at each stop. With 0, a stop that is not a berth is passed at speed. */
    wait: number(0, 's'),
    /** Share of maxSpeed to cruise at. */
    speed: share(1),
};
/** Steers a boat through its throttle and steering, round land and other boats. Any other input takes over at once. */
class BoatPilot extends Component {
    static attributes = attributes;
    static dependencies = ['boat-physics'];
    #pilot;
    #announcer;
    /** Where the boat is bound, or null. */
    get destination() {
        return this.#pilot?.destination ?? null;
    }
    /** Whether it is working through its `route`, under way or at a stop. */
    get isOnRoute() {
        return !!this.#pilot?.stops.length;
    }
    /** Sails to an entity, or as near as water allows. It sets the `route` aside. */
    goTo(place) {
        this.#pilot?.goTo(place);
    }
    /** Ends the trip and brings the boat to rest. It sets the `route` aside. */
    stopTravel() {
        this.#pilot?.stopTravel();
    }
    /** Takes up the `route` again at the stop that it was bound for, or from the start if it was over. */
    resume() {
        this.#pilot?.resume();
    }
    /** @internal */
    tell(word, place) {
        const { el, scope } = this;
        const title = (PLACES.on(place) ?? componentOn(place, 'map-marker'))?.title;
        const visitors = VISITORS.all(el.sceneEl);
        const isTheirs = visitors.length ? visitors.some((visitor) => isAboard(visitor, el)) : isVisitorsBoat(this);
        // A script's trip to somewhere with no name passes in silence.
        if (!scope || !this.#pilot || !isTheirs || (place && !title))
            return;
        const text = word === 'pilotNoRoute' || word === 'pilotWaiting' ? translate(word) : translate$1(word, { place: title ?? '' });
        const detail = word === 'travelGoing' ? translate$1('travelHowToStop') : '';
        (this.#announcer ??= scope.use(Announcer)).announce(text, { icon: ICONS.helm, detail, topic: 'pilot' });
    }
    /** @internal */
    start(scope) {
        this.#pilot = new Autopilot(scope, this);
        scope.onClose(() => (this.#pilot = this.#announcer = undefined));
    }
    /** @internal */
    configure() {
        this.#pilot?.setRoute(this.data.route);
    }
}

loadPart(() => {
    defineComponent('boat-pilot', BoatPilot);
    defineComponent('boat-berth', BoatBerth);
});

export { isAboard };
