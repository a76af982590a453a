import type { AccessChoices, AccessOptions } from '../choices';

/** What a visitor who depends on each input needs in order to go on using it. */
const NEEDED: Record<string, string[] | undefined> = {
  switch: ['inputStyle', 'scanSeconds', 'scanStyle', 'modeKeys', 'steadying'],
  head: ['inputStyle', 'dwellSeconds', 'steadying'],
};

/** A scan that is quicker than this is too quick for many. */
const SAFE_SCAN_SECONDS = 1;

/**
 * Whether a change could take away a visitor's only input. Nothing can for someone with a stick, keys or a pointer,
 * since each of those still works the settings in any style.
 */
export function mayLockOut(now: AccessOptions, next: AccessOptions): boolean {
  if (!NEEDED[now.inputStyle]) return false;
  if (next.inputStyle !== now.inputStyle) return true;
  const isQuicker = next.scanSeconds < Math.min(now.scanSeconds, SAFE_SCAN_SECONDS);
  const needsTwo = next.scanStyle === 'step' && now.scanStyle !== 'step';
  return now.inputStyle === 'switch' && (isQuicker || needsTwo || `${next.modeKeys}` !== `${now.modeKeys}`);
}

/** The choices that outlast "Restore defaults", since without them the visitor might not find the settings again. */
export function lifelineOf(choices: AccessChoices, { inputStyle, guidance }: AccessOptions): AccessChoices {
  const names = [...(NEEDED[inputStyle] ?? []), guidance !== 'off' && 'guidance'];
  return Object.fromEntries(Object.entries(choices).filter(([name]) => names.includes(name)));
}
