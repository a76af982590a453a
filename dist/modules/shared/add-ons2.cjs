/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const registry = require('./registry.cjs');

/** What other modules add to a boat that has its own panel, for want of a navigator. Each is started in a scope on the boat. */
const boatPanelAddOns = new registry.Registry();

exports.boatPanelAddOns = boatPanelAddOns;
