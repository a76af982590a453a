/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { pageThree, length2d, yawToward, yawOf, currentMatrix, clamp, isInScene, warnAbout, wrapAngle, PHASE, UP, scaleOf, findService } from './common.mjs';
import { HullShape, Obstacles, areNested, AWASH, groundVelocity, Fleet, stopDead, Move, BoatControls } from './fleet.mjs';
import { transformBox, BOATS } from './solids.mjs';
import { PLACES } from './bearing.mjs';
import { BERTHS, PILOTS } from './controls.mjs';
import { Heap } from './strings2.mjs';
import { smooth } from './drawn-offset.mjs';
import { Probe } from './solid-surface.mjs';
import { Slider } from './slider.mjs';

/** A sounding looks less far rather than read more triangles than this, which keeps it to about 0.1 ms. */
const MOST_TRIANGLES = 120;
/** Higher than any hill, in metres. */
const SKY = 1e4;
const box = new pageThree.Box3();
const low = new pageThree.Vector3();
const high = new pageThree.Vector3();
/** The water as one boat finds it. Land is whatever its collisions would meet. */
class Chart {
    collisions;
    boat;
    /** The boat, as of the last `locate`: its shape, its middle on the plan, and its length. */
    hull = new HullShape();
    middle = new pageThree.Vector3();
    length = 0;
    /** The edges that were last outlined. Each one's margin is where the hull would touch it. */
    slider = new Slider();
    /** What soundings count besides land. */
    afloat = [];
    /** The yaw away from the nearest edge, as last measured. */
    away = 0;
    #area = new HullShape();
    #obstacles;
    #probe;
    constructor(collisions, boat) {
        this.collisions = collisions;
        this.boat = boat;
        this.#obstacles = new Obstacles(collisions.world, this.slider);
        this.#probe = new Probe(collisions.world);
    }
    locate() {
        const { x, z, halfX, halfZ, radius } = this.hull.locate(this.boat);
        this.middle.set(x, 0, z);
        this.length = 2 * (length2d(halfX, halfZ) + radius);
        return this.hull;
    }
    /** Whether another boat is one that this could hit. */
    meets(other) {
        const { boat, hull } = this;
        return (other.boat !== boat &&
            other.radius > 0 &&
            other.bottom < hull.top &&
            other.top > hull.bottom &&
            !areNested(boat, other.boat));
    }
    /** Outlines the land about the boat, or about a point. Returns how far it looked, which is less among many triangles. */
    outline(range, about, mostTriangles = MOST_TRIANGLES) {
        const { slider, hull } = this;
        const area = Object.assign(this.#area, hull);
        area.x = (about ?? hull).x;
        area.z = (about ?? hull).z;
        const shortest = about ? 2 * hull.radius : this.length;
        for (area.reach = range; area.reach > shortest && this.#countTriangles(area) > mostTriangles;)
            area.reach = Math.max(area.reach / 2, shortest);
        const { reach } = area;
        slider.clear();
        slider.margin = hull.radius;
        this.#obstacles.outline(area, !!about);
        return reach;
    }
    add({ x, z, halfX, halfZ, radius, boat }, slider = this.slider) {
        const edge = slider.add(boat);
        edge.fromX = x - halfX;
        edge.fromZ = z - halfZ;
        edge.toX = x + halfX;
        edge.toZ = z + halfZ;
        edge.margin = this.hull.radius + radius;
    }
    /** The least gap to the outlined edges, for a hull's width swept between two points. */
    gap(from, to = from, slider = this.slider) {
        slider.halfX = (to.x - from.x) / 2;
        slider.halfZ = (to.z - from.z) / 2;
        slider.x = from.x + slider.halfX;
        slider.z = from.z + slider.halfZ;
        slider.measure();
        let least = Infinity;
        for (let index = 0; index < slider.count; index++) {
            const { distance, margin, normalX, normalZ } = slider.edges[index];
            if (!margin || distance - margin >= least)
                continue;
            least = distance - margin;
            this.away = yawToward(normalX, normalZ);
        }
        return least;
    }
    /** The water to spare about the hull's width at a point, as far as `range`. Negative where it would not fit. */
    sound(point, range = this.length) {
        const { radius } = this.hull;
        const reach = this.outline(range + radius, point);
        for (const other of this.afloat) {
            const { x, z, halfX, halfZ } = other;
            if (length2d(x - point.x, z - point.z) < reach + length2d(halfX, halfZ) + other.radius)
                this.add(other);
        }
        return Math.min(this.gap(point), reach - radius);
    }
    /** An outline shows only the shore. Behind it, there is ground within the hull's height, or the inside of a solid overhead. */
    isLand(point) {
        const probe = this.#probe;
        const { bottom, top, waterline } = this.hull;
        // The boat itself may be on a solid sheet of water, or under a sky dome.
        const floor = this.#cast(this.middle, waterline + AWASH, bottom) ? probe.point.y + AWASH : bottom;
        const roof = this.#cast(this.middle, floor, SKY) && probe.isBackFace && probe.part;
        return this.#cast(point, floor, SKY) && (probe.point.y < top || (probe.isBackFace && probe.part !== roof));
    }
    /** Whether the boat could lie at a point. */
    isWater(point) {
        return this.sound(point) > 0.1 * this.hull.radius && !this.isLand(point);
    }
    #cast(point, from, to) {
        const probe = this.#probe;
        probe.region.setFromPoints([low.copy(point).setY(from), high.copy(point).setY(to)]);
        probe.select(false);
        probe.exclude((part) => part.owner.isCargo);
        return probe.cast(low, high);
    }
    #countTriangles({ x, z, reach, bottom, top }) {
        const probe = this.#probe;
        probe.region.set(low.set(x - reach, bottom, z - reach), high.set(x + reach, top, z + reach));
        probe.select(false);
        let count = 0;
        for (let index = 0; index < probe.count; index++) {
            const { tree, inverse } = probe.parts[index];
            transformBox(box.copy(probe.region), inverse);
            count += tree?.collect(box) ?? 0;
        }
        return count;
    }
}

// Points on the plan: world positions with y = 0. A yaw is as in three.js, left positive from -Z.
const ORIGIN = { x: 0, z: 0 };
const QUARTER_TURN = Math.PI / 2;
function pointOf(object, target = new pageThree.Vector3()) {
    return target.setFromMatrixPosition(currentMatrix(object)).setY(0);
}
/** The point that lies a distance from another, along a yaw. */
function along({ x, z }, yaw, distance, target = new pageThree.Vector3()) {
    return target.set(x - Math.sin(yaw) * distance, 0, z - Math.cos(yaw) * distance);
}
function bearing(from, to) {
    return yawToward(to.x - from.x, to.z - from.z);
}
/** The yaw of a boat in world space. */
function headingOf({ boat, parent }) {
    return boat.state.yaw + yawOf(parent);
}

/** After this many tries, there is taken to be no way. */
const MOST_NODES = 20_000;
/** No way is looked for that is longer than this many times the straight line, and this many metres. */
const DETOUR_SHARE = 3;
const DETOUR = 2000;
/** Above 1, the search hurries toward the goal, and its way may be that much longer than the shortest. */
const HASTE = 1.3;
/** As shares of the hull's radius: the shortest step, the room that a node is given off a straight shore and at a corner, and its least. */
const LEAST_STEP = 0.6;
const OFFING = 2;
const CORNER_OFFING = 0.3;
const LEAST_ROOM = 0.03;
/** The room that a pilot likes to have. */
const comfortOf = (chart) => 0.6 * chart.length + 1;
/**
 * Finds a way from the boat to a goal, by A* over circles of open water. Each step goes to the rim of its circle, so the
 * open sea takes a few steps and a channel of any direction is still found. A goal that cannot be reached is stopped short
 * of, if that is within `radius` of it or no other water lies between. With a negative radius it has to be reached.
 */
function* findWay(chart, goal, radius) {
    const { middle, hull } = chart;
    const comfort = comfortOf(chart);
    const longest = DETOUR_SHARE * middle.distanceTo(goal) + DETOUR;
    const leastStep = LEAST_STEP * hull.radius;
    const open = new Heap();
    const closed = new Set();
    /** Where the way will end if the goal is not reached, and the nearest that any shore has been. */
    let landing;
    let nearest = Infinity;
    open.push({ at: middle.clone(), room: comfort, cost: 0 }, 0);
    /** Nodes in one cell count as one. The more room there is, the larger the cells. */
    const cellOf = ({ at, room }) => {
        const level = Math.floor(Math.log2(Math.max(room / leastStep, 1)));
        const size = 0.7 * leastStep * 2 ** level;
        return (Math.round(at.x / size) * 1e6 + Math.round(at.z / size)) * 64 + level;
    };
    for (let tries = 0; open.size && tries < MOST_NODES; yield) {
        const node = open.pop();
        const { at, from } = node;
        const left = at.distanceTo(goal);
        // With a landing found, only its neighbourhood is searched for a better one.
        if (closed.has(cellOf(node)) || (landing && left > 2 * nearest + 4 * chart.length))
            continue;
        tries++;
        node.room = chart.sound(at, 2 * node.room + chart.length);
        if (left <= node.room + leastStep)
            return yield* straighten(chart, [...wayTo(node), { at: goal, room: chart.sound(goal, comfort) }]);
        const isAtShore = node.room < hull.radius && (node.room > -0.1 * hull.radius || !from);
        if (radius >= 0 && isAtShore && left < nearest - 0.2) {
            nearest = left;
            if (left < radius || !(yield* hasWaterBetween(chart, at, goal)))
                landing = { ...node, at: at.clone() };
        }
        // A corner may be one side of a gap.
        const isCorner = Math.cos(chart.away - (from?.away ?? 0)) < 0.97;
        yield* standOff(chart, node, (isCorner ? CORNER_OFFING : OFFING) * hull.radius);
        node.away = chart.away;
        const { room } = node;
        if (room < LEAST_ROOM * hull.radius || closed.has(cellOf(node)))
            continue;
        closed.add(cellOf(node));
        const step = Math.max(room, leastStep);
        const cost = node.cost + step + (from ? 2 * at.distanceTo(from.at) * Math.max(1 - room / comfort, 0) : 0);
        // Straight for the goal, and eight ways that are square to the nearest shore.
        for (let way = 0; way < 9; way++) {
            const yaw = way ? chart.away + (way * QUARTER_TURN) / 2 : bearing(at, goal);
            const next = { at: along(at, yaw, step), room, from: node, cost };
            const ahead = next.at.distanceTo(goal);
            if (cost + ahead < longest && !closed.has(cellOf(next)))
                open.push(next, cost + HASTE * ahead);
        }
    }
    return landing ? yield* straighten(chart, wayTo(landing)) : null;
}
/** Moves a node off the shore, or to the middle of a channel. So a coast is not searched in tiny steps, and a gap is. */
function* standOff(chart, node, offing) {
    const { radius } = chart.hull;
    for (let moves = 3; moves-- && node.room < 0.9 * offing;) {
        const { at, room } = node;
        const { away } = chart;
        // No farther than the nearest edge, so that it crosses none.
        const distance = Math.min(offing - room, room + radius);
        yield;
        node.room = chart.sound(along(at, away, distance, at), 2 * offing);
        const lack = room + distance - node.room;
        if (lack < 0.1 * distance)
            continue;
        yield;
        node.room = chart.sound(along(at, away, -lack / 2, at), 2 * offing);
        return;
    }
}
function wayTo(last) {
    const way = [];
    for (let node = last; node; node = node.from)
        way.push({ at: node.at, room: node.room });
    return way.reverse();
}
function* hasWaterBetween(chart, from, to) {
    const distance = from.distanceTo(to);
    // From the far end, and not right up to the boat, which is in water.
    let left = distance;
    do {
        if (chart.isWater(along(from, bearing(from, to), left)))
            return true;
        yield;
        left -= Math.max(chart.length, distance / 50);
    } while (left > chart.length);
    return false;
}
/** Whether a straight line has the room that is wanted at each of its points. */
function* isClear(chart, from, to, wanted) {
    const { radius } = chart.hull;
    for (let gone = 0, room = 0; gone < from.distanceTo(to); gone += Math.max(0.7 * room, LEAST_STEP * radius)) {
        const at = along(from, bearing(from, to), gone);
        room = chart.sound(at, 2 * Math.max(room, 0) + chart.length);
        if (room < wanted(at))
            return false;
        yield;
    }
    return true;
}
/** Drops every waypoint that can go without the way having much less room than it had. */
function* straighten(chart, way) {
    if (way.length < 3)
        return way;
    const [first, last] = [way[0], way[way.length - 1]];
    const wanted = (point) => 0.8 * way.reduce((least, { at, room }) => Math.min(least, room + 0.15 * at.distanceTo(point)), comfortOf(chart));
    if (yield* isClear(chart, first.at, last.at, wanted))
        return [first, last];
    const detours = way.slice(1, -1).map(({ at }) => at.distanceTo(first.at) + at.distanceTo(last.at));
    const corner = detours.indexOf(Math.max(...detours)) + 1;
    const before = yield* straighten(chart, way.slice(0, corner + 1));
    return [...before.slice(0, -1), ...(yield* straighten(chart, way.slice(corner)))];
}

/** A set that is slower than this needs no thought. */
const SLACK = 0.05;
function setOf({ current, push, handling }, target) {
    return target.set(current.x + push.x / handling.sideDecay, 0, current.z + push.z / handling.sideDecay);
}
function isInSet({ current, push, handling }) {
    return length2d(current.x, current.z) + length2d(push.x, push.z) / handling.sideDecay > SLACK;
}
/** How much of a vector lies along a yaw. */
const partAlong = ({ x, z }, yaw) => -x * Math.sin(yaw) - z * Math.cos(yaw);
/** The most speed that an engine good for `top` can make over the ground along a yaw. Negative if the set is too much. */
function bestSpeed({ push, handling }, set, yaw, top) {
    const across = partAlong(set, yaw + Math.PI / 2);
    const pushed = partAlong(push, yaw - Math.asin(clamp(across / top, -1, 1) || 0));
    // The set counts a push as the keel resists it, but along the keel it is the engine that does.
    const through = top + (pushed && pushed * (1 / handling.driveDecay - 1 / handling.sideDecay));
    return through > Math.abs(across) ? Math.sqrt(through ** 2 - across ** 2) + partAlong(set, yaw) : -1;
}

/** The angles to a berth's heading from which it may be come into, in radians. */
const RUNS_IN = [0, 0.35, -0.35].flatMap((angle) => [angle, angle + Math.PI]);
/** The gap that is left to a buoy which is stopped at, in metres. */
const ALONGSIDE = 0.4;
/** Over the water, in metres: what someone who stands on a low deck needs. */
const HEADROOM = 2.2;
/** Something tall that is this many metres in radius is stopped short of, so that it can be seen. */
const LANDMARK = 2;
const ground = new pageThree.Vector3();
const radiusOf = (place) => PLACES.on(place)?.radius ?? 1.5;
const isUnderWay = ({ el, state }) => (!state.isPaused && groundVelocity(state, ground).length() > 0.3) || PILOTS.on(el)?.destination;
/** Plans round land and the boats that lie still. Those that are under way count only for a boat that `isHeldUp`. */
function* planCourse(collisions, boat, errand, isHeldUp) {
    // A raft fits under a pier, where nobody could stand on it.
    const roomy = errand.hasPassenger && (yield* planUnder(HEADROOM, collisions, boat, errand, isHeldUp));
    return roomy || (yield* planUnder(0, collisions, boat, errand, isHeldUp));
}
function* planUnder(headroom, collisions, boat, errand, isHeldUp) {
    const { place, next } = errand;
    if (!isInScene(place.object3D))
        return null;
    const chart = new Chart(collisions, boat);
    const berth = BERTHS.on(place);
    const point = pointOf(place.object3D);
    if (!chart.locate().radius || !Number.isFinite(point.distanceTo(chart.middle)))
        return null;
    chart.outline(chart.length);
    chart.afloat = collisions.boats
        .filter((other) => isHeldUp || !isUnderWay(other) || (berth && other.el.contains(place)))
        .map((other) => new HullShape().locate(other))
        .filter((other) => chart.meets(other) && other.boat.el !== berth?.holder);
    // A boat that is making way cannot start from where it is, but from about a second on.
    const carry = Math.min(boat.state.velocity.ahead, chart.sound(chart.middle, 2 * chart.length));
    if (carry > 0)
        along(chart.middle, headingOf(chart.hull), carry, chart.middle);
    yield;
    errand.isDry = berth && chart.isLand(point);
    if (headroom) {
        const top = chart.hull.waterline + headroom;
        if (top <= chart.hull.top)
            return null;
        chart.hull.top = top;
    }
    if (berth) {
        if (errand.isDry) {
            warnAbout(place, 'boat-berth', 'it is on dry land, so no boat can reach it. Put it on the water beside the quay.');
            return null;
        }
        const isClose = point.distanceTo(chart.middle) < chart.length;
        const start = isClose ? undefined : yield* findRunIn(chart, point, yawOf(currentMatrix(place.object3D)));
        const way = yield* findWay(chart, start ?? point, -1);
        return way && { way: [...way, { at: point.clone(), room: 0 }], place: point, isToBerth: true };
    }
    const bulk = BOATS.closest(place) ? undefined : measureBulk(chart, place, point);
    const offing = bulk && !next && findOffing(chart, place, bulk);
    const buoy = !offing && bulk && bulk.radius < chart.length ? bulk : undefined;
    let goal = offing || point.clone();
    let apex;
    if (buoy) {
        // Alongside is nearer than bow on. A mark is rounded on the outside of the turn.
        const approach = bearing(chart.middle, point);
        const turn = next ? wrapAngle(bearing(point, pointOf(next.object3D)) - approach) : 0;
        const outside = turn < 0 ? 1 : -1;
        const distance = buoy.radius + chart.hull.radius + (next ? 0.8 * chart.length : ALONGSIDE);
        const tangent = QUARTER_TURN + Math.asin(Math.min(distance / chart.middle.distanceTo(point), 1));
        const beside = [outside, -outside].map((side) => along(buoy, approach + side * tangent, distance));
        goal = beside.find((spot) => chart.isWater(spot)) ?? goal;
        if (next && goal === beside[0])
            apex = along(buoy, approach + outside * QUARTER_TURN + turn / 2, distance);
        chart.afloat.push(buoy);
    }
    const way = yield* findWay(chart, goal, radiusOf(place));
    if (apex && way?.at(-1)?.at === goal && chart.isWater(apex))
        way.push({ at: apex, room: chart.sound(apex) });
    return way && { way, place: point, buoy };
}
/** A pilot does not run over what it was sent to, even if that is not solid. It does pass between a gate's posts. */
function measureBulk({ hull }, place, point) {
    const whole = new pageThree.Box3();
    const box = new pageThree.Box3();
    place.object3D.traverse((object) => {
        if (!object.isMesh || object.userData.isDecoration)
            return;
        const { min, max } = box.setFromObject(object);
        const isInTheWay = min.y < hull.top && max.y > hull.waterline + AWASH;
        if (isInTheWay && box.containsPoint(point.clone().setY(max.y)))
            whole.union(box);
    });
    const { min, max } = whole;
    const radius = Math.max(max.x - min.x, max.z - min.z) / 2;
    if (!(radius > 0))
        return undefined;
    const isTall = max.y - hull.waterline > radius;
    return { x: (min.x + max.x) / 2, z: (min.z + max.z) / 2, halfX: 0, halfZ: 0, radius, isTall };
}
/** Where to stop with a landmark in full view ahead, yet near enough to use it. */
function findOffing(chart, place, bulk) {
    const usable = place.components?.['usable-object'];
    const gap = Math.min(bulk.radius, (usable?.data?.range ?? Infinity) / 2);
    const offing = along(bulk, bearing(bulk, chart.middle), bulk.radius + gap + chart.length / 2);
    const isOutside = length2d(chart.middle.x - bulk.x, chart.middle.z - bulk.z) > bulk.radius + gap + chart.length / 2;
    return bulk.isTall && gap > LANDMARK && (isOutside ? chart.isWater(offing) && offing : chart.middle.clone());
}
/** Where a straight run into a berth should begin: on the boat's side of it, and with room to turn. */
function* findRunIn(chart, berth, yaw) {
    const { middle, length, hull } = chart;
    // The berth itself may overlap the quay a little.
    const tightest = clamp(chart.sound(berth), -0.7 * hull.radius, 0.1) - 0.05;
    let best;
    let leastCost = Infinity;
    for (const angle of RUNS_IN) {
        const start = along(berth, yaw + angle, 2 * length);
        // Against a set, it can come in slowly and still be steered.
        const following = clamp(-partAlong(setOf(chart.boat.state, ground), yaw + angle), 0, 2);
        const cost = start.distanceTo(middle) - 3 * chart.sound(start) + 12 * length * following;
        if (cost < leastCost && chart.isWater(start) && (yield* isClear(chart, start, berth, () => tightest))) {
            best = start;
            leastCost = cost;
        }
        yield;
    }
    return best;
}

/** A boat is slow below this speed in m/s, or below half of its top speed if that is less. */
const SLOW = 1.5;
/** How fast it is drawn in on average, in m/s and radians a second, and the seconds that are added for easing. */
const DRAW_SPEED = 1;
const DRAW_TURN = 0.35;
const EASING_SECONDS = 0.6;
/** A boat that was freed, and then lies still within the radius for this many seconds, has not left after all. */
const LINGER_SECONDS = 3;
/** A boat that moves this many metres between frames has been put somewhere else. */
const JUMP = 0.5;
const move = new Move();
const point = new pageThree.Vector3();
const toParent = new pageThree.Matrix4();
/** Puts a latched lever back to zero. */
function unlatch(boat) {
    const controls = findService(BoatControls, boat);
    if (!controls?.helm)
        return;
    controls.helm.lever.position = 0;
    controls.apply();
}
function berthOf(boat) {
    for (const berth of BERTHS.all(boat.sceneEl))
        if (berth.holder === boat)
            return berth;
    return undefined;
}
/** Where one boat lies. It draws in a boat that comes slowly, and holds it. */
class Berth {
    radius = 3;
    /** The pilot that is making its run in, for which others wait. */
    claimant = null;
    el;
    point = new pageThree.Vector3();
    #collisions;
    #velocity = new pageThree.Vector3();
    #yaw = 0;
    #mooring;
    #isFast = false;
    /** The boat that was last freed, until it is clear. */
    #leaver;
    #lingered = 0;
    constructor(scope) {
        this.el = scope.el;
        this.#collisions = scope.use(Fleet).collisions;
        pointOf(this.el.object3D, this.point);
        BERTHS.take(scope, this);
        // After the fleet's own step, since that joined the phase first.
        scope.everyFrame(PHASE.boats, (seconds) => this.#step(seconds));
        scope.onClose(() => this.free());
    }
    get holder() {
        return this.#mooring?.chart.boat.el ?? null;
    }
    /** Whether a boat other than this one is here, or has yet to get clear. */
    isInUseFor(boat) {
        return (this.holder ?? this.#leaver?.el ?? boat) !== boat;
    }
    /** Whether its boat has been drawn all the way in. */
    get isFast() {
        return this.#isFast;
    }
    /** Takes a boat's lines, unless it has another's or something solid lies between. */
    moor(boat) {
        if (this.#mooring || berthOf(boat.el))
            return;
        const chart = new Chart(this.#collisions, boat);
        const hull = chart.locate();
        chart.outline(pointOf(boat.object).distanceTo(this.point) + chart.length);
        if (!hull.radius || chart.gap(chart.middle, this.point) <= -hull.radius)
            return;
        this.#draw(boat, chart);
    }
    /** Holds a boat that another page moves, as that page says. */
    mirror(boat, isFast) {
        if (!this.#mooring)
            this.#draw(boat);
        if (isFast && this.holder === boat.el)
            this.#makeFast(boat.el);
    }
    /** Goes on from where that page has left its boat. */
    takeOver(boat) {
        boat.readEntity();
        this.#draw(boat).throttle = 0;
    }
    #makeFast(boat) {
        if (this.#isFast)
            return;
        this.#isFast = true;
        boat.emit('boat-moor', { berth: this.el });
    }
    #draw(boat, chart = new Chart(this.#collisions, boat)) {
        const hull = chart.locate();
        const offset = pointOf(boat.object).sub(this.point);
        const distance = offset.length();
        unlatch(boat.el);
        const { state } = boat;
        const yaw = headingOf(hull);
        const velocity = groundVelocity(state, new pageThree.Vector3()).sub(this.#velocity);
        const turn = wrapAngle(2 * (yaw - this.#yaw)) / 2;
        const swing = Math.abs(turn) * Math.max(1 / DRAW_TURN, chart.length / 2 / DRAW_SPEED);
        const drawing = Math.max(distance / DRAW_SPEED, swing);
        this.#mooring = {
            chart,
            state,
            offset: offset.applyAxisAngle(UP, -this.#yaw),
            velocity: velocity.clampLength(0, SLOW).applyAxisAngle(UP, -this.#yaw),
            about: yaw - this.#yaw - turn,
            turn,
            seconds: drawing + EASING_SECONDS * Math.min(10 * drawing + velocity.length(), 1),
            last: boat.object.position.clone(),
            share: 0,
            throttle: state.throttle,
        };
        state.isMoored = true;
        state.isLoose = false;
        stopDead(state);
        return this.#mooring;
    }
    free() {
        const { isFast } = this;
        const boat = (this.#leaver = this.#mooring?.chart.boat);
        if (this.#mooring)
            this.#mooring.state.isMoored = false;
        this.#mooring = undefined;
        this.#isFast = false;
        this.#lingered = 0;
        if (isFast)
            boat?.el.emit('boat-unmoor', { berth: this.el });
    }
    #step(seconds) {
        const { object3D } = this.el;
        this.#velocity.subVectors(pointOf(object3D, point), this.point).divideScalar(seconds || Infinity);
        this.point.copy(point);
        this.#yaw = yawOf(currentMatrix(object3D));
        if (!isInScene(object3D))
            return this.free();
        if (this.#mooring)
            this.#hold(this.#mooring, seconds);
        else
            this.#watch(seconds);
    }
    #watch(seconds) {
        const leaver = this.#leaver;
        if (leaver) {
            const { throttle, steer } = leaver.state;
            const isMoving = groundVelocity(leaver.state, point).setY(0).length() > 1e-3;
            this.#lingered = isMoving || throttle || steer ? 0 : this.#lingered + seconds;
            const isClear = pointOf(leaver.object, point).distanceTo(this.point) > this.radius + JUMP;
            if (isClear || !leaver.el.isConnected || this.#lingered > LINGER_SECONDS)
                this.#leaver = undefined;
        }
        for (const boat of this.#collisions.boats) {
            const { x, y, z, parent, current, throttle, handling, isRemote } = boat.state;
            if (!parent || boat === leaver || isRemote)
                continue;
            const distance = point.set(x, y, z).applyMatrix4(parent).setY(0).distanceTo(this.point);
            // A pilot asks for the berth that it wants.
            if (distance > this.radius || !boat.el.isPlaying || PILOTS.on(boat.el)?.destination)
                continue;
            const slow = Math.min(SLOW, handling.maxSpeed / 2 || SLOW) + 1e-6;
            const speed = groundVelocity(boat.state, point).setY(0).distanceTo(this.#velocity) / scaleOf(parent);
            // It takes some throttle to keep up with a berth that moves, or to stem a current.
            const stemming = length2d(current.x - this.#velocity.x, current.z - this.#velocity.z);
            const isSlow = speed < slow && Math.abs(throttle) * handling.maxSpeed < slow + stemming;
            if (isSlow && !boat.el.contains(this.el) && this.#isNearestTo(boat, distance))
                this.moor(boat);
        }
    }
    #isNearestTo(boat, distance) {
        pointOf(boat.object, point);
        return BERTHS.all(this.el.sceneEl).every((other) => other.holder || other.point.distanceTo(point) > Math.min(distance - 1e-3, other.radius));
    }
    #hold(mooring, seconds) {
        const { chart, offset, velocity, last } = mooring;
        const boat = chart.boat;
        const { state, el } = boat;
        if (state.isRemote)
            return;
        const hull = chart.locate();
        if (state.throttle * mooring.throttle <= 0 || Math.abs(state.throttle) < Math.abs(mooring.throttle))
            mooring.throttle = state.throttle * mooring.throttle > 0 ? state.throttle : 0;
        const isPushed = Math.abs(state.throttle) > 1.5 * Math.abs(mooring.throttle) + 0.01;
        const hasJumped = point.set(state.x, last.y, state.z).distanceTo(last) > JUMP;
        if (isPushed || hasJumped || !hull.radius || !BOATS.on(el)) {
            this.free();
            if (!isPushed)
                this.#leaver = undefined;
            return;
        }
        if (!el.isPlaying)
            return;
        const share = (mooring.share = Math.min(mooring.share + (seconds / mooring.seconds || 0), 1));
        const left = 1 - smooth(share);
        // A curve that starts at the boat's own velocity, and ends at rest.
        point.copy(offset).multiplyScalar(left);
        point.addScaledVector(velocity, mooring.seconds * share * (1 - share) ** 2);
        point.applyAxisAngle(UP, this.#yaw).add(this.point).setY(hull.waterline);
        point.applyMatrix4(toParent.copy(hull.parent).invert());
        move.x = point.x - state.x;
        move.z = point.z - state.z;
        move.turn = wrapAngle(this.#yaw + mooring.about + mooring.turn * left - headingOf(hull));
        stopDead(state);
        if (Math.abs(move.x) + Math.abs(move.z) + Math.abs(move.turn) > 1e-9) {
            // Coming to rest against the quay is no collision.
            const reported = state.newContacts.length;
            this.#collisions.move(boat, move, seconds);
            state.newContacts.length = reported;
            boat.writeEntity();
        }
        last.copy(boat.object.position);
        if (share === 1)
            this.#makeFast(el);
    }
}

export { Berth, Chart, ORIGIN, QUARTER_TURN, along, bearing, berthOf, bestSpeed, headingOf, isInSet, isUnderWay, partAlong, planCourse, pointOf, radiusOf, setOf, unlatch };
