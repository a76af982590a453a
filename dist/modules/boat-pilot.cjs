/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const common = require('./shared/common.cjs');
require('./shared/boat-pilot.cjs');
require('./boat.cjs');
const controls = require('./shared/controls.cjs');
require('./shared/berth.cjs');
require('./shared/fleet.cjs');
require('./shared/drawn-offset.cjs');
require('./shared/solids.cjs');
require('./shared/registry.cjs');
require('./shared/strings.cjs');
require('./shared/roster.cjs');
require('./shared/vessel.cjs');
require('./shared/triangles.cjs');
require('./shared/slider.cjs');
require('./shared/solid-surface.cjs');
require('./shared/bearing.cjs');
require('./shared/markers.cjs');
require('./shared/strings2.cjs');
require('./shared/selectors.cjs');
require('./shared/slices.cjs');
require('./shared/touch-source.cjs');
require('./shared/shade.cjs');
require('./shared/head-tracker.cjs');
require('./shared/hands.cjs');
require('./shared/key-names.cjs');
require('./shared/listener.cjs');
require('./shared/sounds.cjs');
require('./shared/key-source.cjs');
require('./shared/menu.cjs');
require('./shared/settings-rows.cjs');
require('./shared/lake-layers.cjs');
require('./shared/boat-hull.cjs');



exports.version = common.version;
exports.announce = controls.announce;
exports.defineStrings = controls.defineStrings;
exports.registerInputSource = controls.registerInputSource;
exports.setStrings = controls.setStrings;
