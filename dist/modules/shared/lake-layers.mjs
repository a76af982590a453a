/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
/** The shore module sets it, so that the boat's own script, which has no waters, does not carry it. */
const lakeLayers = {};

export { lakeLayers };
