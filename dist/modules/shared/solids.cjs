/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');

const BOATS = new common.Role();
/** The boats whose helm a visitor can take. */
const HELMS = new common.Role();
/** The navigators' rigs, each of which remembers where it found the boats that took it away. */
const BORROWERS = new common.Role();
/** The boats that have controls of any kind for the visitor. */
const STEERED = new common.Role();

/** Building yields to the page after this long. */
const SLICE_MILLISECONDS = 4;
function revisionOf({ attributes, index }) {
    const position = attributes.position;
    // An interleaved attribute's version is its buffer's.
    return ((position && 'data' in position ? position.data : position)?.version ?? 0) + (index?.version ?? 0);
}
/** One geometry's tree, shared by every mesh and instance that draws it. */
class Shape {
    geometry;
    /** While a changed geometry is rebuilt, the old tree stands in. */
    tree = null;
    hasNaN = false;
    users = 0;
    job = null;
    /** What the tree was built from. */
    #source = { revision: -1, position: null, index: null, start: 0, count: 0 };
    constructor(geometry) {
        this.geometry = geometry;
    }
    get isStale() {
        const { geometry } = this;
        const { revision, position, index, start, count } = this.#source;
        const isSameData = position === geometry.attributes.position && index === geometry.index;
        const isSameRange = start === geometry.drawRange.start && count === geometry.drawRange.count;
        return !this.job && !(isSameData && isSameRange && revision === revisionOf(geometry));
    }
    beginBuild() {
        const { attributes, index, drawRange } = this.geometry;
        this.#source = { revision: revisionOf(this.geometry), position: attributes.position, index, ...drawRange };
        this.job = common.buildTree(this.geometry);
    }
    /** Does a little of the build, and returns whether it is over. */
    continueBuild() {
        const progress = this.job?.next();
        if (progress?.done) {
            this.job = null;
            this.tree = progress.value.tree;
            this.hasNaN = progress.value.hasNaN;
        }
        return !this.job;
    }
}
/** Keeps the shapes in use, and builds large ones a slice at a time between frames. */
class Shapes {
    #byGeometry = new Map();
    #queue = [];
    #isScheduled = false;
    acquire(geometry) {
        const shape = this.#byGeometry.get(geometry) ?? new Shape(geometry);
        this.#byGeometry.set(geometry, shape);
        shape.users++;
        this.keepCurrent(shape);
        return shape;
    }
    release(shape) {
        if (--shape.users)
            return;
        shape.job = null;
        this.#byGeometry.delete(shape.geometry);
    }
    keepCurrent(shape) {
        if (!shape.isStale)
            return;
        shape.beginBuild();
        this.#queue.push(shape);
        this.#schedule();
    }
    /** Builds for one slice of time, smallest first, so that a deck is not kept waiting by a level. */
    build() {
        const queue = this.#queue;
        if (!queue.length)
            return;
        const size = (shape) => shape.geometry.attributes.position?.count ?? 0;
        queue.sort((a, b) => size(b) - size(a));
        const deadline = performance.now() + SLICE_MILLISECONDS;
        while (queue.length && performance.now() < deadline) {
            if (queue[queue.length - 1].continueBuild())
                queue.pop();
        }
    }
    #schedule() {
        if (this.#isScheduled || !this.#queue.length)
            return;
        this.#isScheduled = true;
        setTimeout(() => {
            this.#isScheduled = false;
            this.build();
            this.#schedule();
        });
    }
}

const LOOSE_THINGS = new common.Role();

/** A transform to world space, with its inverse kept in step. */
class Space {
    matrix = new common.pageThree.Matrix4();
    inverse = new common.pageThree.Matrix4();
    /** Takes on a new transform. Returns whether it differs from the old. */
    follow(source) {
        const next = source.elements;
        const last = this.matrix.elements;
        let index = 0;
        while (index < 15 && next[index] === last[index])
            index++;
        if (index === 15)
            return false;
        this.inverse.copy(this.matrix.copy(source)).invert();
        return true;
    }
}

const instanceMatrix = new common.pageThree.Matrix4();
/** One mesh of a solid, or one instance of a mesh. Queries are moved into its space, so moving it is cheap. */
class Part extends Space {
    owner;
    mesh;
    instance;
    shape;
    /** In world space. Empty while there is nothing to hit. */
    box = new common.pageThree.Box3();
    tree = null;
    /** The boat that it belongs to, and what it floats with. */
    boat = null;
    deck = null;
    isRemoved = false;
    isMirrored = false;
    /** True from a change of `box` until the broad phase has taken note. Whoever stands on it may see the change first. */
    isUnfiled = false;
    /** The half frame in which its transform was last worked out afresh. */
    refreshedAt = -1;
    /** The half frames in which it was first seen to be solid, and last seen to move. */
    appearedAt = Infinity;
    movedAt = 0;
    el;
    #isInScene = true;
    constructor(owner, mesh, 
    /** -1 unless the mesh is instanced. */
    instance, shape) {
        super();
        this.owner = owner;
        this.mesh = mesh;
        this.instance = instance;
        this.shape = shape;
        this.el = owner.el;
    }
    /** False if the backs of its faces are drawn too, as they are for a room seen from within. */
    get isOneSided() {
        return (this.mesh.material.side ?? common.pageThree.FrontSide) === common.pageThree.FrontSide;
    }
    /** Catches up with the mesh as it is now. Returns whether anything changed. */
    refresh() {
        this.#isInScene = common.isInScene(this.mesh);
        if (this.#isInScene)
            common.currentMatrix(this.mesh);
        return this.#follow();
    }
    /** Catches up with the mesh as it was last rendered, which is far cheaper. */
    glance() {
        return this.#isInScene ? this.#follow() : this.refresh();
    }
    #follow() {
        const tree = this.#isInScene ? this.shape.tree : null;
        let source = this.mesh.matrixWorld;
        if (this.instance >= 0) {
            this.mesh.getMatrixAt(this.instance, instanceMatrix);
            source = instanceMatrix.premultiply(source);
        }
        if (!this.follow(common.withDepth(source)) && this.tree === tree)
            return false;
        this.tree = tree;
        this.isMirrored = this.matrix.determinant() < 0;
        this.isUnfiled = true;
        this.box.makeEmpty();
        // A matrix that leaves no area, or holds NaN, has no inverse to move a query with.
        if (this.tree && Math.abs(this.inverse.elements[15] - 1) < 0.5) {
            this.box.min.fromArray(this.tree.bounds);
            this.box.max.fromArray(this.tree.bounds, 3);
            transformBox(this.box, this.matrix);
        }
        return true;
    }
}
/** As Box3's `applyMatrix4`, in a fraction of the time. */
function transformBox({ min, max }, { elements: m }) {
    const x = (min.x + max.x) / 2, y = (min.y + max.y) / 2, z = (min.z + max.z) / 2;
    const halfX = max.x - x, halfY = max.y - y, halfZ = max.z - z;
    const centreX = m[0] * x + m[4] * y + m[8] * z + m[12];
    const centreY = m[1] * x + m[5] * y + m[9] * z + m[13];
    const centreZ = m[2] * x + m[6] * y + m[10] * z + m[14];
    const reachX = Math.abs(m[0]) * halfX + Math.abs(m[4]) * halfY + Math.abs(m[8]) * halfZ + 1e-9;
    const reachY = Math.abs(m[1]) * halfX + Math.abs(m[5]) * halfY + Math.abs(m[9]) * halfZ + 1e-9;
    const reachZ = Math.abs(m[2]) * halfX + Math.abs(m[6]) * halfY + Math.abs(m[10]) * halfZ + 1e-9;
    min.x = centreX - reachX;
    min.y = centreY - reachY;
    min.z = centreZ - reachZ;
    max.x = centreX + reachX;
    max.y = centreY + reachY;
    max.z = centreZ + reachZ;
}

const MOST_TRIANGLES = 4_000_000;
const MOST_PARTS = 100_000;
function instanceCount(mesh) {
    return mesh.isInstancedMesh ? mesh.count : 1;
}
/** Keeps one entity's meshes in the world, as they come, change and go. */
class Solid {
    world;
    shapes;
    callBack;
    el;
    isWalkable = true;
    isNavMesh = false;
    needsScan = true;
    #isBuilding = false;
    #loose;
    #parts = new Map();
    #meshes = [];
    #watcher;
    constructor(scope, world, shapes, 
    /** Asks for `scan` and `finish` to be called soon. */
    callBack) {
        this.world = world;
        this.shapes = shapes;
        this.callBack = callBack;
        this.el = scope.el;
        this.#watcher = new common.MeshWatcher(scope, () => this.rescan());
        scope.onClose(() => {
            this.needsScan = this.#isBuilding = false;
            this.#keepOnly([]);
            callBack(this);
        });
        callBack(this);
    }
    get isCargo() {
        return !!this.#loose;
    }
    get isHeld() {
        return !!this.#loose?.el.is('grabbed');
    }
    get carrier() {
        return this.#loose?.carrier ?? null;
    }
    rescan() {
        this.needsScan = true;
        this.callBack(this);
    }
    /** Looks for the changes that three.js sends no event for. */
    inspect() {
        for (const mesh of this.#meshes) {
            const parts = this.#parts.get(mesh);
            if (parts.length !== instanceCount(mesh) ||
                (parts.length && (parts[0].shape.geometry !== mesh.geometry || parts[0].shape.isStale))) {
                this.rescan();
            }
        }
    }
    scan() {
        if (!this.needsScan)
            return;
        this.needsScan = false;
        this.isNavMesh = this.el.hasAttribute('nav-mesh');
        this.#loose = LOOSE_THINGS.closest(this.el);
        const meshes = this.#watcher.scan((el) => el.hasAttribute('solid-surface'));
        const triangles = [...new Set(meshes.map((mesh) => mesh.geometry))].reduce((sum, geometry) => sum + common.triangleCount(geometry), 0);
        const parts = meshes.reduce((sum, mesh) => sum + instanceCount(mesh), 0);
        const isTooLarge = triangles > MOST_TRIANGLES || parts > MOST_PARTS;
        if (isTooLarge) {
            this.#warn(`${triangles} triangles in ${parts} meshes is past the limit of ${MOST_TRIANGLES} in ${MOST_PARTS}, so it is not solid. ` +
                'Put solid-surface on a simpler, invisible stand-in.', 'limit');
        }
        this.#keepOnly(isTooLarge ? [] : meshes);
    }
    /** Reports on the trees once they are all built. Returns whether that is still to come. */
    finish() {
        if (!this.#isBuilding)
            return false;
        const shapes = [...this.#parts.values()].flatMap((parts) => parts[0]?.shape ?? []);
        if (shapes.some((shape) => shape.job))
            return true;
        this.#isBuilding = false;
        if (shapes.some((shape) => shape.hasNaN || !shape.tree)) {
            this.#warn('geometry that is empty, has no area or holds NaN was skipped. Check its sizes, or export the model again.');
        }
        this.el.emit('solid-ready');
        return false;
    }
    #keepOnly(meshes) {
        const old = this.#parts;
        this.#meshes = meshes;
        this.#parts = new Map(meshes.map((mesh) => [mesh, this.#partsOf(mesh, old.get(mesh) ?? [])]));
        for (const parts of old.values()) {
            for (const part of parts) {
                part.isRemoved = true;
                this.shapes.release(part.shape);
                this.world.listOf(part).tidy();
            }
        }
    }
    /** Takes from `old` the parts that can be kept, so that whoever stands on one stays on it. */
    #partsOf(mesh, old) {
        let object = mesh.parent;
        while (object && !common.entityOf(object))
            object = object.parent;
        const el = (object && common.entityOf(object)) ?? this.el;
        const boat = BOATS.closest(el)?.el ?? null;
        const deck = common.DECKS.closest(el) ?? null;
        const parts = old[0]?.boat === boat ? old.splice(0, instanceCount(mesh)) : [];
        for (let index = 0; index < instanceCount(mesh); index++) {
            const shape = this.shapes.acquire(mesh.geometry);
            if (shape.job || shape !== parts[index]?.shape)
                this.#isBuilding = true;
            if (parts[index]) {
                this.shapes.release(parts[index].shape);
                parts[index].shape = shape;
            }
            else {
                parts[index] = new Part(this, mesh, mesh.isInstancedMesh ? index : -1, shape);
                parts[index].boat = boat;
                this.world.listOf(parts[index]).add(parts[index]);
            }
            parts[index].deck = deck;
        }
        return parts;
    }
    #warn(message, topic) {
        common.warnAbout(this.el, 'solid-surface', message, topic);
    }
}

/** Parts at rest that are worked out afresh in each look, in rotation. */
const REFRESHED_PER_LOOK = 16;
/** A part that has moved is watched in every look for this many more. */
const RESTLESS_LOOKS = 30;
/** In a longer list than this, parts at rest take turns to be compared, and moving ones are taken as last rendered. */
const LONG_LIST = 256;
const TURNS = 8;
/**
 * The broad phase: every part's world box in one flat array. Working out a thousand transforms afresh
 * would cost more than all the rest, so a part at rest is only compared with how it was last rendered.
 * Parts near a query are always exact.
 */
class PartList {
    clock;
    parts = [];
    /** Rises whenever a part comes, goes or moves. */
    revision = 0;
    /** The last half frame in which a part appeared. */
    grewAt = 0;
    #boxes = new Float64Array(0);
    /** Kept apart from the parts, so that passing one over does not touch its memory. */
    #restlessness = new Uint8Array(0);
    #turn = 0;
    #isPacked = true;
    #lookedAt = -1;
    #nextInRotation = 0;
    constructor(clock) {
        this.clock = clock;
    }
    add(part) {
        this.parts.push(part);
        this.#isPacked = false;
    }
    /** Call after marking parts as removed. */
    tidy() {
        this.#isPacked = false;
    }
    /** Brings the boxes up to date, at most once in a half frame unless `exactly`. */
    look(exactly = false) {
        if (!this.#isPacked)
            this.#pack();
        const { parts, clock: { halfFrames: now }, } = this;
        if (this.#lookedAt === now && !exactly)
            return;
        this.#lookedAt = now;
        const first = this.#nextInRotation;
        this.#nextInRotation = first + REFRESHED_PER_LOOK < parts.length ? first + REFRESHED_PER_LOOK : 0;
        const restlessness = this.#restlessness;
        const isLong = parts.length > LONG_LIST;
        const turn = (this.#turn = (this.#turn + 1) % TURNS);
        for (let index = 0; index < parts.length; index++) {
            const isRestless = restlessness[index] > 0;
            if (isRestless)
                restlessness[index]--;
            if (exactly || (isRestless && !isLong) || (index >= first && index < first + REFRESHED_PER_LOOK))
                this.#refresh(index);
            else if (isRestless || !isLong || (index >> 4) % TURNS === turn)
                this.#glance(index);
        }
    }
    /** Writes the parts that touch a box into `found`, from `count` on, and returns the new count. */
    select({ min, max }, found, count) {
        this.look();
        const boxes = this.#boxes;
        const { parts, clock: { halfFrames: now }, } = this;
        const { x: minX, y: minY, z: minZ } = min;
        const { x: maxX, y: maxY, z: maxZ } = max;
        for (let index = 0, at = 0; index < parts.length; index++, at += common.BOUNDS) {
            if (boxes[at] > maxX || boxes[at + 3] < minX || boxes[at + 2] > maxZ || boxes[at + 5] < minZ)
                continue;
            if (boxes[at + 1] > maxY || boxes[at + 4] < minY)
                continue;
            if (parts[index].refreshedAt !== now)
                this.#refresh(index);
            found[count++] = parts[index];
        }
        return count;
    }
    #refresh(index) {
        const part = this.parts[index];
        part.refreshedAt = this.clock.halfFrames;
        part.refresh();
        if (part.isUnfiled)
            this.#store(index);
    }
    #glance(index) {
        const part = this.parts[index];
        part.glance();
        if (part.isUnfiled)
            this.#store(index);
    }
    #store(index) {
        const part = this.parts[index];
        const { min, max } = part.box;
        const boxes = this.#boxes;
        const at = index * common.BOUNDS;
        // Not `toArray`, which boxes each number.
        boxes[at] = min.x;
        boxes[at + 1] = min.y;
        boxes[at + 2] = min.z;
        boxes[at + 3] = max.x;
        boxes[at + 4] = max.y;
        boxes[at + 5] = max.z;
        this.#restlessness[index] = RESTLESS_LOOKS;
        if (part.isUnfiled)
            part.movedAt = this.clock.halfFrames;
        part.appearedAt = part.box.isEmpty() ? Infinity : Math.min(part.appearedAt, this.clock.halfFrames);
        if (part.appearedAt === this.clock.halfFrames)
            this.grewAt = part.appearedAt;
        part.isUnfiled = false;
        this.revision++;
    }
    #pack() {
        const { parts } = this;
        let kept = 0;
        for (const part of parts)
            if (!part.isRemoved)
                parts[kept++] = part;
        parts.length = kept;
        this.#boxes = new Float64Array(kept * common.BOUNDS);
        this.#restlessness = new Uint8Array(kept);
        this.#isPacked = true;
        this.#lookedAt = -1;
        this.revision++;
        for (let index = 0; index < kept; index++) {
            parts[index].refresh();
            this.#store(index);
        }
    }
}

/** Every solid part in a scene. Boats meet each other as hulls, so their parts are listed apart. */
class SolidWorld {
    clock;
    ashore;
    afloat;
    zones = [];
    constructor(clock) {
        this.clock = clock;
        this.ashore = new PartList(clock);
        this.afloat = new PartList(clock);
    }
    get isEmpty() {
        return !this.ashore.parts.length && !this.afloat.parts.length && !this.zones.length;
    }
    listOf(part) {
        return part.boat ? this.afloat : this.ashore;
    }
}

/** Solids that are inspected for silent changes in each frame, in rotation. */
const INSPECTED_PER_FRAME = 8;
/** With more changes than this, as when a scene loads, it is cheaper to rescan every solid than to find those affected. */
const MANY_CHANGES = 32;
/** A scene's solids. */
class Solids {
    world;
    #shapes = new Shapes();
    #all = [];
    #waiting = new Set();
    #navMeshes = new Map();
    /** Entities on which one of our components has started or stopped. */
    #changed = [];
    #nextInspected = 0;
    constructor(scope) {
        this.world = new SolidWorld(scope.clock);
        scope.enlist(scope.changes.listeners, (el) => this.#changed.length <= MANY_CHANGES && this.#changed.push(el));
        scope.everyFrame(common.PHASE.solids, () => {
            for (let count = Math.min(INSPECTED_PER_FRAME, this.#all.length); count--;) {
                this.#nextInspected = (this.#nextInspected + 1) % this.#all.length;
                this.#all[this.#nextInspected].inspect();
            }
            this.#attend();
        });
        scope.scene.querySelectorAll('[nav-mesh]').forEach((el) => this.#trackNavMesh(el));
        scope.listen(scope.scene, 'loaded componentinitialized componentremoved', ({ target }) => this.#trackNavMesh(target), true);
        scope.listen(scope.scene, 'child-detached', () => this.#navMeshes.forEach((_, el) => this.#trackNavMesh(el)), true);
        scope.onClose(() => this.#navMeshes.forEach((meshScope) => meshScope.close()));
    }
    /** Whether a solid is still waiting for its trees. */
    get isBuilding() {
        return this.#waiting.size > 0;
    }
    /** Makes the scope's entity solid until the scope closes. */
    add(scope) {
        return scope.enlist(this.#all, new Solid(scope, this.world, this.#shapes, (solid) => this.#waiting.add(solid)));
    }
    /** For a query made between frames, when a script may have just added or moved anything. */
    catchUp() {
        this.#attend();
        this.world.ashore.look(true);
        this.world.afloat.look(true);
    }
    #attend() {
        if (this.#changed.length)
            this.#rescanAround(this.#changed.splice(0));
        if (!this.#waiting.size)
            return;
        for (const solid of this.#waiting)
            solid.scan();
        this.#shapes.build();
        for (const solid of this.#waiting)
            if (!solid.finish() && !solid.needsScan)
                this.#waiting.delete(solid);
        // Removed parts are dropped at the next look, which might otherwise never come.
        this.world.ashore.look();
        this.world.afloat.look();
    }
    /** Whose part a mesh is, and whether it is a boat's, depends on the components above and below its solid. */
    #rescanAround(changed) {
        for (const solid of this.#all) {
            if (changed.length > MANY_CHANGES || changed.some((el) => el.contains(solid.el) || solid.el.contains(el)))
                solid.rescan();
        }
    }
    /** aframe-extras bakes its nav mesh once, in world space, so the entity's own geometry is read instead. */
    #trackNavMesh(el) {
        const isWanted = el.isConnected && !!el.sceneEl && el.matches('[nav-mesh]:not([solid-surface], a-mixin)');
        if (isWanted === this.#navMeshes.has(el))
            return;
        if (isWanted) {
            const scope = new common.Scope(el);
            this.#navMeshes.set(el, scope);
            this.add(scope);
        }
        else {
            this.#navMeshes.get(el)?.close();
            this.#navMeshes.delete(el);
        }
    }
}

exports.BOATS = BOATS;
exports.BORROWERS = BORROWERS;
exports.HELMS = HELMS;
exports.LOOSE_THINGS = LOOSE_THINGS;
exports.Part = Part;
exports.STEERED = STEERED;
exports.Solids = Solids;
exports.Space = Space;
exports.transformBox = transformBox;
