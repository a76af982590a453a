import { defineStrings } from '../core/strings';
import { INPUT_STRINGS } from '../input/strings';

/** Using and carrying things. */
export const USING_STRINGS = {
  use: 'Use',
  pickUp: 'Pick up {label}',
  putDown: 'Put down {label}',
  promptPress: 'Press {button}',
  promptEither: '{key} or {button}',
  promptPressTwice: 'Press {button} twice',
  promptPinch: 'Pinch twice',
  promptTap: 'Tap here',
  promptMode: 'Change mode to {mode}',
  promptForward: '{stick} forward',
  guideUse: '{stick} forward to use, or sideways to choose',
  guideUseKeys: 'W or ↑ to use; A, D or ← → to choose',
};

export const { translate, translateOrOmit } = defineStrings({ ...INPUT_STRINGS, ...USING_STRINGS });
