/*! aframe-singlehanded 0.1.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const navigator = require('./modules/navigator.cjs');
require('./modules/a-boat.cjs');
require('./modules/surface-rider.cjs');
const controls = require('./modules/shared/controls.cjs');
const common = require('./modules/shared/common.cjs');
require('./modules/shared/solid-surface.cjs');
require('./modules/shared/ground-finder.cjs');
require('./modules/shared/drawn-offset.cjs');
require('./modules/shared/sea.cjs');
require('./modules/shared/roster.cjs');
require('./modules/shared/boat-hull.cjs');
require('./modules/boat.cjs');



exports.registerNavigationMode = navigator.registerNavigationMode;
exports.registerSetting = navigator.registerSetting;
exports.defineStrings = controls.defineStrings;
exports.registerInputSource = controls.registerInputSource;
exports.setStrings = controls.setStrings;
exports.version = common.version;
//# sourceMappingURL=aframe-singlehanded.cjs.map
