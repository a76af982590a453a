// Plays a scenario in a browser, and returns what was seen.
const { DRIVERS } = require('../browser/support/drivers');
const { SAMPLER } = require('./sampler');

/**
 * How many frames after the one in which a key is first read the throttle answers it at the helm.
 * It is 1 in the released script.
 */
async function helmDelay(open) {
  const page = await open(`<a-boat boat-helm></a-boat>
    <a-entity one-handed-navigator="modes: helm" position="0 0.3 0.3"><a-camera></a-camera></a-entity>`);
  await page.keyboard.down('w');
  return page.evaluate(() => {
    const throttles = [];
    clock.run(0.1, 60, () => throttles.push(component('boat-physics', 'a-boat').throttle));
    return throttles.indexOf(1);
  });
}

/**
 * A scenario has `markup`, `watch` (see sampler.js) and `play`, and may have:
 * - device: one of the browser tests' DRIVERS. The keyboard by default.
 * - script: a function to run in the page before the scene is made.
 * - every: the frames between samples.
 */
async function play(open, scenario, delay) {
  const { markup, watch, device = 'the keyboard', script = () => {}, every = 15 } = scenario;
  const page = await open(markup, { ...DRIVERS[device].options, script: `${SAMPLER}(${script})()` });
  const hand = await DRIVERS[device].start(page);
  await page.evaluate((...values) => window.startSampling(...values), watch, every);

  /** Holds the stick from now on, and lets time pass. */
  async function stick(forward, right, seconds = 0, fps = 60) {
    await (forward || right ? hand.push(forward, right) : hand.release());
    // Touches are delivered with the browser's next real frame.
    if (page.viewport().hasTouch) await page.evaluate(() => clock.realFrame());
    await page.run(seconds, fps);
  }

  /** Does something at the helm so that it reaches the boat two frames from now, whether the helm is a frame late or not. */
  async function atHelm(act, seconds) {
    await page.frames(1 - delay);
    await act();
    await page.frames(delay);
    await page.run(seconds);
  }

  await scenario.play({
    page,
    hand,
    stick,
    atHelm,
    steer: (forward, right, seconds) => atHelm(() => stick(forward, right), seconds),
    async nextMode() {
      await hand.pressMode();
      await page.run(0.25);
    },
  });
  return page.evaluate(() => window.takeRecording());
}

module.exports = { helmDelay, play };
