import { CUES, type CueName } from './cues';
import type { Signals } from './signals';
import type { Speech } from './speech';
import { URGENCY } from './speech-queue';
import { translate } from './strings';

/** The time left for each sound, after it has been named. */
const SOUND_SECONDS = 1.4;
/** Where each of the beacon's sounds would come from, in radians. */
const ANGLES: Partial<Record<CueName, number>> = { left: -0.6, right: 0.6, hardLeft: -1.5, hardRight: 1.5 };

/** Names each sound and then plays it. Each step is given the frame's seconds. */
export function* teachSounds(speech: Speech, signals: Signals): Generator<void, void, number> {
  const tell = (text: string) => speech.add({ text, topic: 'lesson', urgency: URGENCY.answer });
  for (const name of Object.keys(CUES) as CueName[]) {
    tell(translate(CUES[name].caption));
    while (!speech.isIdle) yield;
    signals.play(name, ANGLES[name]);
    for (let left = SOUND_SECONDS; left > 0;) left -= yield;
  }
  tell(translate('cuePace'));
}
