import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { arrowIcon, ICONS } from '../../ui/icons';
import { Sounds } from '../../ui/sounds';
import { type Cue, CUES, type CueName, pulseGap } from './cues';
import { courseOf, sectorOf } from './directions';
import { translate } from './strings';
import { Caption } from './view/caption';
import { soundCue } from './view/cue-voice';

/** The share of its volume that the beacon keeps under speech. */
const UNDER_SPEECH = 0.5;
/** Never wholly in one ear, which may be the deaf one. */
const WIDEST_PAN = 0.8;
/** In seconds: the soonest that a change of course sounds after the last pulse, and the time between ticks. */
const SOONEST_PULSE = 0.25;
const TICK_SECONDS = 1.5;
/** The same sound comes no oftener than this, in seconds. */
const SOONEST_AGAIN = 0.9;

/** Plays the guiding sounds, each with its caption. */
export class Signals {
  volume = 0.5;
  readonly #sounds: Sounds;
  readonly #caption: Caption;
  readonly #playedAt: Partial<Record<CueName, number>> = {};
  #now = 0;
  #pulse: CueName | undefined;
  #pulsedAt = -Infinity;

  constructor(scope: Scope) {
    this.#sounds = scope.use(Sounds);
    this.#caption = new Caption(scope);
    scope.everyFrame(PHASE.feedback, (seconds) => (this.#now += seconds));
  }

  /** `angle` is where it comes from, in radians clockwise from ahead. */
  play(name: CueName, angle = 0, caption: Cue['caption'] = CUES[name].caption): void {
    if (this.#now - (this.#playedAt[name] ?? -Infinity) < SOONEST_AGAIN) return;
    const { notes, step, length } = CUES[name];
    this.#playedAt[name] = this.#now;
    // The beacon keeps clear of it.
    this.#pulsedAt = this.#now + notes.length * step + length - SOONEST_PULSE;
    this.#pulse = undefined;
    this.#sound(name, angle, 1);
    this.#caption.show(ICONS.horn, translate(caption), '', false);
  }

  /** Call in every frame while the beacon leads. `secondsToGo` sets its pace, and `metres` is for its caption. */
  lead(angle: number, secondsToGo: number, metres: number): void {
    const course = courseOf(angle);
    if (!this.#beat(course, angle, pulseGap(secondsToGo))) return;
    const distance = translate('metres', { value: Math.round(metres) });
    this.#caption.show(arrowIcon(sectorOf(angle, 12) / 12), translate(CUES[course].caption), distance, true);
  }

  /** Call in every frame while the visitor is to stay where they are. */
  wait(): void {
    if (this.#beat('wait', 0, TICK_SECONDS)) this.#caption.show(ICONS.horn, translate('cueWait'), '', true);
  }

  #beat(name: CueName, angle: number, gap: number): boolean {
    if (this.#now - this.#pulsedAt < (name === this.#pulse ? gap : SOONEST_PULSE)) return false;
    this.#pulse = name;
    this.#pulsedAt = this.#now;
    this.#sound(name, angle, this.#sounds.isSpeaking ? UNDER_SPEECH : 1);
    return true;
  }

  #sound(name: CueName, angle: number, share: number): void {
    const context = this.volume ? this.#sounds.context : undefined;
    if (context)
      soundCue(context, CUES[name], this.volume * share, this.#sounds.isMono ? 0 : WIDEST_PAN * Math.sin(angle));
  }
}
