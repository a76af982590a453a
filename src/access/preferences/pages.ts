import type { Row } from '../../ui/menu';
import { type Chooser, flagRow, inSeconds, scaleRow, wordRow } from './rows';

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
  scaleRow(chooser, 'scanSeconds', [0.5, 0.75, 1, 1.5, 2, 3, 5], inSeconds),
  scaleRow(chooser, 'dwellSeconds', [0.5, 0.8, 1.2, 1.6, 2, 3], inSeconds),
  scaleRow(chooser, 'steadying', [0, 0.25, 0.5, 0.75, 1]),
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
