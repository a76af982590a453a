import { choice, list, savedReaders, type ValuesOf } from '../aframe/attributes';
import { registeredModes } from './modes/registry';
import { navigatorAttributes as attributes, type NavigatorOptions, OPTIONAL_MODES } from './options';

/** What a visitor can choose. These names are the stored format, so they cannot change without a new version. */
export const choosable = {
  /** The hand that they use. */
  hand: attributes.hand,
  /** The button that changes the mode. */
  modeButton: attributes.modeButton,
  /** The modes that they have switched off. */
  modesOff: list([], 'mode names', (name) => name),
  /** Their walking speed, in m/s. */
  movementSpeed: attributes.movementSpeed,
  /** The size of a snap turn, in degrees. */
  snapRotationAngle: attributes.snapRotationAngle,
  /** Whether they turn in snaps or smoothly. */
  turnStyle: attributes.turnStyle,
  /** Whether they are walked to a place, or jump there. */
  travelStyle: attributes.travelStyle,
  /** The share of the stick's travel that does nothing. */
  deadZone: attributes.deadZone,
  /** How far the edge of the view darkens, from 0 to 1. */
  vignette: attributes.vignette,
  /** Whether the view stays upright on a rocking deck. */
  horizonLock: attributes.horizonLock,
  /** Whether the view rises and falls with a deck. */
  followHeave: attributes.followHeave,
  /** Whether the throttle stays put at any helm that they take. */
  throttleStyle: choice('hold', 'latch'),
  /** How far the view is raised in VR, in metres. */
  seatedHeight: attributes.seatedHeight,
  /** The loudness of the beep, from 0 to 1. Below 0.5 it turns horns down too. */
  volume: attributes.volume,
  /** The strength of the pulse, from 0 to 1. */
  haptics: attributes.haptics,
};

/** What a visitor has chosen in their settings. */
export type Choices = Partial<ValuesOf<typeof choosable>>;

export const choiceReaders = savedReaders(choosable);

/** Whether a mode takes the visitor anywhere by itself, as a helm, a menu and a mode that needs things in the scene do not. */
export function getsAbout(name: string): boolean {
  const mode = registeredModes.get(name);
  return mode ? !mode.steers && !mode.isMenu && !mode.isInUse : !OPTIONAL_MODES.includes(name);
}

/** The markup, under the visitor's wish for less motion, under their own choices if the rig has a menu for them. */
export function applyChoices(
  markup: NavigatorOptions,
  prefersReducedMotion: boolean,
  menu?: { readonly modeName: string; readonly choices: Choices },
): NavigatorOptions {
  const lessMotion = prefersReducedMotion && { horizonLock: true, followHeave: false };
  const options = { ...markup, ...lessMotion, ...menu?.choices };
  if (!menu) return options;
  const { modeName, choices } = menu;
  const chosen = markup.modes.filter((name) => name !== modeName && !choices.modesOff?.includes(name));
  // Choices made on another page of the site must not leave this one with nothing but the settings.
  return { ...options, modes: [...new Set([...(chosen.some(getsAbout) ? chosen : markup.modes), modeName])] };
}
