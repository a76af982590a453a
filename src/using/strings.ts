import { defineStrings } from '../core/strings';

/** Using and carrying things. */
export const USING_STRINGS = {};

export const { translate } = defineStrings(USING_STRINGS);
