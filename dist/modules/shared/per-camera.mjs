/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { pageThree, markAsDecoration, Scope } from './common.mjs';

/** How much A-Frame's default 80\u00b0 lens magnifies. Distances between levels of detail are given for it. */
const DEFAULT_ZOOM = 1.19;
/** A thing keeps its finer level until it is this much further off, so that it cannot flicker at a boundary. */
const HYSTERESIS = 1.1;
/** What was made for a camera is freed once the scene has been rendered this often without it. */
const IDLE_RENDERS = 64;
/** What one camera sees, and what is drawn for it alone. */
class CameraView {
    scope;
    camera;
    /** Its children are drawn for this camera only. They set their own world matrices, which no nested render may undo. */
    root = Object.assign(new pageThree.Object3D(), { updateMatrixWorld: () => undefined });
    eye = new pageThree.Vector3();
    #toClipSpace = new pageThree.Matrix4();
    #levels = new WeakMap();
    constructor(scope, camera) {
        this.scope = scope;
        this.camera = camera;
    }
    update() {
        const { camera } = this;
        this.eye.setFromMatrixPosition(camera.matrixWorld);
        this.#toClipSpace.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    }
    /** Whether a sphere reaches into the frustum. three.js's Frustum makes garbage each time that it is set. */
    sees({ center, radius }) {
        const m = this.#toClipSpace.elements;
        for (let plane = 0; plane < 6; plane++) {
            const row = plane >> 1;
            const side = plane & 1 ? -1 : 1;
            const x = m[3] + side * m[row];
            const y = m[7] + side * m[4 + row];
            const z = m[11] + side * m[8 + row];
            const inside = x * center.x + y * center.y + z * center.z + m[15] + side * m[12 + row];
            if (inside < 0 && inside * inside > radius * radius * (x * x + y * y + z * z))
                return false;
        }
        return true;
    }
    /** 0 for full detail, and 1 more for each of `distances` that the thing seems to be beyond. */
    levelOf(thing, distances) {
        const { camera } = this;
        const zoom = Math.abs(camera.projectionMatrix.elements[5]) / DEFAULT_ZOOM;
        // A headset's view is wider, but has the pixels to match, so a wide lens takes no detail away.
        const away = camera.isOrthographicCamera
            ? 1 / zoom
            : (this.eye.distanceTo(thing.bounds.center) - thing.bounds.radius) / Math.max(zoom, 1);
        const last = this.#levels.get(thing) ?? distances.length;
        let level = 0;
        while (level < distances.length && away > distances[level] * thing.scale * (level < last ? 1 : HYSTERESIS))
            level++;
        if (level !== last)
            this.#levels.set(thing, level);
        return level;
    }
}
/**
 * Calls `start` for each camera that renders the scene, and what it returns at the start of each of those renders, when
 * every pose is final. Each camera has its own meshes, since a mirror renders in the middle of another camera's render.
 */
function drawPerCamera(scope, start) {
    const drawings = [];
    function add(camera) {
        const view = new CameraView(new Scope(scope.el), camera);
        view.scope.onClose(() => view.root.removeFromParent());
        hook.add(view.root);
        return view.scope.enlist(drawings, { view, fill: start(view), idle: 0 });
    }
    function update(camera) {
        let current;
        for (let index = drawings.length; index--;) {
            const drawing = drawings[index];
            drawing.view.root.visible = drawing.view.camera === camera;
            if (drawing.view.root.visible)
                current = drawing;
            else if (++drawing.idle > IDLE_RENDERS)
                drawing.view.scope.close();
        }
        current ??= add(camera);
        current.idle = 0;
        current.view.update();
        current.fill();
    }
    // Both of three.js's renderers update an LOD as they come to it. The scene's `onBeforeRender` is left to authors.
    const hook = Object.assign(new pageThree.LOD(), { update });
    hook.layers.test = () => true;
    markAsDecoration(hook);
    const { children } = scope.scene.object3D.add(hook);
    // First, so that it runs before the renderer has looked at anything else.
    children.unshift(...children.splice(children.indexOf(hook), 1));
    scope.onClose(() => {
        while (drawings.length)
            drawings[0].view.scope.close();
        hook.removeFromParent();
    });
}
/** Whether a render of `root` comes to the object. It does not if that or an ancestor is hidden, or idle in a pool. */
function isShownIn(root, object) {
    return !!object && object.visible && (object === root || isShownIn(root, object.parent));
}

export { drawPerCamera, isShownIn };
