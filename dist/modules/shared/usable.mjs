/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { PHASE, pageThree, Role, triangleCount, entityOf, isPassenger } from './common.mjs';
import { Overlay, adoptStyle, button, Notice, moveToFreeHeight, show } from './controls.mjs';
import { poseWithin } from './triangles.mjs';
import { IN_USE } from './key-names.mjs';
import { LOOSE_THINGS } from './solids.mjs';

/** A pointing hand. */
const USE_ICON = 'M9 15V4a2 2 0 0 1 4 0v6l6 2v5l-2 5h-7l-5-7 1-2z';
const STYLE = '.sh-use{order:-2;flex:none;max-width:min(100%,360px);gap:10px;padding:5px 14px;border:2px solid #ffd54a;text-align:start}' +
    '.sh-use>.sh-notice{display:contents;white-space:pre-line}';
/** Names what has the focus, and how to use it: on a button where the page is seen, and on a panel in VR. */
class Prompt {
    #button;
    #notice;
    #overlay;
    #spoken = '';
    constructor(scope, use) {
        this.#overlay = scope.use(Overlay);
        adoptStyle(scope, STYLE);
        this.#button = scope.append(this.#overlay.dock, button('sh-use', use));
        this.#notice = new Notice(scope, -0.42, this.#button);
        this.hide();
        // At a helm the readout has the same place.
        scope.everyFrame(PHASE.feedback, () => {
            const mesh = this.#notice.isShown && this.#notice.place();
            if (!mesh)
                return;
            mesh.visible = false;
            moveToFreeHeight(scope.scene, mesh);
            mesh.visible = true;
        });
    }
    show(title, description, how, seconds) {
        const detail = `${description}\n${how}`.trim();
        show(this.#button, true);
        this.#notice.show(USE_ICON, title, detail, seconds);
        if (title !== this.#spoken)
            this.#overlay.announce(`${(this.#spoken = title)}. ${detail}`, 'use');
    }
    hide() {
        this.#spoken = '';
        show(this.#button, false);
        this.#notice.hide();
    }
}

/** One look tries this many of an object's triangles, and the best so far, so a dense model costs no more than a plain one. */
const TRIANGLES_PER_LOOK = 120;
/** A prime, so that steps of this size scatter over a mesh and still come to every triangle. */
const STRIDE = 1_000_003;
const matrix = new pageThree.Matrix4();
const bounds = new pageThree.Box3();
const triangle = new pageThree.Triangle();
const corners = [triangle.a, triangle.b, triangle.c];
const from = new pageThree.Vector3();
const found = new pageThree.Vector3();
const spare = new pageThree.Vector3();
/** A-Frame's text has no z. */
const isText = (mesh) => mesh.geometry.attributes.position.itemSize < 3;
const isShown = (object) => !object || (object.visible && isShown(object.parent));
const USABLES = new Role();
/** A usable object's shape, and how near the visitor it is. */
class Usable {
    el;
    settings;
    component;
    meshes = [];
    /** In the entity's space. With no mesh it is the origin. */
    box = new pageThree.Box3();
    /** How far it extends from its origin, in world metres. 0 asks for it to be measured again. */
    radius = 0;
    /** Its nearest point, in world space, and how far that is. */
    point = new pageThree.Vector3();
    distance = Infinity;
    isInRange = false;
    /** Whether its origin alone shows that it is out of range. */
    isFar = false;
    /** Whether it is wholly inside a solid. */
    isBuried = false;
    object;
    #meshCount = 0;
    #tried = 0;
    #bestMesh;
    #bestTriangle = 0;
    constructor(el, settings, component) {
        this.el = el;
        this.settings = settings;
        this.component = component;
        this.object = el.object3D;
    }
    get isPresent() {
        return this.el.isPlaying && isShown(this.object) && !(this.settings.carry && IN_USE.has(this.el));
    }
    get canBeCarried() {
        return this.settings.carry && !!LOOSE_THINGS.on(this.el);
    }
    measure() {
        const { box, object } = this;
        if (this.settings.carry && !this.canBeCarried)
            this.component.warn('carry is ignored. Add surface-rider to the entity.');
        box.makeEmpty();
        this.#meshCount = 0;
        this.#collect(object);
        this.meshes.length = this.#meshCount;
        if (box.isEmpty())
            box.expandByPoint(spare.setScalar(0));
        object.updateWorldMatrix(true, true);
        this.radius = spare.copy(box.min).negate().max(box.max).length() * object.matrixWorld.getMaxScaleOnAxis() || 1e-3;
    }
    /** The middle of its box, in world space. */
    getCentre(target) {
        return this.box.getCenter(target).applyMatrix4(this.object.matrixWorld);
    }
    /** Sets `point` and `distance`. It starts from its last answer, and so closes in over a few frames. */
    findNearest(region) {
        const { meshes, point } = this;
        const best = this.#bestMesh;
        this.object.updateWorldMatrix(true, true);
        region.nearestTo(this.distance < Infinity ? point : this.getCentre(point), from);
        this.distance = Infinity;
        if (best && meshes.includes(best))
            this.#try(best, this.#bestTriangle, region);
        const share = Math.ceil(TRIANGLES_PER_LOOK / meshes.length) + 12;
        for (const mesh of meshes) {
            const count = triangleCount(mesh.geometry) * (mesh.count ?? 1);
            for (let step = Math.min(count, share); step--;)
                this.#try(mesh, ((this.#tried + step) * STRIDE) % count, region);
        }
        if (meshes.length)
            this.#tried = (this.#tried + share) % 1e9;
        if (this.distance === Infinity)
            this.distance = region.nearestTo(this.getCentre(point), from).distanceTo(point);
    }
    /** Triangles are numbered through all of a mesh's instances. */
    #try(mesh, number, region) {
        const { index, drawRange } = mesh.geometry;
        const count = triangleCount(mesh.geometry);
        if (mesh.isInstancedMesh)
            mesh.getMatrixAt(Math.floor(number / count), matrix);
        for (let at = 0; at < 3; at++) {
            const vertex = drawRange.start + 3 * (number % count) + at;
            const corner = mesh.getVertexPosition(index ? index.getX(vertex) : vertex, corners[at]);
            if (isText(mesh))
                corner.z = 0;
            if (mesh.isInstancedMesh)
                corner.applyMatrix4(matrix);
            corner.applyMatrix4(mesh.matrixWorld);
        }
        const distance = region.nearestTo(triangle.closestPointToPoint(from, found), spare).distanceTo(found);
        if (!(distance < this.distance))
            return;
        this.distance = distance;
        this.point.copy(found);
        this.#bestMesh = mesh;
        this.#bestTriangle = number;
    }
    /** What is nested in it is part of it, but for rigs, cargo and other usable objects. */
    #collect(object) {
        const el = entityOf(object);
        const isOther = el?.object3D === object && el !== this.el && (USABLES.on(el) || isPassenger(el));
        if (isOther || object.userData.isDecoration)
            return;
        const mesh = object;
        if (mesh.isMesh && mesh.geometry.attributes.position) {
            const shape = mesh.boundingBox === undefined ? mesh.geometry : mesh;
            if (!shape.boundingBox || (!this.radius && (mesh.isInstancedMesh || isText(mesh))))
                shape.computeBoundingBox();
            this.box.union(bounds.copy(shape.boundingBox).applyMatrix4(poseWithin(this.object, mesh, matrix)));
            this.meshes[this.#meshCount++] = mesh;
        }
        for (const child of object.children)
            this.#collect(child);
    }
}

export { Prompt, USABLES, USE_ICON, Usable };
