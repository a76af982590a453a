// Someone with one switch. They choose by `highlighted` alone, react in 0.65 s give or take 0.17, and sometimes slip.
const { controller, fingers } = require('../support/input');

const FPS = 20;
const REACTION = { mean: 0.65, deviation: 0.17 };
/** The board takes a press this soon after the highlight has moved on for the action before. */
const FORGIVEN_SECONDS = 0.25;
const WAYS_OUT = ['Go back', 'Close', 'Stop'];

const setPad = (page, index, pressed) =>
  page.evaluate((index, pressed) => void (window.pad.buttons[index] = { pressed }), index, pressed);

function padButton(mapping, index) {
  return {
    options: {
      prepare: (page) =>
        page.evaluateOnNewDocument((mapping) => {
          window.pad = { id: 'Pad', mapping, axes: [0, 0, 0, 0], buttons: Array(17).fill({ pressed: false }) };
          navigator.getGamepads = () => [window.pad];
        }, mapping),
    },
    start: (page) => async () => {
      for (const pressed of [true, false]) await setPad(page, index, pressed).then(() => page.frames());
    },
  };
}

const controllerButton = (name) => ({
  options: { headset: { hands: ['right'] } },
  start: (page) => page.enterVR().then(() => () => controller(page, 'right').press(name)),
});

/** Each has the options for its page, and `start`, which gives what presses it once. */
const SWITCHES = {
  Space: { start: (page) => () => page.keyboard.press('Space') },
  Enter: { start: (page) => () => page.keyboard.press('Enter') },
  'a click': { start: (page) => () => page.mouse.click(420, 170) },
  'a tap': {
    options: { phone: true },
    async start(page) {
      const touch = await fingers(page);
      return () => touch.down(190, 380).then(() => touch.up());
    },
  },
  "a gamepad's A": padButton('standard', 0),
  "a gamepad's shoulder": padButton('standard', 5),
  "a gamepad's trigger": padButton('standard', 7),
  'a switch box': padButton('', 2),
  "a controller's A": controllerButton('a-button'),
  "a controller's trigger": controllerButton('trigger'),
  "a controller's grip": controllerButton('squeeze'),
  'a pinch': {
    options: { headset: { hands: ['right'] } },
    async start(page) {
      await page.evaluate(() => void (xr.primaryInputMode = 'hand'));
      await page.enterVR();
      return async () => {
        for (const value of [1, 0]) {
          await page.evaluate((value) => xr.hands.right.updatePinchValue(value), value);
          await page.frames();
        }
      };
    },
  },
};

/** Mulberry32. */
function randomFrom(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function installEyes() {
  window.lit = () =>
    ($('[one-handed-navigator]')?.components['one-handed-navigator'] ?? component('boat-settings')).highlighted;
}

class Presser {
  presses = 0;
  slips = 0;

  /**
   * Opens a page with `load`, which is `open` or `visit`.
   * - saved: the choices that the visitor has made before.
   * - slipShare: how often they press for an action that they do not want.
   */
  static async join(load, what, name, { saved = { inputStyle: 'switch' }, seed = 1, slipShare = 0, ...more } = {}) {
    const { options = {}, start } = SWITCHES[name];
    const prepare = async (page) => {
      await options.prepare?.(page);
      await page.evaluateOnNewDocument((saved) => {
        localStorage['aframe-singlehanded'] ??= JSON.stringify({ version: 1, choices: saved });
      }, saved);
    };
    const page = await load(what, { renders: false, ...options, ...more, prepare });
    await page.evaluate(installEyes);
    const presser = Object.assign(new Presser(), { page, slipShare, random: randomFrom(seed) });
    presser.pressOnce = await start(page);
    presser.startedAt = await presser.now();
    return presser;
  }

  now() {
    return this.page.evaluate(() => performance.now() / 1000);
  }

  async score() {
    return { presses: this.presses, slips: this.slips, seconds: Math.round((await this.now()) - this.startedAt) };
  }

  lit() {
    return this.page.evaluate(() => window.lit());
  }

  wait(seconds) {
    return this.page.run(seconds, FPS);
  }

  async press() {
    this.presses++;
    await this.pressOnce();
    await this.wait(0.05);
  }

  /** Waits for the highlight to leave a label, and gives the next. */
  next(label, most = 12) {
    return this.page.evaluate(
      (label, frames, fps) => {
        while (window.lit() === label && frames--) clock.frame(1000 / fps);
        return window.lit();
      },
      label,
      most * FPS,
      FPS,
    );
  }

  /** Presses in answer to what is lit now. Gives whether that was still lit, or had been a moment before. */
  async react() {
    const normal = Math.sqrt(-2 * Math.log(1 - this.random())) * Math.cos(2 * Math.PI * this.random());
    const seconds = Math.max(REACTION.mean + REACTION.deviation * normal, 0.2);
    const lateBy = await this.page.evaluate(
      (seconds, fps) => {
        const label = window.lit();
        let late = 0;
        clock.run(seconds, fps, () => (late += window.lit() === label ? 0 : 1 / fps));
        return late;
      },
      seconds,
      FPS,
    );
    await this.press();
    return lateBy < FORGIVEN_SECONDS;
  }

  /** Takes one of these labels on the page that is shown, or on its further pages. Gives it, or null after a slip or if there is none. */
  async take(labels) {
    const mayTurnPages = !WAYS_OUT.includes(labels[0]);
    const seen = [];
    let slipAt = this.random() < this.slipShare ? Math.floor(this.random() * 3) : -1;
    for (let label = await this.lit(), looks = 0; looks < 80; looks++) {
      if (label === null) {
        // After a movement the highlight comes back by itself, and after two loops it needs a press.
        if ((label = await this.next(null, 1.5)) === null) label = await this.react().then(() => this.lit());
        continue;
      }
      if (labels.includes(label) && (slipAt < 0 || label === 'Stop')) return (await this.react()) ? label : null;
      if (!labels.includes(label) && !slipAt--) {
        this.slips++;
        return this.react().then(() => null);
      }
      if (slipAt < 0 && seen.includes(label) && label !== 'Next page') return null;
      if (label === 'Next page' && mayTurnPages) {
        if (!(await this.react())) return null;
        label = await this.lit();
      } else {
        if (label !== 'Go back' && slipAt < 0) seen.push(label);
        label = await this.next(label, label === 'Stop' ? 0.1 : 12);
      }
    }
    return null;
  }

  /** Finds the way back to the first level, with nothing moving. */
  async recover() {
    for (let tries = 0; tries < 12; tries++) {
      const { slipShare } = this;
      const label = (await this.lit()) ?? (await this.next(null, 1.5));
      if (label === 'Forward') return;
      this.slipShare = 0;
      await this.take(WAYS_OUT);
      this.slipShare = slipShare;
    }
    throw new Error(`There is no way out from "${await this.lit()}".`);
  }

  /** Takes each label in turn. Gives false, from the first level, if it went wrong. */
  async tryTo(...path) {
    for (const label of path) {
      if (await this.take([label])) continue;
      await this.recover();
      return false;
    }
    return true;
  }

  async choose(...path) {
    for (let tries = 0; tries < 6; tries++) if (await this.tryTo(...path)) return;
    throw new Error(`${path.join(' > ')} could not be chosen.`);
  }

  /** Sits through a journey, until it ends or asks for something. */
  ride(most = 200) {
    return this.next('Stop', most);
  }
}

module.exports = { Presser, SWITCHES, FPS };
