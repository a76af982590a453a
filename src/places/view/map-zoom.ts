import type { Vector3 } from 'three';
import { clamp } from '../../core/math/scalar';
import type { Scope } from '../../core/scope';
import { Keyboard, RANK } from '../../input/keyboard';
import { button, icon, rootOf, show, withStrings } from '../../ui/dom';
import { adoptStyle } from '../../ui/overlay';
import { translate } from '../strings';

/** As much of a full map as its zoom needs. */
interface FullMap {
  readonly box: HTMLElement;
  readonly chart: { range: number; isZoomed: boolean; readonly pan: Vector3; readonly rangeOfAll: number };
  draw(seconds: number): void;
}

/** Metres across. */
const CLOSEST = 10;
/** A press of an arrow moves the map by this share of its side. */
const PAN_STEP = 0.3;
/** A pointer that moves less than this many pixels has clicked. */
const DRAG_PIXELS = 6;
/** Each with its key, its compass letter and the way that it goes. */
const WAYS = [
  ['panNorth', 'ArrowUp', 'north', 0, -1],
  ['panEast', 'ArrowRight', 'east', 1, 0],
  ['panSouth', 'ArrowDown', 'south', 0, 1],
  ['panWest', 'ArrowLeft', 'west', -1, 0],
] as const;

const STYLE = [
  '.sh-zoom,.sh-pan{position:absolute;z-index:1;padding:0;min-width:44px;min-height:44px;background:#10202e}',
  '.sh-zoom{right:6px;bottom:6px}.sh-zoom:where(:has(+.sh-zoom)){right:54px}',
  // A map under 240px has no room for both beside the S.
  '@container ((width<500px) and (height<470px)) or (height<270px){.sh-zoom:where(:has(+.sh-zoom)){left:6px;right:auto}}',
  // Notices keep to the side of the map, clear of its buttons.
  '@container (orientation:landscape){.sh-overlay:has(.sh-zoom)>.sh-announcement{left:auto;right:var(--sh-right);translate:none;max-width:max(140px,50cqw - 50cqh)}.sh-overlay:has(.sh-map>.sh-places)>.sh-announcement{max-width:224px;background:#10202e}}',
  '.sh-zoom[aria-disabled=true] svg{opacity:.4}',
  '.sh-full>:where(:first-child){touch-action:none}',
].join('');

/** Zooms and pans a full map while it is open: by buttons, keys, the wheel, a drag or a pinch. */
export class MapZoom {
  readonly #zoomButtons: HTMLElement[];
  readonly #panButtons: HTMLElement[];
  readonly #pointers = new Map<number, PointerEvent>();
  /** The range that the map opened with, the one that takes in everything, and the one that was last set here. */
  #opening = 0;
  #widest = 0;
  #range = 0;
  #dragged = 0;

  constructor(
    scope: Scope,
    readonly map: FullMap,
    compassWord: (name: (typeof WAYS)[number][2]) => string,
  ) {
    const { box } = map;
    const add = (className: string, act: () => void) => scope.append(box, button(className, act));
    const pan = ([, , , x, y]: (typeof WAYS)[number]) => this.#move(1, x * PAN_STEP, y * PAN_STEP);
    adoptStyle(scope, STYLE);
    this.#zoomButtons = [2, 0.5].map((factor) => add('sh-zoom', () => this.#move(factor)));
    this.#panButtons = WAYS.map((way) => add('sh-pan', () => pan(way)));
    ['M6 12h12', 'M6 12h12M12 6v12'].forEach((path, index) => this.#zoomButtons[index].append(icon(path)));
    withStrings(scope, () => {
      this.#zoomButtons.forEach((named, index) =>
        named.setAttribute('aria-label', translate(index ? 'zoomIn' : 'zoomOut')),
      );
      WAYS.forEach(([name, , letter, x, y], index) => {
        const named = this.#panButtons[index];
        // Each stands over its letter of the compass.
        const [left, top] = [x, y].map((way) => `calc(${50 + 50 * way}% - ${22 + 24 * way}px)`);
        Object.assign(named.style, { left, top });
        named.textContent = compassWord(letter);
        named.setAttribute('aria-label', `${compassWord(letter)}: ${translate(name)}`);
      });
    });

    const wayOf = (code: string) => WAYS.find(([, key]) => key === code);
    // Until the map is zoomed, the arrows still steer.
    scope
      .use(Keyboard)
      .join(scope, { rank: RANK.panel, scope: () => 'auto', wants: (code) => this.#isZoomed && !!wayOf(code) });
    // By their characters, since + and - are on other keys in other countries.
    scope.listen(
      window,
      'keydown',
      (event: KeyboardEvent) => {
        const { key, code, ctrlKey, metaKey, altKey, defaultPrevented } = event;
        const { scene } = scope;
        const isOurs = !scene.hasAttribute('embedded') || scene.matches(':hover,:focus-within');
        const isTyping = (event.composedPath()[0] as Element).matches?.(
          'input,textarea,select,[contenteditable],.sh-places *',
        );
        if (!isOurs || isTyping || ctrlKey || metaKey || altKey || box.hidden) return;
        const way = defaultPrevented && this.#isZoomed && wayOf(code);
        if (way) pan(way);
        else if (/^[-+=]$/.test(key)) this.#move(key === '-' ? 2 : 0.5);
      },
      true,
    );
    scope.listen(box, 'wheel', (event: WheelEvent) => {
      if (!this.#isOnMap(event)) return;
      event.preventDefault();
      this.#moveAbout(event, event, 2 ** clamp(event.deltaY / (event.deltaMode ? 6 : 200), -1, 1));
    });
    scope.listen(box, 'pointerdown', (event: PointerEvent) => {
      if (!this.#pointers.size) this.#dragged = 0;
      if (this.#isOnMap(event)) this.#pointers.set(event.pointerId, event);
    });
    scope.listen(window, 'pointermove', (event: PointerEvent) => this.#onMove(event), true);
    scope.listen(
      window,
      'pointerup pointercancel',
      ({ pointerId }: PointerEvent) => this.#pointers.delete(pointerId),
      true,
    );
    scope.listen(
      box,
      'click',
      (event: MouseEvent) => event.detail && this.#dragged > DRAG_PIXELS && event.stopPropagation(),
      true,
    );
  }

  get #isZoomed(): boolean {
    return this.#range !== this.#opening;
  }

  /** Call before each drawing. */
  update(): void {
    const { chart } = this.map;
    if (chart.range !== this.#range) this.#range = this.#opening = this.#widest = chart.range;
    this.#widest = Math.max(this.#widest, chart.rangeOfAll * 1.2);
    const isAtLimit = [this.#range >= this.#widest, this.#range <= CLOSEST];
    this.#zoomButtons.forEach((shown, index) => shown.setAttribute('aria-disabled', `${isAtLimit[index]}`));
    for (const shown of this.#panButtons) {
      if (!this.#isZoomed && shown === rootOf(shown).activeElement) this.#zoomButtons[1].focus();
      show(shown, this.#isZoomed);
    }
  }

  #isOnMap({ target }: Event): boolean {
    return !!(target as Element).closest('.sh-full>:first-child,.sh-marker:not(.sh-crowded)');
  }

  #onMove(event: PointerEvent): void {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    const apart = (one: PointerEvent, { clientX, clientY }: PointerEvent) =>
      Math.hypot(one.clientX - clientX, one.clientY - clientY);
    this.#pointers.set(event.pointerId, event);
    if ((this.#dragged += apart(last, event)) <= DRAG_PIXELS) return;
    if (other) this.#moveAbout(other, other, (apart(last, other) || 1) / (apart(event, other) || 1));
    else this.#moveAbout(last, event, 1);
  }

  /** Zooms, so that what was under one point of the screen is under another. */
  #moveAbout(from: MouseEvent, to: MouseEvent, factor: number): void {
    const { left, top, width } = this.map.box.getBoundingClientRect();
    const scale = this.#rangeAfter(factor) / this.#range;
    const shift = (was: number, is: number, edge: number) =>
      (was - edge) / width - 0.5 - ((is - edge) / width - 0.5) * scale;
    this.#move(factor, shift(from.clientX, to.clientX, left), shift(from.clientY, to.clientY, top));
  }

  /** On the way out it stops at the view that the map opened with. */
  #rangeAfter(factor: number): number {
    const range = this.#range;
    const opening = this.#opening;
    const [least, most] = range < opening ? [CLOSEST, opening] : [range > opening ? opening : CLOSEST, this.#widest];
    return clamp(range * factor, Math.min(least, opening), most);
  }

  /** `x` and `z` are shares of the side, before the zoom. */
  #move(factor: number, x = 0, z = 0): void {
    const { chart } = this.map;
    const before = this.#range;
    chart.range = this.#range = this.#rangeAfter(factor);
    const reach = this.#isZoomed ? this.#widest / 2 : 0;
    chart.pan.set(chart.pan.x + x * before, 0, chart.pan.z + z * before).clampScalar(-reach, reach);
    chart.isZoomed = this.#isZoomed;
    this.map.draw(0);
  }
}
