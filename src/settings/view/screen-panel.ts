import type { Scope } from '../../core/scope';
import { button, element, icon, withStrings, rootOf } from '../../ui/dom';
import { ICONS } from '../../ui/icons';
import type { Row } from '../../ui/menu';
import { Overlay } from '../../ui/overlay';
import { translate } from '../strings';

function makeHeading(text: string): HTMLElement {
  const made = element('div', '', text);
  made.style.cssText = 'margin-top:8px;padding:10px 12px 2px;border-top:1px solid #fff3';
  return made;
}

/** The settings on a flat screen: a button that opens a dialog of native controls. */
export class ScreenPanel {
  readonly #opener: HTMLElement;
  readonly #dialog = element('div', 'sh-settings');
  readonly #footer = element('div', 'sh-help');
  #lines: HTMLElement[] = [];
  #rows: Row[] = [];
  #title: string | undefined;
  #isOpenedByKey = false;

  /** `reach` is told when focus or a pointer comes to a line, so that the highlight is never on another. */
  constructor(
    scope: Scope,
    open: () => void,
    readonly reach: (line: number) => void,
  ) {
    const { root, layout } = scope.use(Overlay);
    const openAndFocus = () => {
      const isOpenedByKey = rootOf(this.#opener).activeElement === this.#opener;
      open();
      this.#isOpenedByKey = isOpenedByKey;
      if (isOpenedByKey) this.#focus(0);
    };
    this.#opener = scope.append(root, button('sh-open', openAndFocus, icon(ICONS.settings)));
    this.#opener.setAttribute('aria-haspopup', 'dialog');
    this.#dialog.setAttribute('role', 'dialog');
    this.#dialog.hidden = true;
    layout.addArea(scope, this.#dialog);
    withStrings(scope, () =>
      [this.#opener, this.#dialog].forEach((named) => named.setAttribute('aria-label', translate('settings'))),
    );
  }

  /** Lines are updated in place while their labels hold, so that an open list stays open. `chosen` is highlighted. */
  show(rows: Row[], chosen: number, help: string, isNote: boolean, title?: string): void {
    const dialog = this.#dialog;
    const isSame =
      title === this.#title &&
      rows.length === this.#rows.length &&
      rows.every(
        ({ label, heading }, line) => label === this.#rows[line].label && heading === this.#rows[line].heading,
      );
    const hadFocus = dialog.contains(rootOf(dialog).activeElement);
    if (title !== this.#title) dialog.scrollTop = 0;
    this.#rows = rows;
    this.#title = title;
    if (!isSame) {
      this.#lines = rows.map((row, line) => this.#makeLine(row, line));
      dialog.replaceChildren(title ? element('div', 'sh-title', title) : '', ...this.#lines, this.#footer);
      dialog.setAttribute('aria-label', title ?? translate('settings'));
      rows.forEach(({ heading }, line) => {
        if (heading && heading !== rows[line - 1]?.heading) this.#lines[line].before(makeHeading(heading));
      });
    }
    dialog.hidden = false;
    this.#footer.textContent = help;
    this.#footer.classList.toggle('sh-note', isNote);
    rows.forEach(({ options, index, value = '', rows: page }, line) => {
      const shown = this.#lines[line];
      if (page) (shown.lastChild as Element).textContent = value;
      const select = shown.querySelector('select');
      if (select) {
        if (select.textContent !== options.join('')) select.replaceChildren(...options.map((text) => new Option(text)));
        select.selectedIndex = index;
      }
      const wasChosen = shown.classList.contains('sh-chosen');
      if (shown.classList.toggle('sh-chosen', line === chosen) && (!wasChosen || isNote)) this.#reveal(shown);
    });
    if (hadFocus && !isSame) this.#focus(chosen);
  }

  hide(): void {
    // After a visit by pointer, a focused button would take Space away from the navigator.
    const givesFocusBack = this.#isOpenedByKey && this.#dialog.contains(rootOf(this.#dialog).activeElement);
    this.#isOpenedByKey = false;
    this.#dialog.hidden = true;
    if (givesFocusBack) this.#opener.focus();
    this.#dialog.replaceChildren();
    this.#rows = this.#lines = [];
  }

  #focus(line: number): void {
    const shown = this.#lines[line];
    (shown?.querySelector('select') ?? shown)?.focus();
  }

  /** Scrolls the panel alone, and no farther than it must, since a finger may be on the line. */
  #reveal(line: HTMLElement): void {
    const { top, bottom } = line.getBoundingClientRect();
    const view = this.#dialog.getBoundingClientRect();
    const above = top - view.top - 12;
    const below = bottom - view.bottom + this.#footer.offsetHeight + 12;
    this.#dialog.scrollTop += above < 0 ? above : Math.max(below, 0);
  }

  #makeLine({ label, options, heading, rows, note }: Row, line: number): HTMLElement {
    const choose = (index: number) => {
      const row = this.#rows[line];
      this.reach(line);
      row.choose(index);
    };
    const select = options.length ? element('select') : null;
    const made = select
      ? element('label', '', label, select)
      : button(rows ? 'sh-page' : '', () => choose(0), label, rows ? element('span') : '');
    if (heading ?? note) (select ?? made).setAttribute('aria-description', `${heading ?? note}`);
    select?.addEventListener('change', () => choose(select.selectedIndex));
    made.addEventListener('focusin', () => this.reach(line));
    return made;
  }
}
