import { choiceRow, including, percent, type Row, toggleRow } from '../../ui/menu';
import type { AccessChoices, AccessOptions } from '../choices';
import { translate, translateOrOmit, type Word } from './strings';

/** A visitor's options as they stand, and the way to change them. */
export interface Chooser {
  readonly options: Readonly<AccessOptions>;
  choose(change: AccessChoices): void;
}

/** The choices of one type. Each has a label of its own name, and a note named after it. */
type Named<Value> = {
  [Name in keyof AccessOptions]: AccessOptions[Name] extends Value ? Name : never;
}[keyof AccessOptions] &
  Word;

const noted = (row: Row, name: string): Row => ({ ...row, note: translateOrOmit(`${name}Note` as Word) });

export const inSeconds = (value: number) => translate('inSeconds', { value });

export function scaleRow({ options, choose }: Chooser, name: Named<number>, steps: number[], nameOf = percent): Row {
  const now = options[name];
  return noted(
    choiceRow(translate(name), now, including(now, steps), nameOf, (value) => choose({ [name]: value })),
    name,
  );
}

export function wordRow<Name extends Named<string>>(
  { options, choose }: Chooser,
  name: Name,
  words: [value: AccessOptions[Name], word: Word][],
  hasNote = true,
): Row {
  const now = words.find(([value]) => value === options[name]) ?? words[0];
  const row = choiceRow(
    translate(name),
    now,
    words,
    ([, word]) => translate(word),
    ([value]) => choose({ [name]: value }),
  );
  return hasNote ? noted(row, name) : row;
}

export function flagRow({ options, choose }: Chooser, name: Named<boolean>): Row {
  return noted(
    toggleRow(translate(name), options[name], (isOn) => choose({ [name]: isOn })),
    name,
  );
}
