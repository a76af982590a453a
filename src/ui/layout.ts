import type { Scope } from '../core/scope';
import { element } from './dom';

/**
 * The grids that layout-style.ts draws, and the two things that CSS cannot place by itself: the ring, which lives in
 * the stick's zone, and authors' panels, which a framework may own, and so are laid over a slot and never moved.
 */
export class Layout {
  readonly #slots = element('div', 'sh-slots');
  readonly #upper = element('div', 'sh-upper', this.#slots);
  readonly #areas: HTMLElement[] = [];
  readonly #panels: { holder: HTMLElement; slot: HTMLElement }[] = [];
  readonly #watcher = new ResizeObserver(() => this.update());

  constructor(
    scope: Scope,
    readonly root: HTMLElement,
    notices: HTMLElement,
    readonly dock: HTMLElement,
  ) {
    const lower = element('div', 'sh-lower');
    root.append(this.#upper, lower);
    this.addArea(scope, notices);
    this.addArea(scope, dock, lower);
    for (const watched of [this.#upper, this.#slots]) this.#watch(scope, watched);
  }

  /** Adds an element that has a grid area of its own. */
  addArea(scope: Scope, area: HTMLElement, grid = this.#upper): void {
    this.#watch(scope, scope.enlist(this.#areas, scope.append(grid, area)));
  }

  /** Keeps an author's element over a share of the panels' area. */
  addPanels(scope: Scope, holder: HTMLElement): void {
    scope.onClose(() => this.update());
    scope.enlist(this.#panels, { holder, slot: scope.append(this.#slots, element('div', 'sh-slot')) });
    scope.onClose(() => {
      holder.removeAttribute('data-screen-panels');
      place(holder, null);
    });
    this.update();
  }

  update(): void {
    const { root, dock } = this;
    for (const area of this.#areas) {
      // In the grid an area has no offsets, so any that it has are the page's.
      area.classList.remove('sh-moved');
      const { top, right, bottom, left } = getComputedStyle(area);
      area.classList.toggle('sh-moved', /\d/.test(top + right + bottom + left));
    }
    const dockTop = dock.matches('.sh-moved') ? 120 : root.offsetHeight - dock.offsetTop;
    root.style.setProperty('--sh-dock-top', `${dockTop}px`);
    for (const { holder, slot } of this.#panels) {
      holder.dataset.screenPanels = root.hidden ? 'alone' : '';
      place(holder, root.hidden ? null : slot);
    }
  }

  #watch(scope: Scope, watched: Element): void {
    this.#watcher.observe(watched, { box: 'border-box' });
    scope.onClose(() => this.#watcher.unobserve(watched));
  }
}

/** Lays an element over a slot, or with none, leaves it to the style sheet. */
function place({ style }: HTMLElement, slot: HTMLElement | null): void {
  const pixels = (length?: number) => (slot ? `${length}px` : '');
  style.setProperty('--sh-room', pixels(slot?.offsetWidth));
  Object.assign(style, {
    left: pixels(slot?.offsetLeft),
    top: pixels(slot?.offsetTop),
    maxHeight: pixels(slot?.offsetHeight),
    visibility: slot && !slot.offsetWidth ? 'hidden' : '',
  });
}
