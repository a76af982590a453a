import type { Scope } from '../../core/scope';
import { button, element, icon, show, withStrings, rootOf } from '../../ui/dom';
import { ICONS } from '../../ui/icons';
import { Overlay } from '../../ui/overlay';
import type { Marker } from '../../world/places/markers';
import { type Area, placeLabel } from '../labels';
import { translate } from '../strings';
import { Bearing } from './bearing';
import type { Chart } from './chart';
import { MapStyle } from './style';

const MOST_PIXELS = 1024;
/** The room that labels leave for a marker's dot, and for the close button. */
const SYMBOL_PIXELS = 16;
const CLOSE_PIXELS = 56;
/** A tap this near a dot chooses it. */
const TAP_PIXELS = 24;
/** The boat, the compass's letters and the heading: x, y, width and height, as shares of the side. */
const KEPT_CLEAR = [
  [0.5, 0.5, 0.06, 0.06],
  [0.5, 0, 0.06, 0.1],
  [0.5, 1, 0.06, 0.1],
  [0, 0.5, 0.1, 0.06],
  [1, 0.5, 0.1, 0.06],
  [0, 1, 0.24, 0.1],
];

/** The map on a flat screen: a button in the corner, which opens to a full map with a button for each marker. */
export class ScreenMap {
  readonly box: HTMLElement;
  readonly #canvas = element('canvas');
  readonly #pen = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
  readonly #picture = button('', undefined, this.#canvas);
  readonly #list = element('div', 'sh-list');
  readonly #close: HTMLElement;
  readonly #bearing: Bearing;
  readonly #labels = new Map<Marker, { named: HTMLElement; spot: Area }>();
  #isFull = false;
  #wasOpenedFromButton = false;
  #size = 0;

  constructor(
    scope: Scope,
    readonly chart: Chart,
    readonly toggle: () => void,
  ) {
    scope.use(MapStyle);
    this.#bearing = scope.use(Bearing);
    this.#picture.onclick = (event) => {
      const marker = event.detail ? this.#markerAt(event) : undefined;
      if (marker) this.#choose(marker);
      else toggle();
    };
    this.#close = button('sh-close', toggle, icon(ICONS.cross));
    this.box = scope.append(scope.use(Overlay).root, element('div', 'sh-map', this.#picture, this.#close, this.#list));
    withStrings(scope, () => {
      this.#picture.setAttribute('aria-label', translate('openMap'));
      this.#close.setAttribute('aria-label', translate('closeMap'));
    });
    // The scene may be paused while the map is open.
    scope.listen(window, 'resize', () => this.#isFull && this.draw(0));
  }

  configure(size: number, isFull: boolean): void {
    const hadFocus = isFull !== this.#isFull && this.box.contains(rootOf(this.box).activeElement);
    if (!this.#isFull) this.#wasOpenedFromButton = hadFocus;
    this.#isFull = isFull;
    this.#size = size;
    this.box.style.width = this.box.style.height = `${size}px`;
    this.box.classList.toggle('sh-full', isFull);
    if (!isFull) this.box.classList.remove('sh-listed');
    this.#makeRoom();
    // When full, the picture is for the pointer alone: the buttons on it do all that it does.
    this.#close.hidden = !isFull;
    this.#picture.tabIndex = isFull ? -1 : 0;
    const opener = this.#wasOpenedFromButton ? this.#picture : this.chart.scope.scene.canvas;
    if (hadFocus) (isFull ? this.#close : opener).focus({ preventScroll: true });
    this.#picture.setAttribute('aria-hidden', `${isFull}`);
  }

  set isShown(isShown: boolean) {
    if (isShown && this.box.hidden) this.#makeRoom();
    show(this.box, isShown);
  }

  draw(seconds: number): void {
    const canvas = this.#canvas;
    const size = this.#isFull ? this.box.clientWidth : this.#size;
    const pixels = Math.min(Math.round(size * devicePixelRatio), MOST_PIXELS);
    if (!pixels) return;
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    this.chart.symbolScale = Math.min(190 / size, 1);
    this.chart.draw(this.#pen, seconds);
    if (this.#isFull || this.#labels.size) this.#placeLabels();
    // The list can shrink the map, so it stays until the map closes, or the two would take turns.
    if (!this.#isFull || this.box.matches('.sh-listed') || !this.#list.querySelector('.sh-crowded')) return;
    this.box.classList.add('sh-listed');
    this.draw(0);
  }

  #makeRoom(): void {
    this.box.parentElement?.style.setProperty('--sh-map-size', `${this.#size}px`);
  }

  #markerAt({ clientX, clientY }: MouseEvent): Marker | undefined {
    const { left, top } = this.box.getBoundingClientRect();
    let nearest: Marker | undefined;
    let least = TAP_PIXELS;
    for (const [marker, { spot }] of this.#labels) {
      const pixels = Math.hypot(left + spot.x - clientX, top + spot.y - clientY);
      if (pixels < least) [nearest, least] = [marker, pixels];
    }
    return nearest;
  }

  #choose(marker: Marker): void {
    const hasSetOut = this.#bearing.choose(marker, this.chart.scope.el);
    if (!this.box.isConnected || !this.#isFull) return;
    if (hasSetOut) this.toggle();
    else this.draw(0);
  }

  #placeLabels(): void {
    const markers = this.#isFull ? this.chart.markers.all : [];
    for (const [marker, { named }] of this.#labels) {
      if (markers.includes(marker)) continue;
      if (named === rootOf(named).activeElement) this.#close.focus();
      named.remove();
      this.#labels.delete(marker);
    }
    const side = this.box.clientWidth;
    // All are written before any is measured, so that the page is laid out once.
    const labels = markers.map((marker) => this.#write(marker, side));
    const sizes = labels.map(({ named }) => ({ width: named.offsetWidth, height: named.offsetHeight }));
    const taken = KEPT_CLEAR.map((shares) => shares.map((share) => share * side))
      .concat([[side, 0, 2 * CLOSE_PIXELS, 2 * CLOSE_PIXELS]])
      .map(([x, y, width, height]) => ({ x, y, width, height }))
      .concat(labels.map(({ spot }) => spot));
    labels.forEach(({ named, spot }, index) => {
      const free = placeLabel({ ...spot, ...sizes[index] }, taken, side);
      const { x, y } = free ?? spot;
      const { color } = markers[index];
      // With no room, a label goes in the list.
      named.classList.toggle('sh-crowded', !free);
      Object.assign(named.style, { left: `${x}px`, top: `${y}px`, borderColor: color });
      if (!free) return;
      taken.push(free);
      this.#drawLeader(spot, free, color, side);
    });
  }

  #write(marker: Marker, side: number) {
    const named =
      this.#labels.get(marker)?.named ?? this.#list.appendChild(button('sh-marker', () => this.#choose(marker)));
    const isChosen = marker === this.chart.markers.chosen;
    if (named.textContent !== marker.title) named.textContent = marker.title;
    named.setAttribute('aria-current', `${isChosen}`);
    named.dataset.distance = isChosen ? this.#bearing.distance : '';
    const { x, z } = this.chart.locate(marker.el.object3D);
    const spot = { x: (x + 0.5) * side, y: (z + 0.5) * side, width: SYMBOL_PIXELS, height: SYMBOL_PIXELS };
    this.#labels.set(marker, { named, spot });
    return { named, spot };
  }

  /** Joins a dot to its label, which a crowd can push some way off. The label's button covers the line's far end. */
  #drawLeader(spot: Area, label: Area, color: string, side: number): void {
    const pen = this.#pen;
    pen.resetTransform();
    pen.scale(this.#canvas.width / side, this.#canvas.width / side);
    pen.strokeStyle = color;
    pen.lineWidth = 1.5;
    pen.beginPath();
    pen.moveTo(spot.x, spot.y);
    pen.lineTo(label.x, label.y);
    pen.stroke();
  }
}
