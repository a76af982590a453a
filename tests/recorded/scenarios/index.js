// Each fixture is recorded from version 0.1.0 as released (`git show 745af5c:dist/aframe-singlehanded.min.js`),
// unless its scenario has a `correction`, which says what it was recorded from and why.
module.exports = { SCENARIOS: { ...require('./voyages'), ...require('./walks'), ...require('./aboard') } };
