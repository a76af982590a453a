/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
export { version } from './shared/common.mjs';
import './shared/sea.mjs';
import './shared/boat-hull.mjs';
import './shared/registry.mjs';
import './shared/drawn-offset.mjs';
import './shared/roster.mjs';
import './shared/vessel.mjs';
import './shared/triangles.mjs';
import './shared/per-camera.mjs';
