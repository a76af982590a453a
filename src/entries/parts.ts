import { notLoaded } from '../aframe/markup-check';

export const FULL_SCRIPT = 'aframe-singlehanded.min.js';

/** The names in markup that each part has. A test holds this to what they register. */
const PARTS = {
  'a-boat': 'a-boat boat-model',
  'surface-rider': 'surface-rider',
  places: 'named-place no-go-zone',
  'usable-object': 'usable-object',
  'boat-pilot': 'boat-pilot boat-berth',
  'boat-settings': 'boat-settings',
  networked: 'shared-sea shared-boat shared-visitor',
  shore: 'boat-sound',
  navigator: 'one-handed-navigator navigator-settings solid-surface screen-panels',
  boat: 'boat-physics boat-horn boat-helm keyboard-boat joystick-boat boat-camera boat-minimap map-marker boat-hull solid-surface screen-panels',
  sea: 'a-sea sea-surface sea-cutout boat-floating boat-wake boat-hull',
};

/** Tells the check of the markup where each of our names is to be had. */
export function nameOtherParts(): void {
  for (const [part, names] of Object.entries(PARTS)) {
    // Another small script would lack the part that the page has now.
    for (const name of names.split(' '))
      notLoaded.set(name, `Use ${FULL_SCRIPT} as the page's one script, or import aframe-singlehanded/${part}.`);
  }
}
