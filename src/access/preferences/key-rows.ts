import { keyName } from '../../input/key-names';
import { actionRow, pageRow, type Row } from '../../ui/menu';
import type { AccessChoices } from '../choices';
import { type Action, ACTIONS, ALL_ACTIONS, type Bindings, type Keymap, savedAs } from './keymap';
import { translate } from './strings';

/** What the page of keys needs of a visitor. */
export interface KeyChooser {
  readonly given: Bindings;
  readonly keymap: Keymap;
  choose(change: AccessChoices): void;
  reply(text: string): void;
  /** Waits for a key. It is missing while the panel is shut, when the next press would be the visitor's switch. */
  capture?(take: (code: string) => void): void;
}

const coded = (prefix: string, names: string) => [...names].map((name) => prefix + name);
/** For a visitor who picks a key without pressing it. */
const RUNS = [
  coded('Key', 'ABCDEFGHI'),
  coded('Key', 'JKLMNOPQR'),
  coded('Key', 'STUVWXYZ'),
  coded('Digit', '0123456789'),
];
const OTHERS = [
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Space',
  'Enter',
  'Home',
  'End',
  'PageUp',
  'PageDown',
];

const namesOf = (codes: readonly string[]) => codes.map(keyName).join(' ') || translate('off');

/** A page for each action that has keys here. */
export function keyRows({ given, keymap, choose, reply, capture }: KeyChooser): Row[] {
  const offered = ALL_ACTIONS.filter((action) => given[action]?.length);
  const labelOf = (action: Action) => translate(ACTIONS[action]);

  /** Says what has become of the action, and of any that had the key. */
  function change(action: Action, made: AccessChoices): void {
    choose(made);
    const changed = [...new Set([action, ...offered])].filter((other) => made[savedAs(other)]);
    reply(changed.map((other) => `${labelOf(other)}: ${namesOf(made[savedAs(other)] ?? [])}.`).join(' '));
  }

  function pageOf(action: Action): (Row | false)[] {
    const take = (code: string) => change(action, keymap.assign(given, action, code));
    const listOf = (label: string, codes: string[]) =>
      pageRow(label, () => codes.map((code) => actionRow(keyName(code), () => take(code))));
    const wait = () => {
      capture?.(take);
      reply(translate('keyWaiting', { action: labelOf(action) }));
    };
    return [
      !!capture && actionRow(translate('keyPress'), wait),
      actionRow(translate('keyOff'), () => change(action, { [savedAs(action)]: [] })),
      ...RUNS.map((codes) => listOf(`${keyName(codes[0])} – ${keyName(codes.at(-1))}`, codes)),
      listOf(translate('keyOthers'), OTHERS),
    ];
  }

  const forAll = (word: 'keysAllOff' | 'keysUsual', codes?: string[]) =>
    actionRow(translate(word), () => {
      choose(Object.fromEntries(ALL_ACTIONS.map((action) => [savedAs(action), codes])));
      reply(translate(codes ? 'keysAreOff' : word));
    });
  return [
    ...offered.map((action) =>
      pageRow(labelOf(action), () => pageOf(action), namesOf(keymap.keysFor(action, given[action] ?? []))),
    ),
    forAll('keysAllOff', []),
    forAll('keysUsual'),
  ];
}
