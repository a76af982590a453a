import { warn } from './aframe/warn';
import { BUTTON_NAMES } from './input/button-names';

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
  ...BUTTON_NAMES,
  blockedByEdge: 'The ground ends here',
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
  close: 'Close',
  on: 'On',
  off: 'Off',
  metres: '{value} m',
  metresPerSecond: '{value} m/s',
  degrees: '{value}°',
  percent: '{value}%',
  settingsHelp: 'Up and down choose. Left and right change.',
};

/** Every word that a visitor sees or hears. A word in braces is filled in. `lang` is the language's BCP 47 tag. */
export type Strings = typeof ENGLISH;

const strings = { ...ENGLISH };
export const stringListeners: (() => void)[] = [];

export function setStrings(replacements: Partial<Strings>): void {
  for (const [name, value] of Object.entries(replacements ?? {})) {
    if (!Object.hasOwn(ENGLISH, name))
      warn(`setStrings has no string "${name}". Use one of ${Object.keys(ENGLISH).join(', ')}.`);
    else if (typeof value !== 'string')
      warn(`setStrings needs text for "${name}", so it keeps "${say(name as keyof Strings)}".`);
    else strings[name as keyof Strings] = value;
  }
  stringListeners.forEach((listener) => listener());
}

export function say(name: keyof Strings, values?: Record<string, string | number>): string {
  return values
    ? strings[name].replace(/{(\w+)}/g, (blank, key: string) => String(values[key] ?? blank))
    : strings[name];
}
