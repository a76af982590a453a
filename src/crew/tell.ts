import type { Translator } from '../core/strings';
import { library } from './library';
import { CREW_STRINGS } from './strings';

type Word = keyof typeof CREW_STRINGS;

let words: Translator<Word> | undefined;

/** A name as it is shown. */
export const shownName = (name: string) => name || translate('crewSomeone');

export function translate(word: Word, values?: Record<string, string>): string {
  return (words ??= library().defineStrings(CREW_STRINGS)).translate(word, values);
}

/** Shows and reads out a message, in place of the last on its topic. */
export function tell(topic: 'connection' | 'helm' | 'company', word: Word, name = '', count = 0): void {
  library().announce(translate(word, { name: shownName(name), count: `${count}` }), { topic: `crew ${topic}` });
}
