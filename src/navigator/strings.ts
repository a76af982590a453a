import { defineStrings } from '../core/strings';
import { INPUT_STRINGS } from '../input/strings';

/** The navigator's modes, its advice and its rows of the settings. */
export const NAVIGATOR_STRINGS = {
  ...INPUT_STRINGS,
  locomotion: 'Walk',
  rotation: 'Turn',
  teleportation: 'Teleport',
  helm: 'Helm',
  modeButton: 'Mode: {mode}',
  guideWalk: '{stick} to walk',
  guideWalkKeys: '{keys} to walk',
  guideTurn: '{stick} left or right to turn',
  guideTurnKeys: 'A, D or ← → to turn',
  guideTeleport: '{stick} forward to teleport to the marker',
  guideTeleportKeys: 'W or ↑ to teleport to the marker; S shortens the arc, A and D swing it',
  guideHelm: 'Change mode to {mode} to sail',
  blockedByEdge: 'The ground ends here',
  blockedByWater: 'The water is too deep',
  blockedByZone: 'This area is closed',
  blockedLow: 'Something low is in the way',
  stepLeft: 'Step left to go round it',
  stepRight: 'Step right to go round it',
  backToStart: 'Back to start',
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
  seatedHeight: 'Raise the view (seated)',
  volume: 'Volume',
  haptics: 'Vibration',
  settingsOnlyInVR: 'This applies in VR.',
  settingsLastMode: 'This stays on: it is your last way to get about.',
};

export const { translate, translateOrOmit } = defineStrings(NAVIGATOR_STRINGS);
