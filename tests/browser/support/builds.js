// Where the test server has the scripts.
const { ROOT } = require('../../../scripts/paths');

const BUNDLE = '/dist/aframe-singlehanded.min.js';
const AFRAME_BUILDS = {
  1.6: '/node_modules/aframe-1.6/dist/aframe-v1.6.0.min.js',
  1.7: '/node_modules/aframe-1.7/dist/aframe-v1.7.1.min.js',
  1.8: '/node_modules/aframe/dist/aframe-v1.8.0.min.js',
};

module.exports = { AFRAME_BUILDS, BUNDLE, ROOT };
