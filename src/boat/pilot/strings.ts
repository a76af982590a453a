import { defineStrings } from '../../core/strings';

/** A boat that steers itself, and its berths. */
export const PILOT_STRINGS = {
  pilotNoRoute: 'The boat cannot get there',
  pilotWaiting: 'Waiting for the berth to be free',
};

export const { translate } = defineStrings(PILOT_STRINGS);
