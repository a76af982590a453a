import type { InputKind } from '../controls';
import { registeredModes } from '../modes/registry';
import { advise, type Strings } from '../../core/strings';

const STICKS: Partial<Record<InputKind, keyof Strings>> = {
  buttons: 'useStick',
  pinch: 'usePinch',
  touch: 'useRing',
};

/** The advice for a stick, and for the keys. The settings explain themselves. */
const BUILT_IN = new Map<string, [keyof Strings, keyof Strings]>([
  ['locomotion', ['guideWalk', 'guideWalkKeys']],
  ['rotation', ['guideTurn', 'guideTurnKeys']],
  ['teleportation', ['guideTeleport', 'guideTeleportKeys']],
  ['helm', ['guideSail', 'guideSailKeys']],
]);

/** A custom mode's own advice. */
export function hintOf(name: string): string {
  const hint = registeredModes.get(name)?.hint;
  return typeof hint === 'string' ? hint : '';
}

/** What the stick does in a mode, worded for a kind of input. */
export function adviceFor(name: string, kind: InputKind): string {
  const stick = advise(STICKS[kind] ?? 'useKeys');
  const strings = BUILT_IN.get(name);
  if (!strings) return hintOf(name).replaceAll('{stick}', stick).trim();
  return kind === 'keys' ? advise(strings[1], { keys: advise('stickKeys') }) : advise(strings[0], { stick });
}
