/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { pageThree } from './common.mjs';

/** `value` with the share `left` of its gap to `target` still open. It arrives, rather than closing in for ever. */
function ease(value, target, left) {
    const gap = (value - target) * left;
    return Math.abs(gap) < 1e-7 ? target : target + gap;
}
/** A share from 0 to 1, bent so that it starts and ends at rest. */
function smooth(share) {
    return share * share * (3 - 2 * share);
}

const position = new pageThree.Vector3();
const euler = new pageThree.Euler();
const rotation = new pageThree.Quaternion();
/** Draws an object away from its `position` and `rotation`, which scripts can then read and write without meeting the offset. */
class DrawnOffset {
    object;
    /** In the parent's space, and radians. */
    position = new pageThree.Vector3();
    pitch = 0;
    roll = 0;
    #isOn = false;
    constructor(object) {
        this.object = object;
    }
    set isOn(isOn) {
        if (isOn !== this.#isOn)
            this.object.updateMatrix = isOn ? this.#updateMatrix : pageThree.Object3D.prototype.updateMatrix;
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

export { DrawnOffset, ease, smooth };
