import { choice } from '../aframe/attributes';
import type { Scene } from '../core/entity';
import type { Scope } from '../core/scope';
import { onInterruption, withStrings, rootOf } from '../ui/dom';
import { Overlay } from '../ui/overlay';
import { translate } from './strings';

export const keyScope = () => choice('auto', 'page', 'focus');
type KeyScope = ReturnType<typeof keyScope>['default'];

/** Who gets an input first, where several want it. */
export const RANK = { navigator: 0, boat: 1, use: 2, panel: 3 } as const;

export interface KeyUser {
  rank: number;
  scope(): KeyScope;
  wants(code: string): boolean;
  /** Called once for each press, however long it repeats. */
  press?(code: string): void;
  /** Called when every key has been let go at once. */
  released?(): void;
}

const F_KEY = 70;
const FIELDS =
  'textarea,select,input:not([type=button],[type=submit],[type=checkbox],[type=radio],[type=range],[type=color])';
const BUTTONS = 'button,input,summary,a[href],[role=button],[role=checkbox],[role=switch]';
const ARROW_WIDGETS = '[type=radio],[type=range],[role=slider],[role=tab],[role=menuitem],[role=listbox],[role=option]';

/** Whether the focused element has its own use for a key. */
function isForFocused(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0];
  if (!(target instanceof HTMLElement) || event.code === 'Escape') return false;
  if (target.isContentEditable || target.matches(FIELDS)) return true;
  return /Space|Enter/.test(event.code)
    ? target.matches(BUTTONS)
    : event.code.startsWith('Arrow') && target.matches(ARROW_WIDGETS);
}

/** Lets Tab or a click give the scene focus. It is outlined only when reached by Tab, and until a key steers. */
function makeTabStop(scope: Scope, canvas: HTMLElement): void {
  const lend = (name: string, value: () => string) => {
    if (canvas.hasAttribute(name)) return;
    withStrings(scope, () => canvas.setAttribute(name, value()));
    scope.onClose(() => canvas.removeAttribute(name));
  };
  lend('tabindex', () => '0');
  // Screen readers pass keys on to an application.
  lend('role', () => 'application');
  lend('aria-label', () => translate('view'));
  scope.listen(canvas, 'keyup', ({ key }: KeyboardEvent) => key === 'Tab' && (canvas.dataset.tabbed = ''));
  scope.listen(canvas, 'blur', () => delete canvas.dataset.tabbed);
  scope.onClose(() => delete canvas.dataset.tabbed);
}

/** Our buttons take no focus from a pointer, so without this the keys would stay wherever they were in the page. */
function focusOnUse(scope: Scope, controls: Element, canvas: HTMLElement): void {
  const focus = () => canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  scope.listen(
    controls,
    'pointerdown',
    ({ target }) => {
      // A screen reader points at the control that it has focused, and must keep its place.
      const focused = rootOf(controls).activeElement;
      if (!controls.contains(focused) || !focused?.contains(target as Node)) focus();
    },
    true,
  );
  // A click between a panel's lines, or one that closes it, leaves the focus nowhere.
  scope.listen(
    controls,
    'click',
    ({ detail }: MouseEvent) => detail && document.activeElement === document.body && focus(),
  );
}

/** The keys that one user has been given, and that are still down. */
interface Keys {
  user: KeyUser;
  scope: Scope;
  held: Set<string>;
}

/** Gives each key to whoever ranks highest among those that want it, and keeps it from A-Frame and the page's scrolling. */
export class Keyboard {
  readonly #all: Keys[] = [];
  readonly #scene: Scene;
  #taken: Event | undefined;

  constructor(scope: Scope) {
    this.#scene = scope.scene;
    scope.listen(window, 'keydown', (event: KeyboardEvent) => this.#onDown(event), true);
    scope.listen(window, 'keyup', (event: KeyboardEvent) => this.#onUp(event), true);
    // A-Frame listens on the window, so stopping here leaves the page's other listeners hearing.
    scope.listen(document, 'keydown keyup', (event) => event === this.#taken && event.stopPropagation());
    onInterruption(scope, () => this.#releaseAll());
    scope.listen(window, 'contextmenu', () => this.#releaseAll());
    makeTabStop(scope, scope.scene.canvas);
    focusOnUse(scope, scope.use(Overlay).root, scope.scene.canvas);
  }

  /** Returns the set of the user's keys that are down. */
  join(scope: Scope, user: KeyUser): Set<string> {
    return scope.enlist(this.#all, { user, scope, held: new Set<string>() }).held;
  }

  /** Takes focus from a button or a link, where Space and Enter would stay out of the scene's reach. */
  #focusScene(): void {
    const { canvas } = this.#scene;
    delete canvas.dataset.tabbed;
    if (document.activeElement !== document.body) canvas.focus({ preventScroll: true });
  }

  #needsAttention(scope: KeyScope): boolean {
    return (
      scope === 'focus' || (scope === 'auto' && this.#scene.hasAttribute('embedded') && !this.#scene.is('vr-mode'))
    );
  }

  #hears({ user, scope }: Keys, code: string): boolean {
    // A page may pause the scene while a panel is open.
    if (!(scope.el.isPlaying || user.rank === RANK.panel) || !user.wants(code)) return false;
    const hasFocus = this.#scene.contains(rootOf(this.#scene).activeElement);
    return (
      !this.#needsAttention(user.scope()) || hasFocus || (user.scope() === 'auto' && this.#scene.matches(':hover'))
    );
  }

  #onDown(event: KeyboardEvent): void {
    const { code } = event;
    const isForPage = event.ctrlKey || event.altKey || event.metaKey || event.isComposing || isForFocused(event);
    const hearers = isForPage ? [] : this.#all.filter((keys) => keys.held.has(code) || this.#hears(keys, code));
    if (!hearers.length) {
      if (code === 'Escape' && !isForPage && this.#scene.contains(rootOf(this.#scene).activeElement))
        this.#focusScene();
      if (this.#all.some(({ user }) => user.wants(code))) this.#hideFromCamera();
      return;
    }
    event.preventDefault();
    this.#taken = event;
    // A key that went down before we listened, as the page loaded, is still flying the camera.
    if (event.repeat && !hearers.some(({ held }) => held.has(code))) this.#hideFromCamera();
    if (event.repeat) return;
    const rank = Math.max(...hearers.map(({ user }) => user.rank));
    if (rank !== RANK.panel) this.#focusScene();
    for (const keys of hearers) {
      if (keys.user.rank < rank) continue;
      keys.held.add(code);
      keys.user.press?.(code);
    }
  }

  /** wasd-controls hears keys anywhere on the page, shortcuts too. Pausing it for one event leaves the page hearing. */
  #hideFromCamera(): void {
    const controls = this.#scene.camera?.el?.components['wasd-controls'] as
      { isPlaying: boolean; pause(): void; play(): void } | undefined;
    if (!controls?.isPlaying) return;
    controls.pause();
    setTimeout(() => controls === this.#scene.camera.el?.components['wasd-controls'] && controls.play());
  }

  #onUp(event: KeyboardEvent): void {
    // macOS sends no keyup for a key that is let go while Meta is down.
    if (event.key === 'Meta') return this.#releaseAll();
    const { code } = event;
    // A-Frame enters VR on the keyup of F. Other keyups pass, so that nothing else is left thinking a key is down.
    if (event.keyCode === F_KEY && this.#all.some((keys) => keys.held.has(code) || this.#hears(keys, code)))
      this.#taken = event;
    for (const keys of this.#all) keys.held.delete(code);
  }

  #releaseAll(): void {
    for (const { held, user } of this.#all) {
      held.clear();
      user.released?.();
    }
  }
}
