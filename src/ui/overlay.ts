import { PHASE } from '../core/clock';
import type { Scene } from '../core/entity';
import type { Scope } from '../core/scope';
import { clickForSecondFinger, element, withStrings } from './dom';
import { Layout } from './layout';
import { translate } from './strings';
import { STYLE } from './style';

/** A line stays in the live region for at least this long, for screen readers to take it up. */
const LINGER_MILLISECONDS = 1000;

/** Whether the page is out of sight, so that what is to be seen must be drawn in the scene. AR with a DOM overlay shows it. */
export function isPageHidden({ xrSession }: Scene): boolean {
  return !!xrSession && !xrSession.domOverlayState;
}

/** Keeps a tap on a control from being a select in AR too. */
export function keepTapsFromXR(scope: Scope, controls: Element): void {
  scope.listen(controls, 'beforexrselect', (event) => event.preventDefault());
}

/** The layer over a scene's canvas that holds our flat-screen controls. Only the controls catch the pointer. */
export class Overlay {
  /** The dock's last line. */
  readonly buttons = element('div', 'sh-buttons');
  /** At the bottom centre, where either thumb can reach. */
  readonly dock = element('div', 'sh-dock', this.buttons);
  readonly notices = element('div', 'sh-notices');
  readonly root = element('div', 'sh-overlay');
  readonly layout: Layout;
  /** While set, it is given what would be announced, and may `write` it later or speak it instead. */
  voice: ((text: string, topic: string) => void) | undefined;
  readonly #live = element('div');
  readonly #said = new Map<Element, { topic: string; at: number }>();
  readonly #scene: Scene;
  #session: XRSession | undefined;

  constructor(scope: Scope) {
    const scene = (this.#scene = scope.scene);
    this.#live.setAttribute('aria-live', 'polite');
    this.#live.style.cssText = 'position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';
    adoptStyle(scope, STYLE);
    scope.append(scene, this.root);
    scope.append(scene, this.#live);
    this.layout = new Layout(scope, this.root, this.notices, this.dock);
    withStrings(scope, () => (this.root.lang = this.#live.lang = translate('lang')));
    clickForSecondFinger(scope, this.root);
    keepTapsFromXR(scope, this.root);
    scope.listen(this.root, 'pointerover focusin', keepRestingColours);
    scope.everyFrame(PHASE.feedback, () => this.#followSession());
    // A paused scene has no frames.
    scope.listen(scene, 'enter-vr exit-vr', () => this.#followSession());

    // An emulator borrows the canvas, and puts it back last, where it would cover this layer.
    const watcher = new MutationObserver(() => {
      const isLast = scene.canvas?.parentNode === scene && scene.canvas.matches('.sh-overlay~*');
      if (isLast) this.root.before(scene.canvas);
    });
    watcher.observe(scene, { childList: true });
    scope.onClose(() => watcher.disconnect());

    // With no headset, A-Frame makes the bare canvas fullscreen, which would leave this layer behind.
    scene.canvas.requestFullscreen = (options) => scene.requestFullscreen(options);
    scope.onClose(() => Reflect.deleteProperty(scene.canvas, 'requestFullscreen'));
  }

  /**
   * Tells screen readers at once, in place of what was last said on that topic. The default topic is the answer to
   * the visitor's last press, and an empty one replaces nothing. What can wait its turn goes through `Announcer`,
   * which ends here too, so this is the one place for a voice to hear all that is said.
   */
  announce(text: string, topic = 'answer'): void {
    if (this.voice) this.voice(text, topic);
    else this.write(text, topic);
  }

  /** Puts a line in the live region. */
  write(text: string, topic: string): void {
    const now = performance.now();
    // Some screen readers skip text that is the same as the last.
    const line = element('div', '', this.#live.lastChild?.textContent === text ? `${text}\u00a0` : text);
    for (const [old, said] of this.#said) {
      if (now - said.at < LINGER_MILLISECONDS && (!topic || said.topic !== topic)) continue;
      old.remove();
      this.#said.delete(old);
    }
    this.#said.set(line, { topic, at: now });
    this.#live.append(line);
  }

  /** In AR, the browser shows only what is inside the session's overlay element. */
  #followSession(): void {
    const scene = this.#scene;
    if (scene.xrSession === this.#session) return;
    this.#session = scene.xrSession;
    this.root.hidden = isPageHidden(scene);
    const { data } = scene.systems.webxr as { data: { overlayElement?: Element } };
    const shown = this.#session?.domOverlayState && data.overlayElement;
    if (shown && !shown.contains(scene)) shown.prepend(this.root, this.#live);
    else if (this.root.parentNode !== scene) scene.append(this.root, this.#live);
    this.layout.update();
  }
}

/**
 * A page's `button:hover` weighs as much as the `a-scene .sh-mode` that must outrank us, so no rule can beat only the
 * first. Ours beats both, and gives the button the colours of a copy that is neither hovered nor focused.
 */
function keepRestingColours({ target }: Event): void {
  const used = (target as Element).closest('button');
  if (!used) return;
  const copy = used.cloneNode() as Element;
  used.after(copy);
  const resting = getComputedStyle(copy);
  for (const name of ['background', 'color', 'border-color'])
    used.style.setProperty(`--sh-${name}`, resting.getPropertyValue(name));
  copy.remove();
}

/** A constructed sheet, since a Content-Security-Policy may forbid a `<style>`. */
export function adoptStyle(scope: Scope, css: string): void {
  const page = scope.scene.getRootNode() as Document;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
  scope.onClose(() => (page.adoptedStyleSheets = page.adoptedStyleSheets.filter((other) => other !== sheet)));
}
