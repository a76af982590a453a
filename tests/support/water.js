// Flat water for the simulation to run on.
const { Matrix4 } = require('three');
const { Waves } = require('../../src/sea/waves');

/** `at` is the x and z of its middle, and `yaw` is in radians. */
function water({ level = 0, at = [0, 0], yaw = 0, width = 0, length = 0, ...weather } = {}) {
  const calm = { waveHeight: 0, waveLength: 10, waveHeading: 0, choppiness: 0, current: 0, currentHeading: 0 };
  const waves = new Waves({ ...calm, ...weather });
  waves.configure({ ...calm, ...weather });
  waves.level = level;
  waves.basin.resize(width, length);
  waves.basin.follow(new Matrix4().makeRotationY(yaw).setPosition(at[0], level, at[1]));
  return waves;
}

module.exports = { water };
