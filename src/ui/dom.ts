import type { Scope } from '../core/scope';
import { stringListeners } from '../core/strings';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function icon(path: string): SVGElement {
  const [svg, shape] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  shape.setAttribute('d', path);
  svg.append(shape);
  return svg;
}

export function button(className: string, act?: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const made = element('button', className, ...children);
  made.type = 'button';
  // A pointer must not leave it focused, or Space would press it again rather than change the mode.
  made.onmousedown = (event) => event.preventDefault();
  made.onclick = () => act?.();
  return made;
}

/** Browsers send no click for a second finger, so while the first is in the scene, this does. */
export function clickForSecondFinger(scope: Scope, overlay: Element): void {
  let isFirstInScene = false;
  let clickedAt = -Infinity;
  scope.listen(
    window,
    'pointerdown',
    ({ isPrimary, target }: PointerEvent) => {
      // In AR a touch beside our controls lands on something that contains them.
      if (isPrimary)
        isFirstInScene = overlay.parentNode?.contains(target as Node) || (target as Node).contains(overlay);
    },
    true,
  );
  scope.listen(
    window,
    'pointerup',
    ({ isPrimary, target, clientX, clientY, timeStamp }: PointerEvent) => {
      const tapped = !isPrimary && isFirstInScene && target instanceof Element ? target.closest('button') : null;
      if (!tapped?.contains(document.elementFromPoint(clientX, clientY))) return;
      clickedAt = timeStamp;
      tapped.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
    },
    true,
  );
  // In case a browser does send one.
  scope.listen(
    window,
    'click',
    (event) => event.isTrusted && event.timeStamp - clickedAt < 50 && event.stopPropagation(),
    true,
  );
}

/** Calls `change` when a button is pressed and when it is let go, however that happens. */
export function onHold(scope: Scope, held: HTMLElement, change: (isHeld: boolean) => void): void {
  let isHeld = false;
  const set = (next: boolean) => next !== isHeld && change((isHeld = next));
  scope.listen(held, 'pointerdown', () => set(true));
  scope.listen(held, 'pointerup pointercancel pointerleave', () => set(false));
  scope.listen(held, 'contextmenu', (event) => event.preventDefault());
  // A key or a screen reader clicks with no pointer.
  scope.listen(held, 'click', ({ detail }: MouseEvent) => detail || [true, false].forEach(set));
  onInterruption(scope, () => set(false));
  scope.onClose(() => set(false));
}

/** When the window loses focus or the page is hidden, no "up" event comes for what is held down. */
export function onInterruption(scope: Scope, release: () => void): void {
  scope.listen(window, 'blur', release);
  scope.listen(document, 'visibilitychange', release);
}

/** Calls `write` now, and again whenever the author replaces strings. */
export function withStrings(scope: Scope, write: () => void): void {
  scope.enlist(stringListeners, write)();
}

/** Reading `hidden` is far cheaper than writing it, and this runs every frame. */
export function show(shown: HTMLElement, isShown: boolean): void {
  if (shown.hidden === isShown) shown.hidden = !isShown;
}

/** The document or shadow root that a node is in. Only that knows which of its own elements has the focus. */
export const rootOf = (node: Node) => node.getRootNode() as Document;
