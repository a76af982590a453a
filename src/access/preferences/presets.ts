import { type Row, toggleRow } from '../../ui/menu';
import { ACCESS_DEFAULTS, type AccessChoices, type AccessOptions } from '../choices';
import type { Chooser } from './rows';
import { translate, translateOrOmit, type Word } from './strings';

interface Preset {
  word: Word;
  /** The first of these tells whether the preset is on. */
  choices: AccessChoices;
  /** What it sets among a navigator's own choices. */
  moving?: object;
}

const PRESETS: Preset[] = [
  { word: 'presetSwitch', choices: { inputStyle: 'switch' } },
  { word: 'presetHead', choices: { inputStyle: 'head' } },
  { word: 'presetTaps', choices: { inputStyle: 'taps' } },
  { word: 'presetTremor', choices: { steadying: 0.75, patience: 2 }, moving: { deadZone: 0.3 } },
  { word: 'presetLowVision', choices: { textScale: 1.5, contrast: 'white' } },
  { word: 'presetNoSight', choices: { guidance: 'voice' } },
  { word: 'presetReader', choices: { guidance: 'reader' } },
  {
    word: 'presetSick',
    choices: { stillSea: true },
    moving: { vignette: 1, turnStyle: 'snap', travelStyle: 'jump', horizonLock: true, followHeave: false },
  },
];

const forgetting = (choices: object) => Object.fromEntries(Object.keys(choices).map((name) => [name, undefined]));

/** Each is a switch, so that presets can be combined, and undone where they were chosen. `markup` is what applies with no choices. */
export function presetRows(
  { options, choose }: Chooser,
  markup: AccessOptions,
  saveMoving: (change: object) => void,
): Row[] {
  return PRESETS.map(({ word, choices, moving }) => {
    const [name] = Object.keys(choices) as (keyof AccessOptions)[];
    const isOnIn = (given: AccessOptions) =>
      typeof choices[name] === 'number' ? given[name] !== ACCESS_DEFAULTS[name] : given[name] === choices[name];
    const row = toggleRow(translate(word), isOnIn(options), (isOn) => {
      if (isOn === isOnIn(options)) return;
      if (moving) saveMoving(isOn ? moving : forgetting(moving));
      choose(isOn ? choices : { ...forgetting(choices), ...(isOnIn(markup) && { [name]: ACCESS_DEFAULTS[name] }) });
    });
    return { ...row, note: translateOrOmit(`${word}Note` as Word) };
  });
}
