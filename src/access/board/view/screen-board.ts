import type { Scope } from '../../../core/scope';
import { button, element, icon, rootOf, show, withStrings } from '../../../ui/dom';
import { adoptStyle, Overlay } from '../../../ui/overlay';
import { type Board, describeAction } from '../board';
import { BOARD_ICONS } from '../icons';
import { translate } from '../strings';
import { BOARD_STYLE } from './style';

/** With no more actions than this, each has room for a long label. */
const FEW = 2;

/** The board on a flat screen: named buttons at the foot of the dock. */
export class ScreenBoard {
  readonly #title = element('span');
  readonly #words = document.createTextNode('');
  readonly #note = element('div', 'sh-board-note', this.#title, this.#words);
  readonly #grid = element('div', 'sh-actions');
  readonly box = element('div', 'sh-board', this.#note, this.#grid);
  /** They are kept from page to page, and so is the focus. */
  readonly #buttons: HTMLElement[] = [];
  readonly #drawn = { version: -1, highlighted: -1, progress: 0, note: '', isResting: false };

  constructor(
    scope: Scope,
    readonly board: Board,
    readonly take: (index: number) => void,
  ) {
    adoptStyle(scope, BOARD_STYLE);
    this.box.hidden = true;
    this.box.setAttribute('role', 'group');
    scope.append(scope.use(Overlay).dock, this.box);
    withStrings(scope, () => this.box.setAttribute('aria-label', translate('board')));
  }

  /** The index of the action whose button holds this element, or -1. */
  indexOf(target: EventTarget | null): number {
    return this.#buttons.indexOf((target as Element | null)?.closest?.('button') as HTMLElement);
  }

  hide(): void {
    show(this.box, false);
  }

  /** Call in every frame. It writes only what has changed. */
  draw(): void {
    const { version, highlighted, progress, note, isResting, title } = this.board;
    const drawn = this.#drawn;
    const isNew = version !== drawn.version;
    show(this.box, true);
    if (isNew) this.#relabel();
    if (isNew || note !== drawn.note) {
      this.#title.textContent = title;
      this.#words.data = title && note ? ` · ${note}` : note;
      show(this.#note, !!(title || note));
    }
    if (isNew || highlighted !== drawn.highlighted || progress !== drawn.progress) this.#highlight();
    if (isResting !== drawn.isResting) this.box.classList.toggle('sh-resting', isResting);
    drawn.version = version;
    drawn.highlighted = highlighted;
    drawn.progress = progress;
    drawn.note = note;
    drawn.isResting = isResting;
  }

  #highlight(): void {
    const { highlighted, progress } = this.board;
    const before = this.#buttons[this.#drawn.highlighted] as HTMLElement | undefined;
    const lit = this.#buttons[highlighted] as HTMLElement | undefined;
    if (before !== lit) {
      before?.removeAttribute('aria-current');
      before?.style.removeProperty('--sh-fill');
    }
    lit?.setAttribute('aria-current', 'true');
    lit?.style.setProperty('--sh-fill', `${progress}`);
    // With large text the dock scrolls, and a switch cannot scroll it.
    const dock = this.box.parentElement;
    if (!lit || lit === before || !dock || dock.scrollHeight <= dock.clientHeight) return;
    dock.scrollTop += lit.getBoundingClientRect().bottom - dock.getBoundingClientRect().bottom + 4;
  }

  #relabel(): void {
    const { actions, depth, hasTargets } = this.board;
    const buttons = this.#buttons;
    const spare = buttons.splice(actions.length);
    if (spare.includes(rootOf(this.box).activeElement as HTMLElement)) buttons[0]?.focus({ preventScroll: true });
    for (const unused of spare) unused.remove();
    actions.forEach((action, index) => {
      const shown = (buttons[index] ??= this.#grid.appendChild(button('sh-action', () => this.take(index))));
      const path = action.isChosen ? BOARD_ICONS.chosen : action.icon || (hasTargets && BOARD_ICONS.target);
      const text = element('span', '', action.label, action.detail ? element('small', '', ` ${action.detail}`) : '');
      shown.replaceChildren(path ? icon(path) : '', text);
      if (action.isChosen) shown.setAttribute('aria-label', describeAction(action));
      else shown.removeAttribute('aria-label');
    });
    this.#grid.classList.toggle('sh-targets', hasTargets);
    this.#grid.classList.toggle('sh-grouped', depth > 0);
    this.#grid.classList.toggle('sh-few', actions.length <= FEW);
    this.#grid.style.setProperty('--sh-count', `${actions.length || 1}`);
  }
}
