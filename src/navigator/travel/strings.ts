import { defineStrings } from '../../core/strings';

/** What a visitor is told on the way to a place. */
export const TRAVEL_STRINGS = {};

export const { translate } = defineStrings(TRAVEL_STRINGS);
