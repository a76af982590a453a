/*! aframe-singlehanded 0.1.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
export { registerNavigationMode, registerSetting } from './navigator.mjs';
import './a-boat.mjs';
import './surface-rider.mjs';
export { defineStrings, registerInputSource, setStrings } from './shared/controls.mjs';
export { version } from './shared/common.mjs';
import './shared/solid-surface.mjs';
import './shared/ground-finder.mjs';
import './shared/drawn-offset.mjs';
import './shared/sea.mjs';
import './shared/roster.mjs';
import './shared/boat-hull.mjs';
import './boat.mjs';
