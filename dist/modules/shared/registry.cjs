/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');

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
function uploadsStallInVR(scene) {
    const { data } = scene.systems.renderer;
    return data.multiviewStereo && runsGlsl(scene) && /^1\.[78]\./.test(common.aframe().version);
}
function warnIfUploadsStall(scene) {
    if (!uploadsStallInVR(scene))
        return;
    common.warnAbout(scene, 'renderer', 'with multiviewStereo, this A-Frame uploads no texture once VR has begun, so our labels, markers, panels ' +
        'and new cutouts will be missing there. Remove multiviewStereo.');
}
/** What a headset writes its pose to: the camera's entity, or with WebGPURenderer the lens inside it. */
function headOf(scene) {
    return runsGlsl(scene) ? scene.camera.el.object3D : scene.camera;
}

const VISITORS = new common.Role();

/** What the page's visitor has asked of every feature. The access module writes it, and without that module it stays as it is. */
const wishes = {
    /** How many times as long they have, to read a notice or to pinch again. */
    patience: 1,
    textScale: 1,
    skin: undefined,
    /** Changes with the two above, so that a picture that has been kept is drawn again. */
    look: '',
    /** Whether the sea is flat, and nothing rocks. */
    isStill: false,
    hidesSigns: false,
    /** The keys for an action, such as `horn`, given those that the page has for it. */
    keysFor: (_action, given) => given,
    /** "Use I J K L", if they have changed the keys that stand for the stick. */
    stickWords: undefined,
};

/** What features and authors have added to every scene, such as input sources or rows of the settings. */
class Registry {
    #items = new Set();
    #watchers = [];
    /** Returns what takes the item out again. */
    add(item) {
        if (!this.#items.has(item))
            this.#tell(item, !!this.#items.add(item));
        return () => void (this.#items.delete(item) && this.#tell(item, false));
    }
    /** Starts each item, now or when it is added, in a scope that closes with it or with `scope`. */
    startEach(scope, start) {
        const started = new Map();
        const follow = (item, isAdded) => {
            started.get(item)?.close();
            started.delete(item);
            if (!isAdded)
                return;
            const own = new common.Scope(scope.el);
            started.set(item, own);
            start(item, own);
        };
        scope.enlist(this.#watchers, follow);
        scope.onClose(() => started.forEach((own) => own.close()));
        for (const item of [...this.#items])
            follow(item, true);
    }
    #tell(item, isAdded) {
        for (const watcher of this.#watchers)
            watcher(item, isAdded);
    }
}

exports.Registry = Registry;
exports.VISITORS = VISITORS;
exports.headOf = headOf;
exports.runsGlsl = runsGlsl;
exports.shaderMaterial = shaderMaterial;
exports.uploadsStallInVR = uploadsStallInVR;
exports.warnIfUploadsStall = warnIfUploadsStall;
exports.wholeCameraOf = wholeCameraOf;
exports.wishes = wishes;
