import { defineStrings } from '../../core/strings';

/** Scanning with a switch, and how a visitor who has only a switch turns it on. */
export const SWITCH_STRINGS = {
  switchHow: 'Press your switch when the action that you want is lit.',
  switchResting: 'Press your switch to start.',
  switchStop: 'Press to stop.',
  switchStepHow: 'One switch moves the highlight. The other takes the action.',
  switchStepUndone: 'Only one switch was heard, so the highlight moves by itself.',
  switchTitle: 'Only one switch?',
  switchInvite: 'Keep pressing: {count} more.',
  switchWait: 'To use one switch, wait',
  switchWaitDetail: 'Press when this says “Now”. Otherwise nothing changes.',
  switchNow: 'Now',
  switchNowDetail: 'Press your switch.',
  switchAgain: 'Once more: wait',
  switchDeclined: 'Nothing has changed',
  switchDeclinedDetail: 'For one switch, press it {count} times, then wait.',
};

export const { translate } = defineStrings(SWITCH_STRINGS);
