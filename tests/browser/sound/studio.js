// Records a page's sound. Its audio context is an offline one, which renders in step with the scene's frames.
const { open } = require('../support/browser');

/** Runs in the page before it loads. */
function installStudio(seconds) {
  const RATE = 48000;
  const FPS = 30;
  const { suspend, resume } = OfflineAudioContext.prototype;
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  Object.defineProperties(context, {
    state: { value: 'running' },
    resume: { value: async () => {} },
    close: { value: async () => {} },
  });
  window.AudioContext = function () {
    return context;
  };
  let left, right;
  // Loops begin at random, and a recording is to be the same on every run.
  let seed = 1;
  Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;

  /** Runs the scene and records it. `cues` are things to do, by the second at which to do them. */
  window.take = async (cues = {}) => {
    const due = Object.entries(cues).sort(([one], [other]) => one - other);
    const errors = [];
    for (let frame = 0; frame < seconds * FPS; frame++) {
      suspend.call(context, frame / FPS).then(() => {
        try {
          while (due[0]?.[0] <= frame / FPS) due.shift()[1]();
          clock.frame(1000 / FPS);
        } catch (error) {
          errors.push(error);
        }
        resume.call(context);
      });
    }
    const recording = await context.startRendering();
    if (errors.length) throw errors[0];
    [left, right] = window.channels = [0, 1].map((channel) => recording.getChannelData(channel));
  };

  const decibels = (samples) => 10 * Math.log10(samples.reduce((sum, one) => sum + one * one, 1e-20) / samples.length);
  const largest = (samples) => samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
  const slopes = (samples) => samples.subarray(1).map((one, index) => one - samples[index]);

  /** The firings a second, as the strongest beat in the sound's power. Lower beats weigh more, or an overtone could win. */
  function beatOf(samples) {
    const power = new Float32Array(Math.floor(samples.length / 48));
    for (let index = 0; index < 48 * power.length; index++) power[Math.floor(index / 48)] += samples[index] ** 2;
    const mean = power.reduce((sum, one) => sum + one) / power.length;
    let best = { strength: 0 };
    for (let hertz = 10; hertz < 100; hertz += 0.25) {
      const along = (wave) =>
        power.reduce((sum, one, index) => sum + (one - mean) * wave((2 * Math.PI * hertz * index) / 1000), 0);
      const strength = Math.hypot(along(Math.sin), along(Math.cos)) / Math.sqrt(hertz);
      if (strength > best.strength) best = { strength, hertz };
    }
    return best.hertz;
  }

  /** What was recorded between two times. Levels are in dB of the full range, and `treble` weighs the high notes. */
  window.heard = (from, to) => {
    const [one, other] = [left, right].map((channel) => channel.subarray(from * RATE, to * RATE));
    const both = one.map((sample, index) => (sample + other[index]) / 2);
    return {
      left: decibels(one),
      right: decibels(other),
      level: 10 * Math.log10((10 ** (decibels(one) / 10) + 10 ** (decibels(other) / 10)) / 2),
      treble: decibels(slopes(both)),
      peak: Math.max(largest(one), largest(other)),
      steepest: Math.max(largest(slopes(one)), largest(slopes(other))),
      difference: largest(one.map((sample, index) => sample - other[index])),
      beat: to - from >= 1 ? beatOf(slopes(both)) : undefined,
    };
  };
}

/** Opens markup with `take` and `heard` in the page, for a recording of so many seconds. */
function openStudio(markup, seconds, { prepare, ...options } = {}) {
  return open(markup, {
    ...options,
    async prepare(page) {
      await prepare?.(page);
      await page.evaluateOnNewDocument(installStudio, seconds);
    },
  });
}

/** What was heard in each of some spans of time. */
const heardIn = (page, ...spans) => page.evaluate((spans) => spans.map((span) => window.heard(...span)), spans);

module.exports = { openStudio, heardIn };
