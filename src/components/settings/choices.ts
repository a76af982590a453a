import { choice, list, type ValuesOf } from '../../aframe/attributes';
import { navigatorAttributes, type NavigatorOptions } from '../../navigator/options';

const {
  hand,
  modeButton,
  movementSpeed,
  snapRotationAngle,
  turnStyle,
  deadZone,
  vignette,
  horizonLock,
  followHeave,
  seatedHeight,
  volume,
  haptics,
} = navigatorAttributes;

/** What a visitor can choose. These names are the stored format, so they cannot change without a new version. */
export const choosable = {
  hand,
  modeButton,
  modesOff: list([], 'mode names', (name) => name),
  movementSpeed,
  snapRotationAngle,
  turnStyle,
  deadZone,
  vignette,
  horizonLock,
  followHeave,
  throttleStyle: choice('hold', 'latch'),
  seatedHeight,
  volume,
  haptics,
};

/** What a visitor has chosen in their settings. */
export type Choices = Partial<ValuesOf<typeof choosable>>;

/** The markup, under the visitor's wish for less motion, under their own choices if the rig offers settings. */
export function applyChoices(
  markup: NavigatorOptions,
  prefersReducedMotion: boolean,
  choices?: Choices,
): NavigatorOptions {
  const options = { ...markup, ...(prefersReducedMotion && { horizonLock: true, followHeave: false }), ...choices };
  if (!choices) return options;
  const chosen = markup.modes.filter((name) => name !== 'settings' && !choices.modesOff?.includes(name));
  // Choices made on another page of the site must not leave this one with nothing but the settings.
  const modes = chosen.some((name) => name !== 'helm') ? chosen : markup.modes;
  return { ...options, modes: [...new Set([...modes, 'settings'])] };
}
