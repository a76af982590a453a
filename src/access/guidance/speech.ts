import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { Overlay } from '../../ui/overlay';
import { Sounds } from '../../ui/sounds';
import { inWords } from './directions';
import { type Line, type Mouth, SpeechQueue, URGENCY } from './speech-queue';
import { translate } from './strings';
import { Synthesiser } from './synthesiser';

/** A screen reader does not tell when it has finished. Most of its users have it faster than this. */
const LETTERS_PER_SECOND = 20;
const LEAD_IN_SECONDS = 0.3;
/** A voice that never tells of its end is given this many times as long. */
const VOICE_PATIENCE = 2.5;
/** Screen readers pass over the text that a live region arrives with, and a browser takes a moment to list its voices. */
const WARMING_SECONDS = 0.3;
const PAUSED_STEP_SECONDS = 0.25;
/** The least seconds between lines, for the topics that other features may flicker on. */
const INTERVALS: Record<string, number | undefined> = { blocked: 2, use: 1 };
/** The topics of answers: to any press, and to pointing in the `listen` mode. */
const ANSWER = 'answer';
export const POINTING = 'pointing';
/** The topics of what the board's highlight is on, and of what has stopped a walk. */
const SCAN = 'scan';
export const BARRIER = 'barrier';

/** A scene's one queue for all that is said while guidance is on, through the live region or the browser's voice. */
export class Speech implements Mouth {
  usesVoice = false;
  readonly #queue = new SpeechQueue(this);
  readonly #overlay: Overlay;
  readonly #sounds: Sounds;
  readonly #synthesiser = new Synthesiser();
  readonly #alerts = document.createElement('div');
  #warming = WARMING_SECONDS;
  /** The last line, and the last that was no answer. */
  #last = '';
  #lastTold = '';
  #lastTopic = '';

  constructor(scope: Scope) {
    const { scene } = scope;
    const overlay = (this.#overlay = scope.use(Overlay));
    this.#sounds = scope.use(Sounds);
    this.#alerts.setAttribute('aria-live', 'assertive');
    this.#alerts.style.cssText = 'position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';
    scope.append(scene, this.#alerts);
    overlay.voice = (text, topic) => this.#hear(text, topic);
    scope.everyFrame(PHASE.feedback, (seconds) => this.#advance(seconds));
    // A scene that is paused has no frames, and its settings can still be worked.
    const timer = setInterval(() => scene.isPlaying || this.#advance(PAUSED_STEP_SECONDS), PAUSED_STEP_SECONDS * 1000);
    scope.onClose(() => {
      clearInterval(timer);
      overlay.voice = undefined;
      this.hush();
    });
  }

  get isIdle(): boolean {
    return this.#queue.isIdle;
  }

  add(line: Line): void {
    this.#queue.add({ ...line, text: inWords(line.text) });
    if (line.urgency >= URGENCY.answer) this.#advance(0);
  }

  /** A visitor who asks by way of a menu has since heard its lines, so for them answers are passed over. */
  repeat(skipsAnswers: boolean): void {
    this.add({ text: skipsAnswers ? this.#lastTold : this.#last, topic: POINTING, urgency: URGENCY.answer });
  }

  hush(): void {
    this.#queue.hush();
    this.#sounds.isSpeaking = false;
  }

  say(line: Line): number {
    const { text, topic } = line;
    const seconds = LEAD_IN_SECONDS + text.length / LETTERS_PER_SECOND;
    this.#lastTopic = topic;
    if (topic !== POINTING) this.#last = text;
    if (![POINTING, ANSWER, SCAN].includes(topic)) this.#lastTold = text;
    const onEnd = (hasFailed: boolean) => (hasFailed ? this.#write(line) : this.#queue.finish());
    if (this.usesVoice && this.#synthesiser.speak(text, translate('lang'), onEnd)) return VOICE_PATIENCE * seconds + 1;
    this.#write(line);
    return seconds;
  }

  stop(): boolean {
    return this.#synthesiser.cancel();
  }

  /** Takes what any feature announces. */
  #hear(text: string, topic: string): void {
    // The navigator tells of a barrier too, a moment after guidance has.
    if (topic === 'blocked' && this.#lastTopic === BARRIER) return;
    const urgency = topic === ANSWER ? URGENCY.answer : URGENCY.message;
    this.add({ text, topic, urgency, interval: INTERVALS[topic] });
  }

  #write({ text, topic, urgency }: Line): void {
    if (urgency < URGENCY.warning) return this.#overlay.write(text, topic);
    const alerts = this.#alerts;
    alerts.lang = translate('lang');
    // Some screen readers skip text that is the same as the last.
    alerts.textContent = alerts.textContent === text ? `${text}\u00a0` : text;
  }

  #advance(seconds: number): void {
    // A browser refuses to speak until the visitor has pressed something.
    const mustWait = this.usesVoice && navigator.userActivation?.hasBeenActive === false;
    if ((this.#warming -= seconds) > 0 || mustWait) return;
    this.#synthesiser.advance(seconds);
    this.#queue.advance(seconds);
    this.#sounds.isSpeaking = this.#queue.isSpeaking;
  }
}
