import { type Action, type Actions, present } from './action';
import { BOARD_ICONS } from './icons';
import { translate } from './strings';

/** A group's page holds this many actions, with its way out and its way on. */
export const PAGE_SIZE = 8;

/** A group that is open. */
interface Level {
  group: Action;
  page: number;
}

const isSame = (one: Action, other: Action | undefined) =>
  one.label === other?.label && one.detail === other.detail && one.isChosen === other.isChosen;

/** The visitor's place in a tree of actions: the page that is shown, and what is highlighted on it. */
export class Board {
  actions: Action[] = [];
  /** Empty on the first level. */
  title = '';
  /** An index of `actions`, or -1. It stays with its action as others come and go. */
  highlighted = -1;
  /** How far the highlighted action is filled, from 0 to 1. */
  progress = 0;
  /** The input style's own line, such as how to go on. An answer or an action's note takes its place. */
  hint = '';
  /** Dims the board, while the input style is resting. */
  isResting = false;
  /** Gives each action a symbol to rest on, apart from its words. Raise `version` with it. */
  hasTargets = false;
  /** Rises when an action is taken or another page is shown. A scan or a dwell then starts afresh. */
  turn = 0;
  /** Rises whenever `actions` or `title` read differently. */
  version = 0;
  /** While this gives actions, they are shown in place of the page, which is kept for later. */
  override: () => Action[] | false = () => false;
  readonly #path: Level[] = [];
  #answer = '';

  constructor(readonly firstLevel: () => Actions) {}

  get current(): Action | undefined {
    return this.highlighted < 0 ? undefined : this.actions[this.highlighted];
  }

  get depth(): number {
    return this.#path.length;
  }

  get note(): string {
    return (
      this.#answer || this.current?.note || this.hint || (this.depth && this.#path[this.depth - 1].group.note) || ''
    );
  }

  /** Does an action, or opens its group. */
  take(index = this.highlighted): void {
    const action = this.actions[index];
    if (!action) return;
    const path = this.#path;
    this.#answer = '';
    // First, so that the action may lead somewhere else.
    if (action.actions) path.push({ group: action, page: 0 });
    else if (action.after === 'back') path.pop();
    else if (!action.after) path.length = 0;
    action.act?.();
    this.#turnPage();
  }

  /** Shows a group that need not be in the tree, such as a question. */
  open(group: Action): void {
    this.#path.push({ group, page: 0 });
    this.#turnPage();
  }

  isOpen(group: Action): boolean {
    return this.depth > 0 && this.#path[this.depth - 1].group === group;
  }

  /** Goes back to the first level, or to so many groups below it. */
  home(depth = 0): void {
    this.#path.splice(depth);
    this.#turnPage();
  }

  /** Shows a line until the next action is taken. */
  answer(text: string): void {
    this.#answer = text;
  }

  /** Asks for the actions again. */
  refresh(): void {
    const { current, actions: before, title: titleBefore, highlighted } = this;
    const instead = this.override();
    const level = instead ? undefined : this.#path.at(-1);
    const all = instead || present(level ? (level.group.actions?.() ?? []) : this.firstLevel());
    if (level && !all.length) return this.home(this.depth - 1);
    this.title = level?.group.label ?? '';
    const actions = (this.actions = level ? this.#pageOf(level, all) : all);
    if (current && actions[highlighted]?.label !== current.label) {
      this.highlighted = actions.findIndex(({ label }) => label === current.label);
      if (this.highlighted < 0) this.#startTurn();
    }
    const isUnchanged = actions.length === before.length && actions.every((one, index) => isSame(one, before[index]));
    if (!isUnchanged || this.title !== titleBefore) this.version++;
  }

  #pageOf(level: Level, all: Action[]): Action[] {
    const out: Action = { label: translate('boardOut'), icon: BOARD_ICONS.out, after: 'back' };
    if (all.length < PAGE_SIZE) return [...all, out];
    const room = PAGE_SIZE - 2;
    const pages = Math.ceil(all.length / room);
    const page = (level.page %= pages);
    this.title = translate('boardPage', { title: this.title, page: page + 1, pages });
    const next: Action = {
      label: translate('boardNext'),
      icon: BOARD_ICONS.next,
      after: 'stay',
      act: () => level.page++,
    };
    return [...all.slice(page * room, (page + 1) * room), next, out];
  }

  #startTurn(): void {
    this.highlighted = -1;
    this.progress = 0;
    this.turn++;
  }

  #turnPage(): void {
    this.#startTurn();
    this.refresh();
  }
}

/** An action in words, for a screen reader or a voice. */
export function describeAction({ label, detail, isChosen }: Action): string {
  return [label, detail, isChosen && translate('boardChosen')].filter(Boolean).join(', ');
}
