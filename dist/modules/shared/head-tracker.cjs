/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const controls = require('./controls.cjs');

const local = new common.pageThree.Matrix4();
/** Finds the head in a rig's space. In VR the camera entity is a frame behind during tick, so the XR frame is asked instead. */
class HeadTracker {
    rig;
    head;
    /** From the space that the headset reports in, which is the camera's parent's, to the rig's. */
    tracking = new common.pageThree.Matrix4();
    /** False while the active camera is not in the rig. */
    hasCamera = false;
    /** What the last `read` saw: the head changed between screen and headset, or the headset was recentred and so turned. */
    hasJumped = false;
    isRecentred = false;
    recentredBy = 0;
    #scene;
    #reference = null;
    #wasInVR = false;
    #awaitsRecentre = false;
    #onReset = () => (this.#awaitsRecentre = true);
    constructor(scope, rig, head) {
        this.rig = rig;
        this.head = head;
        this.#scene = scope.scene;
        scope.onClose(() => this.#watch(null));
    }
    read() {
        const scene = this.#scene;
        const camera = scene.camera?.el?.object3D;
        this.hasJumped = this.isRecentred = false;
        this.tracking.identity();
        let object = camera?.parent;
        for (; object && object !== this.rig; object = object.parent) {
            this.tracking.premultiply(local.compose(object.position, object.quaternion, object.scale));
        }
        this.hasCamera = !!object;
        if (!object)
            return;
        const isInVR = !!scene.xrSession;
        this.#watch(isInVR ? scene.renderer.xr.getReferenceSpace() : null);
        if (!isInVR)
            local.compose(camera.position, camera.quaternion, camera.scale);
        else if (!controls.readPose(scene, null, local))
            return;
        this.hasJumped = isInVR !== this.#wasInVR;
        this.isRecentred = this.#awaitsRecentre && !this.hasJumped;
        this.#wasInVR = isInVR;
        this.#awaitsRecentre = false;
        const yawBefore = this.isRecentred ? common.yawOf(this.head) : 0;
        this.head.multiplyMatrices(this.tracking, local);
        if (this.isRecentred)
            this.recentredBy = common.wrapAngle(common.yawOf(this.head) - yawBefore);
    }
    #watch(reference) {
        if (reference === this.#reference)
            return;
        this.#reference?.removeEventListener('reset', this.#onReset);
        reference?.addEventListener('reset', this.#onReset);
        this.#reference = reference;
    }
}

exports.HeadTracker = HeadTracker;
