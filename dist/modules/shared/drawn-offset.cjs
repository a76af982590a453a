/*! aframe-singlehanded 0.1.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');

/** `value` with the share `left` of its gap to `target` still open. It arrives, rather than closing in for ever. */
function ease(value, target, left) {
    const gap = (value - target) * left;
    return Math.abs(gap) < 1e-7 ? target : target + gap;
}
/** A share from 0 to 1, bent so that it starts and ends at rest. */
function smooth(share) {
    return share * share * (3 - 2 * share);
}

/** False with three.js's WebGPURenderer, which takes node materials instead. */
function runsGlsl(scene) {
    return !('isWebGPURenderer' in scene.renderer);
}
function useHighPrecision(program) {
    program.precision = 'highp';
}
/** A material of our own GLSL, which needs full precision whatever the scene's `renderer` asks for. */
function shaderMaterial(parameters) {
    // Not `material.precision`, which three.js goes on to use for the author's materials too.
    return Object.assign(new common.pageThree.ShaderMaterial(parameters), { onBeforeCompile: useHighPrecision });
}
/** The camera that something is being drawn for. For an eye of the headset, that is the scene's own. */
function wholeCameraOf(scene, camera) {
    const headset = scene.renderer.xr.getCamera();
    return camera === headset || headset.cameras.includes(camera) ? scene.camera : camera;
}
/** With multiview, the three.js in these A-Frames puts off every texture upload from its first frame in VR, for good. */
function warnIfUploadsStall(scene) {
    const { data } = scene.systems.renderer;
    if (!data.multiviewStereo || !runsGlsl(scene) || !/^1\.[78]\./.test(common.aframe().version))
        return;
    common.warnAbout(scene, 'renderer', 'with multiviewStereo, this A-Frame uploads no texture once VR has begun, so our labels, markers, panels ' +
        'and new cutouts will be missing there. Remove multiviewStereo.');
}
/** What a headset writes its pose to: the camera's entity, or with WebGPURenderer the lens inside it. */
function headOf(scene) {
    return runsGlsl(scene) ? scene.camera.el.object3D : scene.camera;
}

const VISITORS = new common.Role();

const position = new common.pageThree.Vector3();
const euler = new common.pageThree.Euler();
const rotation = new common.pageThree.Quaternion();
/** Draws an object away from its `position` and `rotation`, which scripts can then read and write without meeting the offset. */
class DrawnOffset {
    object;
    /** In the parent's space, and radians. */
    position = new common.pageThree.Vector3();
    pitch = 0;
    roll = 0;
    #isOn = false;
    constructor(object) {
        this.object = object;
    }
    set isOn(isOn) {
        if (isOn !== this.#isOn)
            this.object.updateMatrix = isOn ? this.#updateMatrix : common.pageThree.Object3D.prototype.updateMatrix;
        this.#isOn = isOn;
    }
    #updateMatrix = () => {
        const { object, pitch, roll } = this;
        const { x, y, z, order } = object.rotation;
        if (pitch || roll)
            rotation.setFromEuler(euler.set(x + pitch, y, z + roll, order));
        else
            rotation.copy(object.quaternion);
        object.matrix.compose(position.addVectors(object.position, this.position), rotation, object.scale);
        object.matrixWorldNeedsUpdate = true;
    };
}

exports.DrawnOffset = DrawnOffset;
exports.VISITORS = VISITORS;
exports.ease = ease;
exports.headOf = headOf;
exports.runsGlsl = runsGlsl;
exports.shaderMaterial = shaderMaterial;
exports.smooth = smooth;
exports.warnIfUploadsStall = warnIfUploadsStall;
exports.wholeCameraOf = wholeCameraOf;
