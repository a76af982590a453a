/*! aframe-singlehanded 0.1.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const navigator = require('./modules/navigator.cjs');
require('./modules/a-boat.cjs');
require('./modules/surface-rider.cjs');
require('./modules/usable-object.cjs');
require('./modules/places.cjs');
require('./modules/boat-pilot.cjs');
require('./modules/boat-settings.cjs');
require('./modules/access.cjs');
const controls = require('./modules/shared/controls.cjs');
const pageSettings = require('./modules/shared/page-settings.cjs');
const common = require('./modules/shared/common.cjs');
require('./modules/shared/key-source.cjs');
require('./modules/shared/wishes.cjs');
require('./modules/shared/solid-surface.cjs');
require('./modules/shared/walker.cjs');
require('./modules/shared/registry.cjs');
require('./modules/shared/touch-source.cjs');
require('./modules/shared/menu.cjs');
require('./modules/shared/drawn-offset.cjs');
require('./modules/shared/anchor.cjs');
require('./modules/shared/add-ons.cjs');
require('./modules/shared/hands.cjs');
require('./modules/shared/key-names.cjs');
require('./modules/shared/head-tracker.cjs');
require('./modules/shared/settings-mode.cjs');
require('./modules/shared/sea.cjs');
require('./modules/shared/roster.cjs');
require('./modules/shared/vessel.cjs');
require('./modules/shared/triangles.cjs');
require('./modules/shared/per-camera.cjs');
require('./modules/shared/boat-hull.cjs');
require('./modules/boat.cjs');
require('./modules/shared/fleet.cjs');
require('./modules/shared/settings-rows.cjs');
require('./modules/shared/markers.cjs');
require('./modules/shared/bearing.cjs');
require('./modules/shared/usable.cjs');
require('./modules/shared/escort.cjs');
require('./modules/shared/slices.cjs');
require('./modules/shared/strings.cjs');
require('./modules/shared/direct-menus.cjs');
require('./modules/shared/selectors.cjs');
require('./modules/shared/berth.cjs');
require('./modules/shared/add-ons2.cjs');



exports.registerNavigationMode = navigator.registerNavigationMode;
exports.announce = controls.announce;
exports.defineStrings = controls.defineStrings;
exports.registerInputSource = controls.registerInputSource;
exports.setStrings = controls.setStrings;
exports.registerSetting = pageSettings.registerSetting;
exports.version = common.version;
//# sourceMappingURL=aframe-singlehanded.cjs.map
