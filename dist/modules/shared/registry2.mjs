/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { warn } from './common.mjs';

const registeredModes = new Map();
/** A mode's name as it is registered, however it was typed. */
function modeKey(name) {
    return String(name).trim().toLowerCase();
}
/** Returns what takes the mode away again. */
function registerMode(name, mode) {
    const key = modeKey(name);
    if (typeof name !== 'string' || !/^[^,;]+$/.test(key) || typeof mode?.label !== 'string') {
        warn(`registerNavigationMode("${name}") was ignored. Give it a name with no commas, and an object with a label.`);
    }
    else if (registeredModes.has(key) && mode.isInUse) ;
    else if (registeredModes.has(key) && !registeredModes.get(key)?.isInUse) {
        warn(`registerNavigationMode("${name}") was ignored, because that name is taken. Choose another.`);
    }
    else {
        registeredModes.set(key, mode);
        return () => void (registeredModes.get(key) === mode && registeredModes.delete(key));
    }
    return () => undefined;
}

export { modeKey, registerMode, registeredModes };
