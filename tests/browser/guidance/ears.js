// What a visitor without sight has of a page: the live regions, the browser's voice, and the sounds.

/** Runs in the page before it loads. `voice` is how its speech synthesis behaves: 'none', 'good', 'endless' or 'dumb'. */
function installEars(voice, choices) {
  const heard = [];
  const now = () => performance.now() / 1000;
  const observer = new MutationObserver(readRegions);
  function readRegions(records) {
    for (const { target, addedNodes } of records) {
      const by = target.getAttribute?.('aria-live');
      for (const node of by ? addedNodes : []) heard.push({ at: now(), by, text: node.textContent.trim() });
    }
  }
  observer.observe(document, { childList: true, subtree: true });

  // Notes that are begun in one frame, into one panner, are one sound.
  let sound;
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target, ...rest) {
    // What follows a panner in three dimensions is a boat or the water, and no part of a cue.
    if (this instanceof PannerNode) sound = undefined;
    if (this instanceof StereoPannerNode) heard.push((sound = { at: now(), pan: this.pan.value, notes: [] }));
    if (this instanceof BiquadFilterNode && sound?.at === now()) sound.notes.push(Math.round(this.frequency.value));
    if (this instanceof AudioBufferSourceNode && sound?.at === now()) sound.wave = 'noise';
    if (this instanceof OscillatorNode && sound?.at === now() && !sound.isWhole) {
      sound.wave = this.type;
      sound.notes.push(Math.round(this.frequency.value));
    }
    return connect.call(this, target, ...rest);
  };
  // The last note is given something to do at its end. What follows is another sound, such as a mode's beep.
  Object.defineProperty(OscillatorNode.prototype, 'onended', {
    set() {
      if (sound) sound.isWhole = true;
    },
  });

  let speaking;
  const voices = [
    { name: 'Far', lang: 'en-US', localService: false, default: true },
    { name: 'Near', lang: 'en-GB', localService: true, default: false },
    { name: 'Proche', lang: 'fr-FR', localService: true, default: false },
  ];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const synthesis = {
    getVoices: () => (voice === 'none' ? [] : voices),
    speak(utterance) {
      if (voice === 'dumb') return;
      const { text, lang } = utterance;
      const line = { at: now(), by: 'voice', text, lang, name: utterance.voice?.name, isOverOther: !!speaking };
      heard.push(line);
      speaking = { utterance, line, endsAt: now() + text.length / 15 };
      utterance.onstart?.();
    },
    cancel() {
      const cut = speaking;
      speaking = undefined;
      if (cut) cut.line.wasCut = true;
      cut?.utterance.onerror?.({ error: 'interrupted' });
    },
  };
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });

  if (choices && !localStorage.length) localStorage.setItem('aframe-singlehanded', JSON.stringify(choices));
  /** Lets time pass, and returns what has been heard since the last call. */
  window.listen = (seconds, fps = 30) => {
    clock.run(seconds, fps, () => {
      readRegions(observer.takeRecords());
      if (voice !== 'good' || !(speaking?.endsAt < now())) return;
      const { utterance } = speaking;
      speaking = undefined;
      utterance.onend?.();
    });
    readRegions(observer.takeRecords());
    return heard.splice(0);
  };
}

/** A sound as docs/guidance.md describes it, by its timbre and its tune alone. */
function recognise({ wave, notes }) {
  const side = notes.at(-1) > notes[0] ? 'Right' : 'Left';
  if (wave === 'noise') return notes[0] < 1000 ? 'thud' : 'hiss';
  if (wave === 'sine') return notes.length > 1 ? 'trill' : 'ding';
  if (wave === 'square') return notes.length > 1 ? 'alarm' : 'tick';
  if (wave === 'triangle') return notes.length > 2 ? 'chord' : side.toLowerCase();
  return notes.length > 1 ? `hard${side}` : 'behind';
}

/** Options for `open` and `visit`, which give the page ears. `choices` are saved settings. */
function withEars({ voice = 'none', choices, prepare, ...options } = {}) {
  const saved = choices && { ...SAVED, choices };
  return {
    ...options,
    async prepare(page) {
      await prepare?.(page);
      await page.evaluateOnNewDocument(installEars, voice, saved);
    },
  };
}

const SAVED = { version: 1 };

/** What is heard in so many seconds: `lines` and `sounds` in full, and their `said` words and `cues`. */
async function listen(page, seconds, fps) {
  const heard = await page.evaluate((...values) => window.listen(...values), seconds, fps ?? 30);
  const lines = heard.filter(({ by }) => by);
  const sounds = heard.filter(({ notes }) => notes).map((sound) => ({ ...sound, cue: recognise(sound) }));
  return { lines, sounds, said: lines.map(({ text }) => text), cues: sounds.map(({ cue }) => cue) };
}

module.exports = { withEars, listen };
