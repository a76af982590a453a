import { defineStrings } from '../core/strings';

/** The list of places, and their signs. */
export const PLACES_STRINGS = {};

export const { translate } = defineStrings(PLACES_STRINGS);
