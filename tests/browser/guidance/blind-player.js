const { DRIVERS } = require('../support/drivers');
const { listen, withEars } = require('./ears');

/** From a sound's start to the thumb's answer, in seconds. */
const REACTION = 0.4;
const STEP = 0.1;
const MODES = /^(Walk|Turn|Teleport|Helm|Use|Places|Listen|Settings)\b/;
const D = Math.SQRT1_2;

/** The push of the stick, forward and right, that answers each of the beacon's sounds. */
const ON_FOOT = { ding: [1, 0], left: [D, -D], right: [D, D], hardLeft: [0, -1], hardRight: [0, 1], behind: [-1, 0] };
const AT_HELM = { ding: [1, 0], left: [D, -D], right: [D, D], hardLeft: [0, -1], hardRight: [0, 1], behind: [0, 1] };

/** Someone who cannot see. They know only what they have heard, and change nothing except through their device. */
class BlindPlayer {
  lines = [];
  sounds = [];
  seconds = 0;
  mode = 'Walk';

  static async join(load, what, device, options) {
    const driver = DRIVERS[device];
    const page = await load(what, withEars({ ...driver.options, ...options, renders: false }));
    return new BlindPlayer(page, await driver.start(page));
  }

  constructor(page, device) {
    this.page = page;
    this.device = device;
  }

  get said() {
    return this.lines.map(({ text }) => text);
  }

  async wait(seconds) {
    const heard = await listen(this.page, seconds, 20);
    this.seconds += seconds;
    this.lines.push(...heard.lines);
    this.sounds.push(...heard.sounds);
    for (const text of heard.said) this.mode = text.match(MODES)?.[1] ?? this.mode;
    return heard;
  }

  async waitFor(words, seconds) {
    for (let left = seconds; left > 0; left--) if ((await this.wait(1)).said.some((text) => words.test(text))) return;
    throw new Error(`Never heard ${words}, only:\n${this.said.slice(-12).join('\n')}`);
  }

  /** Returns the answer. */
  async flick(forward, right) {
    await this.device.push(forward, right);
    const { said } = await this.wait(0.3);
    await this.device.release();
    return [...said, ...(await this.wait(0.2)).said];
  }

  async chooseMode(mode) {
    for (let presses = 0; this.mode !== mode; presses++) {
      if (presses > 9) throw new Error(`Never heard the mode ${mode}, only:\n${this.said.slice(-12).join('\n')}`);
      await this.device.pressMode();
      await this.wait(0.6);
    }
  }

  async choosePlace(name) {
    await this.chooseMode('Places');
    const isNamed = (said) => said.some((text) => text.replace('Places: ', '').startsWith(`${name}, `));
    for (let flicks = 0, said = this.said.slice(-1); !isNamed(said); flicks++, said = await this.flick(-1, 0))
      if (flicks > 12) throw new Error(`Never heard ${name} in the list, only:\n${this.said.slice(-12).join('\n')}`);
    await this.flick(0, 1);
  }

  /** Uses whatever is named so, in the Use mode. */
  async use(label) {
    await this.chooseMode('Use');
    const focus = () => this.said.findLast((text) => /^(?!In reach).*\. .*(Press|forward)/s.test(text));
    await this.wait(3);
    for (let flicks = 0; !focus()?.startsWith(label); flicks++) {
      if (flicks > 3) throw new Error(`Never heard ${label}, only:\n${this.said.slice(-12).join('\n')}`);
      await this.flick(0, 1);
      await this.wait(3);
    }
    await this.flick(1, 0);
  }

  /**
   * Steers by the beacon until its chord. It goes by timbre and tune, and never by which ear a sound is in. Of the
   * words, it needs only the mode's name, and those that `onLine` acts on.
   */
  async followBeacon({ seconds = 300, onLine } = {}) {
    const due = [];
    let course = 'tick';
    let easesUntil = 0;
    let { mode } = this;
    let pushed;
    for (const end = this.seconds + seconds; this.seconds < end;) {
      const { cues, said } = await this.wait(STEP);
      due.push(...cues.map((cue) => ({ cue, at: this.seconds + REACTION - STEP })));
      for (const text of said) if (await onLine?.(text)) pushed = undefined;
      while (due[0]?.at <= this.seconds + 1e-6) {
        const { cue } = due.shift();
        if (cue === 'chord') return this.device.release();
        if (cue === 'alarm') easesUntil = this.seconds + 1.2;
        if (cue in ON_FOOT || cue === 'tick') course = cue;
      }
      // A new mode waits for the stick to be let go, and what was sounded for the last one no longer holds.
      if (mode !== this.mode) [mode, course, due.length] = [this.mode, 'tick', 0];
      const [forward, right] = (mode === 'Helm' ? AT_HELM : ON_FOOT)[course] ?? [0, 0];
      const push = this.seconds < easesUntil ? [0, Math.sign(right)] : [forward, right];
      if (`${push}` !== pushed) await (push.some(Boolean) ? this.device.push(...push) : this.device.release());
      pushed = `${push}`;
    }
    throw new Error(`The beacon never ended:\n${this.said.slice(-12).join('\n')}`);
  }

  /** The most lines within any one minute, but for the answers to presses: the modes, and the list of places. */
  get mostNewsAMinute() {
    const lines = this.lines.filter(({ text }) => !MODES.test(text) && !/, \d+ m\b/.test(text));
    return Math.max(...lines.map(({ at }) => lines.filter((other) => other.at >= at && other.at < at + 60).length));
  }
}

module.exports = { BlindPlayer };
