/** A voice that has not begun after this long is taken to be broken. */
const STARTING_SECONDS = 1.5;

/** The best for a language. One on the device comes first, since any other sends the words to a server. */
function findVoice(lang: string): SpeechSynthesisVoice | undefined {
  const tags = (tag: string) => tag.toLowerCase().split(/[-_]/);
  const [language, region] = tags(lang);
  const worth = (voice: SpeechSynthesisVoice) =>
    4 * +voice.localService + 2 * +(tags(voice.lang)[1] === region) + +voice.default;
  return speechSynthesis
    .getVoices()
    .filter((voice) => tags(voice.lang)[0] === language)
    .sort((one, other) => worth(other) - worth(one))[0];
}

/** The browser's voice, one line at a time. */
export class Synthesiser {
  /** Held, since Chrome sends no events for one that has been collected. */
  #utterance: SpeechSynthesisUtterance | undefined;
  #onEnd: ((hasFailed: boolean) => void) | undefined;
  #secondsToStart = Infinity;

  constructor() {
    // The first call begins the loading of the list.
    window.speechSynthesis?.getVoices();
  }

  /** Returns false if the browser has no voice. */
  speak(text: string, lang: string, onEnd: (hasFailed: boolean) => void): boolean {
    if (!window.speechSynthesis?.getVoices().length) return false;
    // One that never ended would hold up all the rest.
    this.cancel();
    const utterance = (this.#utterance = new SpeechSynthesisUtterance(text));
    utterance.lang = lang;
    utterance.voice = findVoice(lang) ?? null;
    utterance.onstart = () => utterance === this.#utterance && (this.#secondsToStart = Infinity);
    utterance.onend = () => utterance === this.#utterance && this.#end(false);
    utterance.onerror = () => utterance === this.#utterance && this.#end(true);
    this.#onEnd = onEnd;
    this.#secondsToStart = STARTING_SECONDS;
    speechSynthesis.speak(utterance);
    return true;
  }

  /** Returns whether anything was being said. */
  cancel(): boolean {
    if (!this.#utterance) return false;
    this.#utterance = undefined;
    speechSynthesis.cancel();
    return true;
  }

  advance(seconds: number): void {
    if (!this.#utterance || (this.#secondsToStart -= seconds) > 0) return;
    // It may only be slow, so it is left to speak.
    this.#secondsToStart = Infinity;
    this.#onEnd?.(true);
  }

  #end(hasFailed: boolean): void {
    this.#utterance = undefined;
    this.#onEnd?.(hasFailed);
  }
}
