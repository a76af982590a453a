import { defineStrings } from '../core/strings';

/** The language, and the units that any panel may show. */
export const UI_STRINGS = {
  lang: 'en',
  on: 'On',
  off: 'Off',
  metres: '{value} m',
  metresPerSecond: '{value} m/s',
  degrees: '{value}°',
  percent: '{value}%',
};

export const { translate, translateOrOmit } = defineStrings(UI_STRINGS);
