import { defineStrings } from '../../core/strings';

/** For visitors who use only their head, and the offer that lets them in. */
export const HEAD_STRINGS = {
  headHint: 'Rest on an action’s symbol to take it',
  headPause: 'Pause',
  headResume: 'Resume',
  headOn: 'Head only is on',
  tapsOn: 'Taps are on',
  offerPointer: 'Cannot click? Rest the pointer on the ring.',
  offerHeadset: 'Head only, or taps? Rest on the ring, or select it.',
  offerConfirmHead: 'For head only, now rest on this ring',
  offerConfirmTaps: 'For taps, now select this ring',
};

export const { translate } = defineStrings(HEAD_STRINGS);
