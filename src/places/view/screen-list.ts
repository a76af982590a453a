import type { Scope } from '../../core/scope';
import { button, element, icon, rootOf, show, withStrings } from '../../ui/dom';
import { ICONS } from '../../ui/icons';
import type { Line, PlaceList } from '../place-list';
import { translate } from '../strings';
import { BACK_ICON, OPEN_ICON, PLACES_ICON } from './icons';
import { PlacesStyle } from './style';

/** The list on a flat screen: a search field, and a button for each line. */
export class ScreenList {
  readonly box = element('div', 'sh-places');
  readonly field = element('input', 'sh-search');
  readonly #bar: HTMLElement;
  readonly #back: HTMLElement;
  readonly #title = element('div', 'sh-places-title');
  readonly #scroller = element('div', 'sh-places-lines');
  #lines: Line[] = [];
  #buttons: HTMLElement[] = [];
  #highlighted = -1;

  /** With `close`, it is a dialog with a button for that. */
  constructor(
    scope: Scope,
    readonly list: PlaceList,
    close?: () => void,
  ) {
    const { box, field } = this;
    const closer = button('', close, icon(ICONS.cross));
    scope.use(PlacesStyle);
    this.#back = button('', () => list.back(), icon(BACK_ICON));
    this.#bar = element('div', 'sh-places-bar', this.#back, field, closer);
    box.setAttribute('role', close ? 'dialog' : 'group');
    box.hidden = true;
    closer.hidden = !close;
    Object.assign(field, { type: 'search', autocomplete: 'off', spellcheck: false });
    field.oninput = () => list.find(field.value);
    // The scene's keyboard leaves a field's keys alone.
    field.onkeydown = (event) => {
      if (!event.isComposing && /^(ArrowUp|ArrowDown|Enter)$/.test(event.key)) {
        event.preventDefault();
        this.press(event.key);
      }
    };
    withStrings(scope, () => {
      box.setAttribute('aria-label', translate('places'));
      field.setAttribute('aria-label', (field.placeholder = translate('placesSearch')));
      this.#back.setAttribute('aria-label', translate('placesBack'));
      closer.setAttribute('aria-label', translate('placesClose'));
    });
  }

  get hasFocus(): boolean {
    return this.box.contains(rootOf(this.box).activeElement);
  }

  /** Acts on an arrow key or Enter. */
  press(key: string): void {
    if (key === 'ArrowLeft') this.list.back();
    else if (/Up|Down/.test(key)) this.list.step(key === 'ArrowUp' ? -1 : 1);
    else this.list.take();
  }

  draw(): void {
    const { list, field } = this;
    const { lines, highlighted, path, search } = list;
    const isOnButton = this.hasFocus && rootOf(field).activeElement !== field;
    const isNew = lines !== this.#lines;
    if (this.box.hidden) this.box.append(this.#bar, this.#scroller);
    show(this.box, true);
    if (field.value.trim() !== search) field.value = search;
    if (isNew) {
      this.#lines = lines;
      this.#buttons = lines.map((line, index) => this.#makeButton(line, index));
      this.#title.textContent = lines.length ? list.title : translate('placesFound', { count: 0 });
      this.#title.hidden = !path.length && !!lines.length;
      this.#back.hidden = !path.length;
      this.#scroller.replaceChildren(this.#title, ...this.#buttons);
    }
    this.#buttons.forEach((shown, index) => {
      const distance = shown.lastChild as HTMLElement;
      const text = list.distanceOf(lines[index]);
      if (distance.textContent !== text) distance.textContent = text;
      shown.setAttribute('aria-current', `${index === highlighted}`);
    });
    if (!isNew && highlighted === this.#highlighted) return;
    this.#highlighted = highlighted;
    const current = this.#buttons[highlighted];
    if (isOnButton) (current ?? field).focus({ preventScroll: true });
    if (current) this.#reveal(current);
  }

  hide(): void {
    show(this.box, false);
    this.box.replaceChildren();
    this.#lines = [];
  }

  /** Scrolls the list alone, and not the page that it may be embedded in. */
  #reveal({ offsetTop, offsetHeight }: HTMLElement): void {
    const scroller = this.#scroller;
    const least = offsetTop + offsetHeight - scroller.clientHeight;
    scroller.scrollTop = Math.max(Math.min(scroller.scrollTop, this.#highlighted && offsetTop), least);
  }

  #makeButton(line: Line, index: number): HTMLElement {
    const { list } = this;
    const symbol = icon(line.members ? OPEN_ICON : PLACES_ICON);
    const name = element('span', '', list.labelOf(line), element('small', '', list.noteOf(line)));
    const made = button('sh-place', () => list.take(index), symbol, name, element('small'));
    if (!line.members) symbol.style.color = line.item.color;
    made.onfocus = () => {
      list.highlighted = index;
      this.draw();
    };
    return made;
  }
}
