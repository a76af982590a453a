/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const triangles = require('./triangles.cjs');

/** Cells over a rectangle: columns from port to starboard, and rows from the bow aft. */
class PlanGrid {
    columns;
    rows;
    minX;
    minZ;
    cellX;
    cellZ;
    constructor({ length, width, centreX, centreZ }, columns, rows) {
        this.columns = columns;
        this.rows = rows;
        this.minX = centreX - width / 2;
        this.minZ = centreZ - length / 2;
        this.cellX = width / columns;
        this.cellZ = length / rows;
    }
    /** The height of the lowest surface over the middle of each cell, or Infinity. Those under `floor` are left out. */
    underside(triangles, floor = -Infinity) {
        const { columns } = this;
        const heights = new Float32Array(columns * this.rows).fill(Infinity);
        this.slice(triangles, (row, from, fromY, to, toY) => {
            for (let column = Math.max(Math.ceil(from), 0); column <= to && column < columns; column++) {
                const y = fromY + (toY - fromY) * ((column - from) / (to - from) || 0);
                if (y >= floor && y < heights[row * columns + column])
                    heights[row * columns + column] = y;
            }
        });
        return heights;
    }
    /** Cuts the triangles along the middle of each row, and visits each cut. Its ends are counted in columns, port first. */
    slice(triangles, visit) {
        const rowOf = (at) => (triangles[at + 2] - this.minZ) / this.cellZ - 0.5;
        for (let at = 0; at < triangles.length; at += common.TRIANGLE) {
            const first = Math.max(Math.ceil(Math.min(rowOf(at), rowOf(at + 3), rowOf(at + 6))), 0);
            const last = Math.min(Math.max(rowOf(at), rowOf(at + 3), rowOf(at + 6)), this.rows - 1);
            for (let row = first; row <= last; row++) {
                let from = Infinity, to = -Infinity, fromY = 0, toY = 0;
                for (let side = 0; side < 3; side++) {
                    const a = at + 3 * side, b = at + 3 * ((side + 1) % 3);
                    const share = (row - rowOf(a)) / (rowOf(b) - rowOf(a));
                    if (!(share >= 0 && share <= 1))
                        continue;
                    const column = (triangles[a] + (triangles[b] - triangles[a]) * share - this.minX) / this.cellX - 0.5;
                    const y = triangles[a + 1] + (triangles[b + 1] - triangles[a + 1]) * share;
                    // An upright face is cut in an upright line, which runs from its foot to its top.
                    if (column < from || (column === from && y < fromY)) {
                        from = column;
                        fromY = y;
                    }
                    if (column > to || (column === to && y > toY)) {
                        to = column;
                        toY = y;
                    }
                }
                if (from <= to)
                    visit(row, from, fromY, to, toY);
            }
        }
    }
}

const STILL = { x: 0, z: 0 };
const flows = ({ x, z }) => x !== 0 || z !== 0;
/** How a boat answers its controls. A decay is the rate, per second, at which a gap closes. */
class Handling {
    /** In m/s, and degrees a second. */
    maxSpeed = 0;
    asternSpeed = 0;
    turnSpeed = 0;
    driveDecay = 0;
    coastDecay = 0;
    turnDriveDecay = 0;
    turnCoastDecay = 0;
    sideDecay = 0;
    /** As boat-physics has them. */
    sideSlip = 0;
    steerage = 0;
    mass = 0;
}
/** All that there is to know about a boat's motion, as plain data. `Vessel` keeps an entity in step with it. */
class BoatState {
    /** The pose in the parent's space: metres, and radians to the left. */
    x = 0;
    y = 0;
    z = 0;
    yaw = 0;
    scaleX = 1;
    scaleY = 1;
    scaleZ = 1;
    /** From the parent's space to the world's, if there is a parent, and whether that is other than the scene. */
    parent = null;
    isNested = false;
    isInScene = true;
    /** In m/s through the water, along the boat's own axes, so that it turns with the boat. `aside` is to starboard. */
    velocity = { ahead: 0, aside: 0 };
    /** In m/s and world space: the current that it lies in, and as much of that as it has taken up. */
    current = STILL;
    drift = { x: 0, z: 0 };
    /** From all sources together, in m/s\u00b2 and world space. */
    push = { x: 0, z: 0 };
    /** Whether more than its engine moves it in this step. A contact then acts on its whole velocity. */
    isLoose = false;
    /** Nothing carries, pushes or shoves such a boat. */
    isPaused = false;
    isMoored = false;
    /** Degrees a second, right positive. */
    turnRate = 0;
    /** From all sources together, -1 to 1. */
    throttle = 0;
    steer = 0;
    handling = new Handling();
    /** What it touches. */
    contacts = [];
    /** An obstacle on the side that `blockedWay` gives (1 ahead, -1 astern) leaves this share of the thrust. */
    freeShare = 1;
    blockedWay = 0;
    /** The way that it then slides in world space, for each m/s ahead. */
    slideX = 0;
    slideZ = 0;
    /** For how many more steps it counts as shoving or shoved, and which boat is shoving it, from which way. */
    shoveSteps = 0;
    shover = null;
    shoveX = 0;
    shoveZ = 0;
    /** While it is aground, the height of the highest ground that it can drag over. */
    dragsUpTo = -Infinity;
    /** Whether it was placed in a solid, and has yet to get clear. */
    isEmbedded = false;
    /** Whether another page sails it, and this one only follows. */
    isRemote = false;
    /** Its place in the list of boats that it can meet. */
    index = 0;
    /** The contacts that the page has yet to be told of, and whether it was last told that the boat is moving. */
    newContacts = [];
    wasMoving = false;
}
/** Whether it is making way through the water. Boats in a jam gain and lose a trace of speed by turns, which is no stop. */
function isMoving({ velocity, wasMoving, shoveSteps }) {
    return velocity.ahead !== 0 || velocity.aside !== 0 || (wasMoving && shoveSteps > 0);
}
/** The speed ahead as a share of the top speed, which a push can take it past. */
function paceOf({ velocity, handling }) {
    return common.clamp(velocity.ahead / handling.maxSpeed || 0, -1, 1);
}
/** Whether a boat turns too slowly at rest for that to be worth waiting for. */
const needsWay = ({ steerage }) => steerage > 0.7;
/** The share of turnSpeed that full steering gives at its present speed. */
function steeringShare(boat) {
    const { steerage } = boat.handling;
    return 1 - steerage + steerage * Math.abs(paceOf(boat));
}

const CELLS = 64;
/** A fin keel or a rudder takes up less of the plan than this share. */
const KEEL_SHARE = 0.15;
/** Heights, as shares of the root of the hull's area: that of its sides, and of "about the waterline". */
const SIDES = 0.45;
const WASH = 0.1;
/** An oar or a boom is narrower than this share of the hull. */
const SPAR_SHARE = 0.2;
/** A bow or a bilge that has narrowed that far ends within this share of the hull. */
const TAPER_SHARE = 0.15;
/** The longest unbroken run of cells, from `first` to `last`, that pass a test. */
function longestRun(first, last, passes) {
    let longest = 0;
    for (let cell = first, run = 0; cell <= last; cell++)
        longest = Math.max(longest, (run = passes(cell) ? run + 1 : 0));
    return longest;
}
/**
 * The first and last of a grid's lines that cross the hull, from each line's longest run of wet cells, and of cells
 * under the rigging. It starts with what is broad in the water, and follows the sides outward as they flare.
 */
function findEnds(wet, low) {
    const broad = SPAR_SHARE * Math.max(...wet);
    const lines = wet.flatMap((run, line) => (run >= broad ? line : []));
    const ends = [lines[0], lines[lines.length - 1]].map((end, side) => {
        while (low[end + 2 * side - 1] >= broad)
            end += 2 * side - 1;
        return end;
    });
    const taper = Math.ceil(TAPER_SHARE * (ends[1] - ends[0] + 1));
    return ends.map((end, side) => {
        const outward = 2 * side - 1;
        // Where a bowsprit carries on from the bow, what is wet still ends at the stem.
        for (const runs of [low, wet]) {
            let tip = end;
            for (let step = 1; step <= taper + 2; step++)
                if (runs[end + step * outward])
                    tip = end + step * outward;
            if (Math.abs(tip - end) <= taper)
                return tip;
        }
        return end;
    });
}
/** Turns two lines of the grid into the outermost corners in or next to them, which are exact for a straight side. */
function sharpen(triangles, axis, ends, min, cell, overhead) {
    return ends.map((end, side) => {
        const outward = 2 * side - 1;
        let farthest = -Infinity;
        for (let at = 0; at < triangles.length; at += 3) {
            const beyond = ((triangles[at + axis] - min) / cell - end - 0.5) * outward;
            if (beyond >= -0.5 && beyond <= 1 && triangles[at + 1] <= overhead)
                farthest = Math.max(farthest, beyond);
        }
        return min + (end + 0.5 + (Number.isFinite(farthest) ? farthest : 0.5) * outward) * cell;
    });
}
/** The heights up to which an underside is in or about the water, and is the hull's at all. */
function findLevels(underside, cellArea) {
    const heights = underside.filter(Number.isFinite).sort();
    let count = Math.ceil(KEEL_SHARE * heights.length);
    const bilge = heights[count - 1];
    for (;; count++) {
        const size = Math.sqrt(count * cellArea);
        // A model with its keel at y = 0, or above, has its waterline somewhere higher.
        const wash = Math.max(bilge, 0) + WASH * size;
        const overhead = Math.max(bilge + SIDES * size, wash);
        if (!(heights[count] <= overhead))
            return { wash, overhead };
    }
}
function planBetween([minX, maxX], [minZ, maxZ]) {
    return { length: maxZ - minZ, width: maxX - minX, centreX: (minX + maxX) / 2, centreZ: (minZ + maxZ) / 2 };
}
/** Finds the hull among a boat's triangles: what lies about the waterline, without its sails, spars and oars. */
function measureHull(triangles) {
    const { min, max } = new common.pageThree.Box3().setFromArray(triangles);
    const whole = { ...planBetween([min.x, max.x], [min.z, max.z]), bottom: min.y, top: max.y, overhead: max.y };
    if (!(whole.length && whole.width))
        return whole;
    const grid = new PlanGrid(whole, CELLS, CELLS);
    const underside = grid.underside(triangles);
    const lineOf = (cells) => Math.min(Math.max(Math.floor(cells), 0), CELLS - 1);
    // A sharp bow can miss the middle of every cell that it crosses.
    for (let at = 0; at < triangles.length; at += 3) {
        const cell = lineOf((triangles[at + 2] - min.z) / grid.cellZ) * CELLS + lineOf((triangles[at] - min.x) / grid.cellX);
        underside[cell] = Math.min(underside[cell], triangles[at + 1]);
    }
    const { wash, overhead } = findLevels(underside, grid.cellX * grid.cellZ);
    const ends = (first, last, cellOf) => {
        const runsUnder = (height) => Array.from({ length: CELLS }, (_, line) => longestRun(first, last, (along) => underside[cellOf(line, along)] <= height));
        return findEnds(runsUnder(wash), runsUnder(overhead));
    };
    const columns = ends(0, CELLS - 1, (column, row) => row * CELLS + column);
    const rows = ends(columns[0], columns[1], (row, column) => row * CELLS + column);
    const plan = planBetween(sharpen(triangles, 0, columns, min.x, grid.cellX, overhead), sharpen(triangles, 2, rows, min.z, grid.cellZ, overhead));
    return { ...whole, ...plan, overhead };
}

/** A mesh that has not changed for this many half frames, about half a second, is at rest. */
const REST_HALF_FRAMES = 60;
/** A mesh that changes more often than this without a rest is being animated. */
const MOST_CHANGES = 4;
const pose = new common.pageThree.Matrix4();
/** Rises when a script edits a mesh's vertices or instances, which three.js sends no event for. */
function editsOf(mesh) {
    const position = mesh.geometry.attributes.position;
    const vertices = position && 'data' in position ? position.data : position;
    const { instanceMatrix, count } = mesh;
    return (vertices?.version ?? 0) + (mesh.geometry.index?.version ?? 0) + (instanceMatrix?.version ?? 0) + (count ?? 0);
}
/**
 * Tells when one of a boat's meshes calls for the hull to be measured again: when it changes, or when its
 * animation ends. An oar, a flag or a propeller that never stops therefore costs nothing.
 */
class MeshChanges {
    mesh;
    boat;
    #pose = new common.pageThree.Matrix4();
    #position;
    #edits = 0;
    #changedAt = -Infinity;
    #changes = 0;
    constructor(mesh, boat) {
        this.mesh = mesh;
        this.boat = boat;
        this.#catchUp();
    }
    isDue(now) {
        if (this.#catchUp()) {
            this.#changedAt = now;
            return ++this.#changes <= MOST_CHANGES;
        }
        if (now - this.#changedAt <= REST_HALF_FRAMES)
            return false;
        const wasAnimated = this.#changes > MOST_CHANGES;
        this.#changes = 0;
        return wasAnimated;
    }
    /** Returns whether anything had changed. */
    #catchUp() {
        const { mesh } = this;
        const { position } = mesh.geometry.attributes;
        const edits = editsOf(mesh);
        triangles.poseWithin(this.boat, mesh, pose);
        if (position === this.#position && edits === this.#edits && pose.equals(this.#pose))
            return false;
        this.#position = position;
        this.#edits = edits;
        this.#pose.copy(pose);
        return true;
    }
}

/** For a boat with no mesh yet. */
const DEFAULT_HULL = { length: 1, width: 1, centreX: 0, centreZ: 0, bottom: -0.25, top: 0.25 };
const SMALLEST = 0.05;
/** An origin within this share of the hull's size from its middle is amidships. */
const AMIDSHIPS = 0.05;
/** The meshes are looked over this often, for the changes that send no event. */
const INSPECTION_HALF_FRAMES = 30;
const matrix = new common.pageThree.Matrix4();
const position = new common.pageThree.Vector3();
const local = new common.pageThree.Vector3();
const euler = new common.pageThree.Euler();
const rotation = new common.pageThree.Quaternion();
/** A given size lies about the measured middle. One that fits inside the hull, about an origin amidships, stays there. */
function centreOf(centre, measured, given = 0) {
    return given && Math.abs(centre) < Math.min(AMIDSHIPS * measured, (measured - given) / 2) ? 0 : centre;
}
/** What the components on one floating thing share: its state, its hull, and its pose with the waves taken away. */
class Vessel {
    /** boat-physics puts its own here. Anything else has a pose, and no motion. */
    state = new BoatState();
    /** How far boat-floating has moved the entity from its mean pose: metres in the parent's space, and radians. */
    sway = { y: 0, pitch: 0, roll: 0 };
    el;
    object;
    /** What boat-hull says. A size of 0 is measured. Call `remeasure` after a change. */
    givenSize;
    #hull = { ...DEFAULT_HULL };
    #clock;
    #watcher;
    #meshes = [];
    #measured;
    #needsScan = true;
    #needsMeasuring = true;
    #inspectAt = 0;
    constructor(scope) {
        this.#clock = scope.clock;
        this.el = scope.el;
        this.object = scope.el.object3D;
        this.#watcher = new common.MeshWatcher(scope, () => {
            this.#needsScan = true;
            this.#inspectAt = 0;
        });
        common.DECKS.take(scope, this);
    }
    /** As measured, but for the sizes that boat-hull gives. */
    get hull() {
        if (this.#clock.halfFrames >= this.#inspectAt)
            this.#inspect();
        return this.#hull;
    }
    /** What the meshes alone say, if there are any. Each measuring makes a new object. */
    get measured() {
        return this.hull && this.#measured;
    }
    /** Takes into the state whatever an author has written to the entity, or to its parents. */
    readEntity() {
        const { state } = this;
        const { position, rotation, scale, parent } = this.object;
        state.x = position.x;
        state.y = position.y;
        state.z = position.z;
        state.yaw = rotation.y;
        state.scaleX = scale.x;
        state.scaleY = scale.y;
        state.scaleZ = scale.z;
        state.parent = parent && common.currentMatrix(parent);
        state.isNested = !!parent?.parent;
        state.isInScene = !!parent && common.isInScene(parent);
    }
    /** Shows the state's x, z and yaw on the entity. */
    writeEntity() {
        const { state } = this;
        const { position, rotation } = this.object;
        position.x = state.x;
        position.z = state.z;
        // three.js works out the quaternion again on every write.
        if (rotation.y !== state.yaw)
            rotation.y = state.yaw;
    }
    remeasure() {
        this.#needsMeasuring = true;
        this.#inspectAt = 0;
    }
    /** A fresh copy of the meshes' triangles, in the boat's space. */
    triangles() {
        if (this.#needsScan)
            this.#scan();
        return triangles.trianglesOf(this.#meshes.map(({ mesh }) => mesh), this.object);
    }
    /** The height that a point aboard would have on still water, both in world space. */
    meanHeightOf(point) {
        const { object, sway } = this;
        if (!matrix.copy(common.currentMatrix(object)).determinant())
            return point.y - sway.y;
        local.copy(point).applyMatrix4(matrix.invert());
        position.copy(object.position).y -= sway.y;
        euler.set(object.rotation.x - sway.pitch, object.rotation.y, object.rotation.z - sway.roll, object.rotation.order);
        local.applyMatrix4(matrix.compose(position, rotation.setFromEuler(euler), object.scale));
        return (object.parent ? local.applyMatrix4(object.parent.matrixWorld) : local).y;
    }
    #inspect() {
        const { halfFrames: now } = this.#clock;
        if (this.#needsScan)
            this.#scan();
        for (const mesh of this.#meshes)
            if (mesh.isDue(now))
                this.#needsMeasuring = true;
        this.#inspectAt = this.#meshes.length ? now + INSPECTION_HALF_FRAMES : Infinity;
        if (this.#needsMeasuring)
            this.#measure();
    }
    #scan() {
        const known = new Map(this.#meshes.map((changes) => [changes.mesh, changes]));
        this.#needsScan = false;
        this.#meshes = this.#watcher.scan().map((mesh) => known.get(mesh) ?? new MeshChanges(mesh, this.object));
        if (this.#meshes.length !== known.size || this.#meshes.some(({ mesh }) => !known.has(mesh)))
            this.remeasure();
    }
    #measure() {
        const triangles = this.triangles();
        this.#needsMeasuring = false;
        this.#measured = triangles.length ? measureHull(triangles) : undefined;
        const { length, width, centreX, centreZ, bottom, top } = this.#measured ?? DEFAULT_HULL;
        const given = this.givenSize;
        Object.assign(this.#hull, {
            length: Math.max(given?.length || length, SMALLEST),
            width: Math.max(given?.width || width, SMALLEST),
            centreX: centreOf(centreX, width, given?.width),
            centreZ: centreOf(centreZ, length, given?.length),
            bottom,
            top: bottom + Math.max(given?.height || top - bottom, SMALLEST),
        });
    }
}

exports.BoatState = BoatState;
exports.PlanGrid = PlanGrid;
exports.STILL = STILL;
exports.Vessel = Vessel;
exports.flows = flows;
exports.isMoving = isMoving;
exports.measureHull = measureHull;
exports.needsWay = needsWay;
exports.paceOf = paceOf;
exports.steeringShare = steeringShare;
