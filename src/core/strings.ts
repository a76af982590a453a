import { warn } from './warn';
import { BUTTON_NAMES } from '../input/button-names';

const ENGLISH = {
  lang: 'en',
  locomotion: 'Walk',
  rotation: 'Turn',
  teleportation: 'Teleport',
  helm: 'Helm',
  settings: 'Settings',
  modeButton: 'Mode: {mode}',
  hintPress: 'Press {button} to change mode',
  hintTap: 'Tap the mode button to change mode',
  hintPinch: 'Pinch twice to change mode',
  useStick: 'Push the stick',
  useRing: 'Drag the ring',
  usePinch: 'Pinch and drag',
  useKeys: 'Press WASD or the arrows',
  stickKeys: 'WASD or the arrows',
  guideWalk: '{stick} to walk',
  guideWalkKeys: '{keys} to walk',
  guideTurn: '{stick} left or right to turn',
  guideTurnKeys: 'A, D or ← → to turn',
  guideTeleport: '{stick} forward to teleport to the marker',
  guideTeleportKeys: 'W or ↑ to teleport to the marker; S shortens the arc, A and D swing it',
  guideSail: '{stick} to sail',
  guideSailKeys: '{keys} to sail',
  guideHornKey: '{key} for the horn',
  guideMapKey: '{key} for the map',
  guideHelm: 'Change mode to {mode} to sail',
  view: '3D view',
  ...BUTTON_NAMES,
  blockedByEdge: 'The ground ends here',
  blockedByWater: 'The water is too deep',
  blockedLow: 'Something low is in the way',
  stepLeft: 'Step left to go round it',
  stepRight: 'Step right to go round it',
  readout: 'Throttle {throttle}% · {speed} m/s',
  horn: 'Horn',
  faster: 'Faster',
  slower: 'Slower',
  left: 'Left',
  right: 'Right',
  openMap: 'Open the map',
  closeMap: 'Close the map',
  north: 'N',
  east: 'E',
  south: 'S',
  west: 'W',
  marker: 'Marker',
  markerAhead: '{distance} ahead',
  markerRight: '{distance} to the right',
  markerBehind: '{distance} behind',
  markerLeft: '{distance} to the left',
  hand: 'Hand',
  auto: 'Either',
  modeButtonSetting: 'Mode button',
  movementSpeed: 'Speed',
  turning: 'Turning',
  smooth: 'Smooth',
  deadZone: 'Dead zone',
  vignette: 'Vignette',
  horizonLock: 'Level horizon',
  followHeave: 'Rise and fall with the deck',
  throttleStyle: 'Throttle latch',
  seatedHeight: 'Raise the view (seated)',
  volume: 'Volume',
  haptics: 'Vibration',
  backToStart: 'Back to start',
  restoreDefaults: 'Restore defaults',
  close: 'Close',
  on: 'On',
  off: 'Off',
  metres: '{value} m',
  metresPerSecond: '{value} m/s',
  degrees: '{value}°',
  percent: '{value}%',
  settingsHelp: 'Up and down choose. Left and right change.',
  settingsKeys: 'Enter acts. Escape closes.',
  settingsAct: 'Push right to do this.',
  settingsMarker: 'Shows the way there.',
  settingsOnlyInVR: 'This applies in VR.',
  settingsLastMode: 'This stays on: it is your last way to get about.',
  settingsRestored: 'The defaults are back.',
  settingsShowWay: 'Show the way to:',
  settingsPlaces: 'Choose a place:',
  blockedAhead: 'Something is in the way. Go astern or turn.',
  blockedAstern: 'Something is in the way. Go ahead or turn.',
};

/** Every word that a visitor sees or hears. A word in braces is filled in. `lang` is the language's BCP 47 tag. */
export type Strings = typeof ENGLISH;

const strings = { ...ENGLISH };
const replaced = new Set<string>();
export const stringListeners: (() => void)[] = [];

export function setStrings(replacements: Partial<Strings>): void {
  for (const [name, value] of Object.entries(replacements ?? {})) {
    if (!Object.hasOwn(ENGLISH, name))
      warn(`setStrings has no string "${name}". Use one of ${Object.keys(ENGLISH).join(', ')}.`);
    else if (typeof value !== 'string')
      warn(`setStrings needs text for "${name}", so it keeps "${say(name as keyof Strings)}".`);
    else {
      strings[name as keyof Strings] = value;
      replaced.add(name);
    }
  }
  stringListeners.forEach((listener) => listener());
}

export function say(name: keyof Strings, values?: Record<string, string | number>): string {
  return values
    ? strings[name].replace(/{(\w+)}/g, (blank, key: string) => String(values[key] ?? blank))
    : strings[name];
}

/** Like `say`, for what a visitor can do without. It is empty if a part is, or if the page's language is not English and has no word for it. */
export function advise(name: keyof Strings, values: Record<string, string> = {}): string {
  const isUnderstood = replaced.has(name) || /^en\b/i.test(strings.lang);
  const isWhole = Object.keys(values).every((key) => values[key] || !strings[name].includes(`{${key}}`));
  return isUnderstood && isWhole ? say(name, values) : '';
}
