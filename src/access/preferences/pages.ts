import type { Row } from '../../ui/menu';
import { type Chooser, flagRow, inSeconds, scaleRow, wordRow } from './rows';
import { translate } from './strings';

const inTimes = (value: number) => (value === 1 ? translate('off') : translate('inTimes', { value }));
const inMinutes = (value: number) => (value ? translate('inMinutes', { value }) : translate('off'));

export const inputRows = (chooser: Chooser): Row[] => [
  wordRow(
    chooser,
    'inputStyle',
    [
      ['stick', 'styleStick'],
      ['taps', 'styleTaps'],
      ['switch', 'styleSwitch'],
      ['head', 'styleHead'],
    ],
    false,
  ),
  wordRow(chooser, 'scanStyle', [
    ['auto', 'scanAuto'],
    ['step', 'scanStep'],
  ]),
  scaleRow(chooser, 'scanSeconds', [0.5, 0.75, 1, 1.5, 2, 3, 5], inSeconds),
  scaleRow(chooser, 'dwellSeconds', [0.5, 0.8, 1.2, 1.6, 2, 3], inSeconds),
  scaleRow(chooser, 'steadying', [0, 0.25, 0.5, 0.75, 1]),
  scaleRow(chooser, 'patience', [1, 1.5, 2, 3, 5, 10], inTimes),
];

export const sightRows = (chooser: Chooser): Row[] => [
  scaleRow(chooser, 'textScale', [1, 1.25, 1.5, 1.75, 2]),
  wordRow(chooser, 'contrast', [
    ['auto', 'contrastAuto'],
    ['off', 'off'],
    ['white', 'contrastWhite'],
    ['yellow', 'contrastYellow'],
    ['black', 'contrastBlack'],
  ]),
  wordRow(chooser, 'sceneTone', [
    ['usual', 'toneUsual'],
    ['strong', 'toneStrong'],
    ['bright', 'toneBright'],
    ['dim', 'toneDim'],
  ]),
  scaleRow(chooser, 'fieldOfView', [0.7, 0.85, 1, 1.15, 1.3]),
  scaleRow(chooser, 'magnifier', [1, 1.5, 2, 3, 4], inTimes),
];

export const calmRows = (chooser: Chooser): Row[] => [
  flagRow(chooser, 'stillSea'),
  flagRow(chooser, 'fewerLabels'),
  scaleRow(chooser, 'breakMinutes', [0, 5, 10, 15, 20, 30, 45, 60], inMinutes),
];

export const soundRows = (chooser: Chooser): Row[] => [
  wordRow(chooser, 'guidance', [
    ['off', 'off'],
    ['reader', 'guidanceReader'],
    ['voice', 'guidanceVoice'],
  ]),
  wordRow(chooser, 'lead', [
    ['carry', 'leadCarry'],
    ['beacon', 'leadBeacon'],
  ]),
  flagRow(chooser, 'mono'),
];
