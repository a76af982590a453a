import type { Scene } from '../core/entity';
import { BUTTONS } from '../input/hand';
import { choiceRow, including, percent, type Row, toggleRow } from '../ui/menu';
import { type Choices, getsAbout } from './choices';
import { registeredModes } from './modes/registry';
import type { NavigatorOptions } from './options';
import { translate, translateOrOmit } from './strings';

/** A navigator's options, and what in its scene they could apply to. */
export interface Situation {
  markup: NavigatorOptions;
  /** As they apply now. */
  options: NavigatorOptions;
  choices: Choices;
  isInVR: boolean;
  scene: Scene;
  hasHelm: boolean;
  hasFloats: boolean;
  hasSolids: boolean;
  save(change: Choices): void;
  /** Told why a change is not made. */
  refuse(reason: string): void;
}

type Scaled = 'movementSpeed' | 'deadZone' | 'vignette' | 'seatedHeight' | 'volume' | 'haptics';

const SHARES = [0, 0.25, 0.5, 0.75, 1];

function scaleRow(
  { markup, options, save }: Situation,
  key: Scaled,
  steps: number[],
  unit?: 'metres' | 'metresPerSecond',
) {
  const values = including(options[key], [...steps, markup[key]]);
  const nameOf = unit ? (value: number) => translate(unit, { value }) : percent;
  return choiceRow(translate(key), options[key], values, nameOf, (value) => save({ [key]: value }));
}

function forVR({ isInVR }: Situation, row: Row): Row {
  return isInVR ? row : { ...row, note: translateOrOmit('settingsOnlyInVR') };
}

function modeRow({ options, choices, scene, hasHelm, save, refuse }: Situation, name: string): Row | false {
  const mode = registeredModes.get(name);
  if (!mode || mode.isMenu || (mode.steers && !hasHelm) || mode.isInUse?.(scene) === false) return false;
  const others = (choices.modesOff ?? []).filter((other) => other !== name);
  const row = toggleRow(mode.label, options.modes.includes(name), (isOn) =>
    save({ modesOff: isOn ? others : [...others, name] }),
  );
  const isLast =
    row.index && !options.modes.some((other) => other !== name && registeredModes.has(other) && getsAbout(other));
  return isLast ? { ...row, choose: () => refuse(translate('settingsLastMode')) } : row;
}

function turningRow({ options, save }: Situation): Row {
  return choiceRow(
    translate('turning'),
    options.turnStyle === 'smooth' ? Infinity : options.snapRotationAngle,
    including(options.snapRotationAngle, [15, 30, 45, 60, 90, Infinity]),
    (value) => (value < Infinity ? translate('degrees', { value }) : translate('smooth')),
    (angle) => save(angle < Infinity ? { turnStyle: 'snap', snapRotationAngle: angle } : { turnStyle: 'smooth' }),
  );
}

/** The rows for how the visitor gets about, as far as they have a use in this scene. */
export function movingRows(situation: Situation): (Row | false)[] {
  const { markup, options, hasFloats, hasSolids, save } = situation;
  // An author's own mode may walk or turn by the same options.
  const isAuthors = (name: string) => !registeredModes.get(name)?.guide && !registeredModes.get(name)?.isMenu;
  const mayUse = (mode: string) => markup.modes.some((name) => name === mode || isAuthors(name));
  return [
    choiceRow(
      translate('hand'),
      options.hand,
      ['auto', 'left', 'right'] as const,
      (hand) => translate(hand),
      (hand) => save({ hand }),
    ),
    choiceRow(
      translate('modeButtonSetting'),
      options.modeButton[0],
      BUTTONS,
      (name) => translate(name),
      (name) => save({ modeButton: [name] }),
    ),
    ...markup.modes.map((name) => modeRow(situation, name)),
    (mayUse('locomotion') || mayUse('places')) &&
      scaleRow(situation, 'movementSpeed', [0.5, 1, 1.5, 2, 3, 4, 6], 'metresPerSecond'),
    mayUse('rotation') && turningRow(situation),
    scaleRow(situation, 'deadZone', [0.05, 0.1, 0.15, 0.2, 0.3, 0.4]),
    forVR(situation, scaleRow(situation, 'vignette', SHARES)),
    // A script can tilt any solid.
    (hasFloats || hasSolids) &&
      toggleRow(translate('horizonLock'), options.horizonLock, (horizonLock) => save({ horizonLock })),
    hasFloats && toggleRow(translate('followHeave'), options.followHeave, (followHeave) => save({ followHeave })),
  ];
}

export function comfortRows(situation: Situation): Row[] {
  return [
    forVR(situation, scaleRow(situation, 'seatedHeight', [0, 0.2, 0.4, 0.6, 0.8], 'metres')),
    scaleRow(situation, 'volume', SHARES),
    scaleRow(situation, 'haptics', SHARES),
  ];
}
