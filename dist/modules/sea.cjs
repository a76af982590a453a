/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const common = require('./shared/common.cjs');
require('./shared/sea.cjs');
require('./shared/boat-hull.cjs');
require('./shared/registry.cjs');
require('./shared/drawn-offset.cjs');
require('./shared/roster.cjs');
require('./shared/vessel.cjs');
require('./shared/triangles.cjs');
require('./shared/per-camera.cjs');



exports.version = common.version;
