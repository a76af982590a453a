import type { Scope } from '../aframe/scope';
import type { MapMarker } from '../components/map-marker';
import { say } from '../strings';
import { button, element, withStrings } from '../ui/dom';
import { Overlay } from '../ui/overlay';
import type { Chart } from './chart';
import { type Area, placeLabel } from './labels';

const MOST_PIXELS = 1024;
/** The room that labels leave for a marker's dot. */
const SYMBOL_PIXELS = 16;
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
  readonly #canvas = element('canvas');
  readonly #pen = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
  readonly #toggle: HTMLElement;
  readonly box: HTMLElement;
  readonly #buttons = new Map<MapMarker, HTMLElement>();
  #isFull = false;
  #size = 0;

  constructor(
    scope: Scope,
    readonly chart: Chart,
    toggle: () => void,
  ) {
    this.#toggle = button('', toggle, this.#canvas);
    this.box = scope.append(scope.use(Overlay).root, element('div', 'sh-map', this.#toggle));
    withStrings(scope, () => this.#relabel());
  }

  configure(size: number, isFull: boolean): void {
    this.#isFull = isFull;
    this.#size = size;
    this.box.style.width = this.box.style.height = `${size}px`;
    this.box.parentElement?.style.setProperty('--sh-map-size', `${size}px`);
    this.box.classList.toggle('sh-full', isFull);
    this.#relabel();
  }

  draw(seconds: number): void {
    const canvas = this.#canvas;
    const size = this.#isFull ? this.box.clientWidth : this.#size;
    const pixels = Math.min(Math.round(size * devicePixelRatio), MOST_PIXELS);
    if (!pixels) return;
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    this.chart.symbolScale = Math.min(190 / size, 1);
    this.chart.draw(this.#pen, seconds);
    if (this.#isFull || this.#buttons.size) this.#placeButtons();
  }

  #placeButtons(): void {
    const markers = this.#isFull ? this.chart.markers : [];
    for (const [marker, stale] of this.#buttons) {
      if (markers.includes(marker)) continue;
      stale.remove();
      this.#buttons.delete(marker);
    }
    const side = this.box.clientWidth;
    const spots = markers.map(({ el }) => {
      const { x, z } = this.chart.locate(el.object3D);
      return { x: (x + 0.5) * side, y: (z + 0.5) * side, width: SYMBOL_PIXELS, height: SYMBOL_PIXELS };
    });
    const taken = KEPT_CLEAR.map((shares) => shares.map((share) => share * side))
      .map(([x, y, width, height]) => ({ x, y, width, height }))
      .concat(spots);
    markers.forEach((marker, index) => {
      const named =
        this.#buttons.get(marker) ?? this.box.appendChild(button('sh-marker', () => marker.emit('map-marker-click')));
      this.#buttons.set(marker, named);
      if (named.textContent !== marker.title) named.textContent = marker.title;
      const label = placeLabel({ ...spots[index], width: named.offsetWidth, height: named.offsetHeight }, taken, side);
      taken.push(label);
      this.#drawLeader(spots[index], label, marker.data.color, side);
      Object.assign(named.style, { left: `${label.x}px`, top: `${label.y}px`, borderColor: marker.data.color });
    });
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

  #relabel(): void {
    this.#toggle.setAttribute('aria-label', say(this.#isFull ? 'closeMap' : 'openMap'));
  }
}
