/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { list } from './common.mjs';

const asSelector = (written) => written instanceof Element ? (written.id ? `#${CSS.escape(written.id)}` : undefined) : String(written).trim();
function selector() {
    return { type: 'string', default: '', allowed: 'a selector such as #bell', read: asSelector };
}
function selectors() {
    const listed = list([], 'selectors such as #pier', (written) => written);
    const read = (written) => {
        const items = Array.isArray(written) ? written.map(asSelector) : [asSelector(written)];
        if (items.includes(undefined))
            return undefined;
        // One at a time, since a list drops repeats and a route may call somewhere twice.
        return `${items}`.split(',').flatMap((item) => listed.read(item));
    };
    return { ...listed, read };
}
/** The entities that a selector names. An id may lack its `#`, or begin with a digit. */
function findEntities(scene, written) {
    const byId = scene.querySelector(`[id="${CSS.escape(written.replace(/^#/, ''))}"]`);
    try {
        return [...(byId ? [byId] : scene.querySelectorAll(written))].filter((el) => el.object3D);
    }
    catch {
        return [];
    }
}

export { findEntities, selector, selectors };
