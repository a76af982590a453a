const { measure } = require('../measure');
const { timesFaster, timesTheCost } = require('../rows');
const { aimAtTerrain, blinkAtTerrain } = require('../subjects/aiming');

module.exports = async (browser) => {
  const { large, small, blink, blinkWithBVH } = await measure(browser, {
    large: aimAtTerrain(500_000),
    small: aimAtTerrain(5000),
    blink: blinkAtTerrain(200),
    blinkWithBVH: blinkAtTerrain(500_000, { withBVH: true }),
  });
  const what = 'Aiming at 500,000 triangles';
  return [
    timesFaster(what, large, 'blink-controls at 200', blink, 20),
    timesFaster(what, large, 'blink-controls with a BVH', blinkWithBVH, 2.7),
    timesTheCost(what, large, 'ours at 5,000', small, 2),
  ];
};
