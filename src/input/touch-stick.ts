import { choice } from '../aframe/attributes';
import { PHASE } from '../core/clock';
import type { Axes } from '../core/input-sum';
import { Scope } from '../core/scope';
import { element, onInterruption } from '../ui/dom';
import { Overlay } from '../ui/overlay';
import { StickDrawing } from './stick-drawing';

export const whenShown = () => choice('auto', 'always', 'never');
export type WhenShown = ReturnType<typeof whenShown>['default'];

/** Each zone's CSS inset. */
const ZONES = { bottom: '50% 0 0', left: '0 50% 0 0', right: '0 0 0 50%', all: '0' };
/** A touch that has gone farther than this, in pixels, is no tap. */
const TAP_PIXELS = 10;
const CENTRE: Axes = { forward: 0, right: 0 };

export interface Look {
  color: string;
  size: number;
  restOpacity: number;
  zone: keyof typeof ZONES;
  show: WhenShown;
}

export interface TouchUser {
  rank: number;
  wantsTouch: boolean;
  /** Null to keep the stick off the screen. A new object restyles it. */
  look: Look | null;
  /** Told of each place that the stick passes between frames as a finger comes and goes. */
  pass?(position: Axes): void;
}

export function isShown(when: WhenShown): boolean {
  return when === 'always' || (when === 'auto' && navigator.maxTouchPoints > 0);
}

function isOver(area: Element, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = area.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/**
 * A scene's one touch stick, for whoever ranks highest among those that want it. Its zone catches nothing:
 * presses are heard on the canvas, so taps and the page's own buttons work as ever.
 */
export class TouchStick implements Axes {
  forward = 0;
  right = 0;
  owner: TouchUser | null = null;
  /** The pointer that holds the stick. */
  pointerId: number | null = null;
  readonly #users: TouchUser[] = [];
  readonly #rest = element('div', 'sh-rest');
  readonly #zone = element('div', 'sh-zone', this.#rest);
  #look: Look | null = null;
  #drawing: StickDrawing | undefined;
  #start: PointerEvent | undefined;
  #isDragged = false;
  #hasMovedSinceFrame = false;
  /** Open while an XR session has a DOM overlay. */
  #overlayScope: Scope | undefined;

  constructor(scope: Scope) {
    const { scene } = scope;
    const { canvas } = scene;
    this.#zone.hidden = true;
    scope.use(Overlay).root.prepend(this.#zone);
    scope.listen(canvas, 'pointerdown', (event: PointerEvent) => scene.isPlaying && this.#begin(event));
    scope.listen(document, 'pointermove', (event: PointerEvent) => {
      if (!this.#start) return;
      event.preventDefault();
      if (event.pointerId === this.pointerId) this.#follow(event);
    });
    onInterruption(scope, () => this.#release());
    // Heard on the way down, before the page's elements can stop them, and in more than one way.
    scope.listen(
      window,
      'pointerup pointercancel lostpointercapture pointermove',
      ({ type, pointerId, buttons, isTrusted }: PointerEvent) => {
        const isStillHeld = type === 'pointermove' && (buttons & 1 || !isTrusted);
        if (pointerId === this.pointerId && !isStillHeld) this.#release(type === 'pointerup');
      },
      true,
    );
    scope.listen(scene, 'enter-vr exit-vr', () => this.#followSession(scope));
    this.#followSession(scope);
    scope.onClose(() => {
      this.#release();
      this.#overlayScope?.close();
      this.#zone.remove();
    });

    // look-controls listens on the window, and follows the first finger down whichever finger moves.
    scope.listen(document, 'mousemove touchmove', (event) => this.#start?.isPrimary && event.stopPropagation());
    // A-Frame's cursor would take a drag that ends on what it began on for a click. One with `by` is a use.
    scope.listen(
      scene,
      'click',
      (event) => this.#isDragged && event instanceof CustomEvent && !event.detail?.by && event.stopPropagation(),
      true,
    );

    scope.everyFrame(PHASE.feedback, () => {
      let owner: TouchUser | null = null;
      for (const user of this.#users) if (user.wantsTouch && user.rank > (owner?.rank ?? -1)) owner = user;
      if (owner !== this.owner || (owner?.look ?? null) !== this.#look) this.#handTo(owner);
      if (!this.#start) this.#isDragged = false;
      this.#hasMovedSinceFrame = false;
    });
  }

  join(scope: Scope, user: TouchUser): TouchUser {
    return scope.enlist(this.#users, user);
  }

  /** A phone in AR shows only the DOM overlay, so a touch on the scene lands on its root, or falls through to the document. */
  #followSession({ scene }: Scope): void {
    if (scene.xrSession) this.#release();
    this.#overlayScope?.close();
    this.#overlayScope = undefined;
    if (!scene.xrSession?.domOverlayState) return;
    const scope = (this.#overlayScope = new Scope(scene));
    const { sessionConfiguration } = scene.systems.webxr as { sessionConfiguration: XRSessionInit };
    const root = sessionConfiguration.domOverlay?.root ?? scene;
    scope.listen(window, 'pointerdown', (event: PointerEvent) => {
      const target = event.target as Node;
      if (scene.isPlaying && (target.contains(root) || target.contains(scene))) this.#begin(event);
    });
    // The browser would take the drag for a scroll, and cancel it.
    const keepDrag = (event: Event) => this.#start && event.cancelable && event.preventDefault();
    window.addEventListener('touchmove', keepDrag, { capture: true, passive: false });
    scope.onClose(() => window.removeEventListener('touchmove', keepDrag, true));
  }

  #handTo(owner: TouchUser | null): void {
    const look = (this.#look = owner?.look ?? null);
    if (owner !== this.owner || !look) this.#release();
    this.owner = owner;
    this.#zone.hidden = !look;
    if (!look) return;
    this.#zone.style.inset = ZONES[look.zone];
    Object.assign(this.#rest.style, {
      width: `${look.size}px`,
      height: `${look.size}px`,
      color: look.color,
      opacity: look.restOpacity,
    });
  }

  #begin(event: PointerEvent): void {
    const look = this.#look;
    // A small scene, or the page's CSS, can put the ring outside the zone.
    const isInZone = isOver(this.#zone, event) || isOver(this.#rest, event);
    if (!look || this.#start || !isInZone || event.button || (event.pointerType === 'mouse' && look.show !== 'always'))
      return;
    this.#start = event;
    this.pointerId = event.pointerId;
    this.#rest.hidden = true;
    this.owner?.pass?.(CENTRE);
    // A mouse's events then keep coming when it is over a frame, or an element that stops them.
    if (event.isTrusted && !document.pointerLockElement) (event.target as Element).setPointerCapture(event.pointerId);

    this.#drawing = new StickDrawing(this.#zone, event, look.size, look.color);
    this.#follow(event);
  }

  #follow(event: PointerEvent): void {
    const pixels = this.#drawing?.follow(event, this) ?? 0;
    this.#hasMovedSinceFrame = true;
    this.#isDragged ||= pixels > TAP_PIXELS;
  }

  /** A finger that is lifted may have flicked since the last frame. A drag that is cut short has not. */
  #release(isLifted = false): void {
    if (!this.#start) return;
    this.#drawing?.root.remove();
    this.#start = this.#drawing = undefined;
    if (isLifted && this.#hasMovedSinceFrame) this.owner?.pass?.(this);
    this.forward = this.right = 0;
    this.pointerId = null;
    this.#rest.hidden = false;
  }
}
