import { defineStrings } from '../../core/strings';

/** A boat that steers itself, and its berths. */
export const PILOT_STRINGS = {};

export const { translate } = defineStrings(PILOT_STRINGS);
