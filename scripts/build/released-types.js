// Pages can import any file in dist/, so each path in dist/types/ that a release had stays.

const components = (folder, names) =>
  Object.fromEntries(names.split(' ').map((name) => [`components/${name}`, [`components/${folder}/${name}`]]));

/** By each such path, the sources that its declarations have moved to. */
const RELEASED_TYPES = {
  'aframe/attributes': [],
  'aframe/component': ['components/lookup'],
  'aframe/types': ['aframe/global', 'core/entity'],
  ...components('boat', 'boat-camera boat-helm boat-horn boat-model boat-physics joystick-boat keyboard-boat'),
  ...components('map', 'boat-minimap map-marker'),
  ...components('navigator', 'one-handed-navigator'),
  ...components('sea', 'boat-floating boat-wake sea-cutout sea-surface'),
  ...components('settings', 'navigator-settings'),
  ...components('world', 'boat-hull solid-surface surface-rider'),
  index: ['entries/full'],
  'input/hand': ['input/layouts'],
  'input/input-sum': ['core/input-sum'],
  'input/pinch': [],
  'input/stick': [],
  'navigation/options': ['navigator/options'],
  'navigation/registry': ['components/navigator/navigation-mode', 'navigator/modes/registry', 'entries/navigator'],
  'settings/choices': ['navigator/choices'],
  strings: ['core/strings', 'entries/strings'],
  types: ['entries/types'],
};

module.exports = { RELEASED_TYPES };
