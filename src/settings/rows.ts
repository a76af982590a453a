import { componentOn, type Components } from '../aframe/component';
import type { OneHandedNavigator } from '../components/navigator/one-handed-navigator';
import { BUTTONS } from '../input/hand';
import { registeredModes } from '../navigator/modes/registry';
import { advise, say, type Strings } from '../core/strings';
import type { Choices } from '../components/settings/choices';

/** A line of the settings: a choice among `options`, or with none, an action. */
export interface Row {
  label: string;
  options: string[];
  index: number;
  /** Shown while the line is highlighted. */
  note?: string;
  /** On a flat screen, stands above each run of lines that share it. */
  heading?: string;
  choose(index: number): void;
}

export function actionRow(label: string, act: () => void, note?: string): Row {
  return { label, options: [], index: 0, note, choose: act };
}

const SHARES = [0, 0.25, 0.5, 0.75, 1];
const onOff = (isOn: boolean) => say(isOn ? 'on' : 'off');
const percent = (share: number) => (share ? say('percent', { value: Math.round(share * 100) }) : say('off'));

/** The steps of a scale, with the author's own value among them. */
const including = (current: number, steps: number[]) => [...new Set([...steps, current])].sort((a, b) => a - b);

const BUILT_IN_MODES = ['locomotion', 'rotation', 'teleportation', 'helm', 'settings'];

/** The rows for what is saved and has a use in this scene, showing the values that now apply. `refuse` is told why a change is not made. */
export function choiceRows(
  navigator: OneHandedNavigator,
  choices: Choices,
  save: (change: Choices) => void,
  refuse: (reason: string) => void,
): Row[] {
  const { options, data, el } = navigator;
  const entities = [...el.sceneEl.querySelectorAll('*')];
  const sceneHas = (name: keyof Components) => entities.some((entity) => componentOn(entity, name));
  const hasHelm = sceneHas('boat-helm');
  const hasFloats = sceneHas('boat-floating');
  // A custom mode may walk or turn by the same options.
  const mayUse = (mode: string) => data.modes.some((name) => name === mode || !BUILT_IN_MODES.includes(name));
  const forVR = (row: Row): Row => (el.sceneEl.xrSession ? row : { ...row, note: advise('settingsOnlyInVR') });

  function row<Value>(
    label: string,
    current: Value,
    values: readonly Value[],
    name: (value: Value) => string,
    change: (value: Value) => Choices,
  ): Row {
    return {
      label,
      options: values.map(name),
      index: Math.max(values.indexOf(current), 0),
      choose: (index) => save(change(values[index])),
    };
  }
  const scale = (
    key: 'movementSpeed' | 'deadZone' | 'vignette' | 'seatedHeight' | 'volume' | 'haptics',
    steps: number[],
    unit?: keyof Strings,
  ) =>
    row(
      say(key),
      options[key],
      including(options[key], [...steps, data[key]]),
      unit ? (value) => say(unit, { value }) : percent,
      (value) => ({ [key]: value }),
    );
  const toggle = (label: string, isOn: boolean, change: (isOn: boolean) => Choices) =>
    row(label, isOn, [false, true], onOff, change);

  const off = choices.modesOff ?? [];
  const modeRows = data.modes.flatMap((name) => {
    const label = name === 'settings' || (name === 'helm' && !hasHelm) ? undefined : registeredModes.get(name)?.label;
    const change = (isOn: boolean) => ({
      modesOff: [...off.filter((other) => other !== name), ...(isOn ? [] : [name])],
    });
    if (label === undefined) return [];
    const line = toggle(label, options.modes.includes(name), change);
    const others = options.modes.filter((other) => ![name, 'helm', 'settings'].includes(other));
    const isLast = line.index && !others.some((other) => registeredModes.has(other));
    return isLast ? { ...line, choose: () => refuse(say('settingsLastMode')) } : line;
  });

  return [
    row(
      say('hand'),
      options.hand,
      ['auto', 'left', 'right'] as const,
      (hand) => say(hand),
      (hand) => ({ hand }),
    ),
    row(
      say('modeButtonSetting'),
      options.modeButton[0],
      BUTTONS,
      (name) => say(name),
      (name) => ({ modeButton: [name] }),
    ),
    ...modeRows,
    mayUse('locomotion') && scale('movementSpeed', [0.5, 1, 1.5, 2, 3, 4, 6], 'metresPerSecond'),
    mayUse('rotation') &&
      row(
        say('turning'),
        options.turnStyle === 'smooth' ? Infinity : options.snapRotationAngle,
        including(options.snapRotationAngle, [15, 30, 45, 60, 90, Infinity]),
        (value) => (value < Infinity ? say('degrees', { value }) : say('smooth')),
        (angle) => (angle < Infinity ? { turnStyle: 'snap', snapRotationAngle: angle } : { turnStyle: 'smooth' }),
      ),
    scale('deadZone', [0.05, 0.1, 0.15, 0.2, 0.3, 0.4]),
    forVR(scale('vignette', SHARES)),
    // A script can tilt any solid.
    (hasFloats || sceneHas('solid-surface')) &&
      toggle(say('horizonLock'), options.horizonLock, (horizonLock) => ({ horizonLock })),
    hasFloats && toggle(say('followHeave'), options.followHeave, (followHeave) => ({ followHeave })),
    hasHelm &&
      toggle(
        say('throttleStyle'),
        (choices.throttleStyle ?? navigator.helm?.data.throttleStyle) === 'latch',
        (isOn) => ({
          throttleStyle: isOn ? 'latch' : 'hold',
        }),
      ),
    forVR(scale('seatedHeight', [0, 0.2, 0.4, 0.6, 0.8], 'metres')),
    scale('volume', SHARES),
    scale('haptics', SHARES),
  ].filter((line) => !!line);
}
