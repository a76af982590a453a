import type { Scope } from '../aframe/scope';
import { say } from '../strings';
import { button, element, icon, withStrings } from '../ui/dom';
import { ICONS } from '../ui/icons';
import { Overlay } from '../ui/overlay';
import type { Row } from './rows';

/** The settings on a flat screen: a button that opens a dialog of native controls. */
export class ScreenPanel {
  readonly #opener: HTMLElement;
  readonly #dialog = element('div', 'sh-settings');
  #rows: Row[] = [];
  #isOpenedByKey = false;

  constructor(scope: Scope, open: () => void) {
    const { root, layout } = scope.use(Overlay);
    const openAndFocus = () => {
      this.#isOpenedByKey = document.activeElement === this.#opener;
      open();
      if (this.#isOpenedByKey) this.#dialog.querySelector<HTMLElement>('button,select')?.focus();
    };
    this.#opener = scope.append(root, button('sh-open', openAndFocus, icon(ICONS.settings)));
    this.#opener.setAttribute('aria-haspopup', 'dialog');
    layout.addArea(scope, this.#dialog);
    this.#dialog.setAttribute('role', 'dialog');
    this.#dialog.hidden = true;
    withStrings(scope, () =>
      [this.#opener, this.#dialog].forEach((named) => named.setAttribute('aria-label', say('settings'))),
    );
  }

  /** Lines are updated in place while their labels hold, so that focus stays where it is. `chosen` is the stick's line. */
  show(rows: Row[], chosen: number): void {
    const dialog = this.#dialog;
    const isSame = rows.length === this.#rows.length && rows.every((row, line) => row.label === this.#rows[line].label);
    this.#rows = rows;
    if (!isSame) dialog.replaceChildren(...rows.map((row, line) => this.#makeLine(row, line)));
    dialog.hidden = false;
    rows.forEach(({ options, index }, line) => {
      const shown = dialog.children[line] as HTMLElement;
      shown
        .querySelector('select')
        ?.replaceChildren(...options.map((text, at) => new Option(text, undefined, false, at === index)));
      const wasChosen = shown.classList.contains('sh-chosen');
      if (shown.classList.toggle('sh-chosen', line === chosen) && !wasChosen)
        dialog.scrollTop = shown.offsetTop - dialog.offsetTop - dialog.clientHeight / 2;
    });
  }

  hide(): void {
    // After a visit by pointer, a focused button would take Space away from the navigator.
    if (this.#isOpenedByKey && this.#dialog.contains(document.activeElement)) this.#opener.focus();
    if (!this.#dialog.hidden) this.#isOpenedByKey = false;
    this.#dialog.hidden = true;
    this.#dialog.replaceChildren();
    this.#rows = [];
  }

  #makeLine({ label, options }: Row, line: number): HTMLElement {
    if (!options.length) return button('', () => this.#rows[line].choose(0), label);
    const select = element('select');
    select.onchange = () => this.#rows[line].choose(select.selectedIndex);
    return element('label', '', label, select);
  }
}
