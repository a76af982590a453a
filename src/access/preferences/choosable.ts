import { choice, flag, keys, number, text } from '../../aframe/attributes';

/** A visitor's choices for time, text, keys and calm. They have no markup, but for the navigator's own two lists of keys. */
export const preferences = {
  /** How many times as long they have to read a notice or to pinch again, and how much slower lists repeat. */
  patience: number(1, '', 1, 10),
  /** The size of text, as a share of the usual. Buttons grow half as much. */
  textScale: number(1, '', 1, 2),
  /** The colour of text in high contrast. `auto` follows `prefers-contrast` and `forced-colors`. */
  contrast: choice('auto', 'off', 'white', 'yellow', 'black'),
  /** The contrast and brightness of the scene itself. */
  sceneTone: choice('usual', 'strong', 'bright', 'dim'),
  /** How much a flat screen's view is magnified. */
  magnifier: number(1, '', 1, 4),
  /** How wide a flat screen's view is, as a share of the page's. */
  fieldOfView: number(1, '', 0.5, 1.5),
  /** Whether the sea is flat, and nothing rocks. */
  stillSea: flag(false),
  /** Whether signs and tips are hidden. */
  fewerLabels: flag(false),
  /** How often they are told the time that they have spent, or 0. */
  breakMinutes: number(0, 'min', 0, 1440),
  /** x, y, z and heading, and then the path of the page that it is on. */
  safePlace: text(),
  forwardKeys: keys('KeyW', 'ArrowUp'),
  backKeys: keys('KeyS', 'ArrowDown'),
  leftKeys: keys('KeyA', 'ArrowLeft'),
  rightKeys: keys('KeyD', 'ArrowRight'),
  modeKeys: keys(),
  useKeys: keys(),
  hornKeys: keys(),
  mapKeys: keys(),
  safeKeys: keys('Home'),
  magnifierKeys: keys('KeyZ'),
};
