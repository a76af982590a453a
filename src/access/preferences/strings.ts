import { defineStrings } from '../../core/strings';
import { UI_STRINGS } from '../../ui/strings';

/** The pages of the settings for access. */
export const PREFERENCES_STRINGS = {
  ...UI_STRINGS,
  presets: 'Accessibility presets',
  presetSwitch: 'One switch',
  presetSwitchNote: 'A highlight steps through the actions. Press to take one.',
  presetHead: 'Head only',
  presetHeadNote: 'Rest your gaze or the pointer on an action to take it.',
  presetTaps: 'Taps',
  presetTapsNote: 'Named buttons, with no dragging or holding.',
  presetTremor: 'Tremor',
  presetTremorNote: 'Steadies the stick and the aim, and gives more time.',
  presetNoSight: 'No sight',
  presetNoSightNote: 'A voice and sounds tell you what is around.',
  presetReader: 'Screen reader',
  presetReaderNote: 'Your screen reader and sounds tell you what is around.',

  accessOptions: 'Accessibility options',
  pageInput: 'Input and timing',
  inputStyle: 'Input',
  styleStick: 'Stick',
  styleTaps: 'Taps',
  styleSwitch: 'Switch',
  styleHead: 'Head',
  scanSeconds: 'Scan time',
  scanSecondsNote: 'With a switch: how long the highlight stays on each action.',
  dwellSeconds: 'Dwell time',
  dwellSecondsNote: 'With the head: how long to rest on an action.',
  steadying: 'Steadying',
  steadyingNote: 'Filters tremor, and ignores repeated presses.',
  inSeconds: '{value} s',
  pageSound: 'Speech and sound',
  guidance: 'Guidance',
  guidanceNote: 'Tells you what is around, with guiding sounds.',
  guidanceReader: 'Reader',
  guidanceVoice: 'Voice',
  lead: 'Way to a place',
  leadNote: 'With guidance: be taken there, or steer by a beacon’s sound.',
  leadCarry: 'Take me',
  leadBeacon: 'Beacon',
  mono: 'Mono sound',
  monoNote: 'The same sound in both ears.',

  trialKeep: 'Keep this change',
  trialBegun: 'This change is undone in {value} s, unless you move or choose “Keep this change” in the settings.',
  trialBegunAboard: 'This change is undone in {value} s, unless you choose “Keep this change” in the settings.',
  trialKept: 'The change is kept.',
  trialUndone: 'The change was undone.',
  lifelineKept: 'Your input and guidance were kept.',
};

export type Word = keyof typeof PREFERENCES_STRINGS;

export const { translate, translateOrOmit } = defineStrings(PREFERENCES_STRINGS);
