import { wishes } from '../../core/wishes';
import { type NAVIGATOR_STRINGS, translateOrOmit } from '../strings';
import type { Mode } from './registry';

type StringName = keyof typeof NAVIGATOR_STRINGS;

const STICKS = { buttons: 'useStick', pinch: 'usePinch', touch: 'useRing', keys: 'useKeys' } as const;

/** A mode's `guide`, from its strings for a stick and for the keys. */
export function guideFrom(forStick: StringName, forKeys: StringName): Mode['guide'] {
  return (stick, isAtKeys) =>
    isAtKeys ? translateOrOmit(forKeys, { keys: translateOrOmit('stickKeys') }) : translateOrOmit(forStick, { stick });
}

export function hintOf(mode: Mode | undefined): string {
  const hint = mode?.hint;
  return typeof hint === 'string' ? hint : '';
}

/** What the stick does in a mode, worded for a kind of input. */
export function adviceFor(mode: Mode | undefined, kind: keyof typeof STICKS): string {
  // The advice for keys names the usual ones.
  const chosen = kind === 'keys' ? wishes.stickWords : undefined;
  const stick = chosen ?? translateOrOmit(STICKS[kind]);
  if (typeof mode?.guide === 'function') return mode.guide(stick, kind === 'keys' && chosen === undefined);
  const hint = hintOf(mode);
  return stick || !hint.includes('{stick}') ? hint.replaceAll('{stick}', stick).trim() : '';
}
