import { Vector3 } from 'three';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { button, element, icon, show, withStrings, rootOf } from '../../ui/dom';
import { ICONS } from '../../ui/icons';
import { Overlay } from '../../ui/overlay';
import type { Marker } from '../../world/places/markers';
import { type Area, placeLabel } from '../labels';
import { translate } from '../strings';
import { Bearing } from './bearing';
import { type Chart, MANY_MARKERS } from './chart';
import { MapStyle } from './style';

const MOST_PIXELS = 1024;
/** The room that labels leave for a marker's dot. */
const SYMBOL_PIXELS = 16;
/** With more dots in view than this, and a list that has them all, each square of this many pixels gets one label. */
const MOST_LABELS = 16;
const CELL_PIXELS = 150;
/** A tap this near a dot chooses it. */
const TAP_PIXELS = 24;
/** The compass's letters and the heading: x, y, width and height, as shares of the side. */
const KEPT_CLEAR = [
  [0.5, 0, 0.06, 0.1],
  [0.5, 1, 0.06, 0.1],
  [0, 0.5, 0.1, 0.06],
  [1, 0.5, 0.1, 0.06],
  [0, 1, 0.24, 0.1],
];

const place = new Vector3();

/** With a pixel to spare, since these sizes are rounded. */
function areaOf({ offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height }: HTMLElement): Area {
  return { x: offsetLeft + width / 2, y: offsetTop + height / 2, width: width + 1, height: height + 1 };
}

/** The map on a flat screen: a button in the corner, which opens to a full map with a button for each marker. */
export class ScreenMap {
  readonly box: HTMLElement;
  /** Called before each drawing, for what another module adds. Returns whether that lists every marker. */
  updateExtras: ((isFull: boolean) => boolean) | undefined;
  readonly #canvas = element('canvas');
  readonly #pen = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
  readonly #picture = button('', undefined, this.#canvas);
  readonly #list = element('div', 'sh-list');
  /** Every marker, where they are many and nothing else lists them. */
  readonly #index = element('div', 'sh-list');
  #indexed = -1;
  readonly #close: HTMLElement;
  readonly #bearing: Bearing;
  readonly #labels = new Map<Marker, HTMLElement>();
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
      if (marker) this.choose(marker);
      else toggle();
    };
    this.#index.hidden = true;
    this.#close = button('sh-close', toggle, icon(ICONS.cross));
    this.box = scope.append(
      scope.use(Overlay).root,
      element('div', 'sh-map', this.#picture, this.#close, this.#list, this.#index),
    );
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
    const isListed = this.updateExtras?.(this.#isFull) || this.#listAll();
    if (isListed) this.box.classList.add('sh-listed');
    // Only one list has the room beside the map.
    this.#list.classList.toggle('sh-list', !isListed);
    const size = this.#isFull ? this.box.clientWidth : this.#size;
    const pixels = Math.min(Math.round(size * devicePixelRatio), MOST_PIXELS);
    if (!pixels) return;
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    this.chart.symbolScale = Math.min((190 * wishes.textScale) / size, Math.sqrt(wishes.textScale));
    this.chart.draw(this.#pen, seconds);
    if (this.#isFull || this.#labels.size) this.#placeLabels(isListed);
    // The list can shrink the map, so it stays until the map closes, or the two would take turns.
    if (!this.#isFull || this.box.matches('.sh-listed') || !this.#list.querySelector('.sh-crowded')) return;
    this.box.classList.add('sh-listed');
    this.draw(0);
  }

  #makeRoom(): void {
    this.box.parentElement?.style.setProperty('--sh-map-size', `${this.#size}px`);
  }

  choose(marker: Marker): void {
    const hasSetOut = this.#bearing.choose(marker, this.chart.scope.el);
    if (!this.box.isConnected || !this.#isFull) return;
    if (hasSetOut) this.toggle();
    else this.draw(0);
  }

  /** Returns whether the index is in use. It is nearest first, as of its making. */
  #listAll(): boolean {
    const { markers, subject } = this.chart;
    const isUsed = this.#isFull && markers.all.length > MANY_MARKERS;
    show(this.#index, isUsed);
    if (this.#indexed === (isUsed ? markers.version : -1)) return isUsed;
    this.#indexed = isUsed ? markers.version : -1;
    if (this.#index.contains(rootOf(this.box).activeElement)) this.#close.focus();
    const from = subject.object3D.getWorldPosition(new Vector3());
    const distanceTo = ({ el }: Marker) => place.setFromMatrixPosition(el.object3D.matrixWorld).distanceTo(from);
    this.#index.replaceChildren(
      ...(isUsed ? [...markers.all] : [])
        .sort((one, other) => distanceTo(one) - distanceTo(other))
        .map((marker) => button('sh-marker sh-crowded', () => this.choose(marker), marker.title)),
    );
    return isUsed;
  }

  /** The markers that are on the full map, each with its dot in pixels. */
  #findDots(): Map<Marker, Area> {
    const side = this.box.clientWidth;
    const dots = new Map<Marker, Area>();
    for (const marker of this.#isFull ? this.chart.markers.all : []) {
      const at = this.chart.locateMarker(marker);
      if (at)
        dots.set(marker, {
          x: (at.x + 0.5) * side,
          y: (at.z + 0.5) * side,
          width: SYMBOL_PIXELS,
          height: SYMBOL_PIXELS,
        });
    }
    return dots;
  }

  #markerAt({ clientX, clientY }: MouseEvent): Marker | undefined {
    const { left, top } = this.box.getBoundingClientRect();
    let nearest: Marker | undefined;
    let least = TAP_PIXELS;
    for (const [marker, { x, y }] of this.#findDots()) {
      const pixels = Math.hypot(left + x - clientX, top + y - clientY);
      if (pixels < least) [nearest, least] = [marker, pixels];
    }
    return nearest;
  }

  /** One marker for each square: the chosen one, or else one that has a label already, so that labels hold still. */
  #thin(dots: Map<Marker, Area>): Marker[] {
    const squares = new Map<number, Marker>();
    for (const marker of [this.chart.markers.chosen as Marker, ...this.#labels.keys(), ...dots.keys()]) {
      const dot = dots.get(marker);
      const square = dot && ((dot.x / CELL_PIXELS) << 8) + Math.floor(dot.y / CELL_PIXELS) + 1;
      if (square && !squares.has(square)) squares.set(square, marker);
    }
    return [...squares.values()];
  }

  /** With `isListed`, a label that finds no room is left out. */
  #placeLabels(isListed: boolean): void {
    const dots = this.#findDots();
    const isThinned = isListed && dots.size > MOST_LABELS;
    const markers = isThinned ? this.#thin(dots) : [...dots.keys()];
    for (const marker of this.#labels.keys()) if (!markers.includes(marker)) this.#erase(marker);
    const side = this.box.clientWidth;
    // All are written before any is measured, so that the page is laid out once.
    const labels = markers.map((marker) => this.#write(marker));
    const sizes = labels.map(areaOf);
    const boat = this.chart.locate(this.chart.subject.object3D);
    const taken = [[boat.x + 0.5, boat.z + 0.5, 0.06, 0.06], ...KEPT_CLEAR]
      .map((shares) => shares.map((share) => share * side))
      .map(([x, y, width, height]) => ({ x, y, width, height }))
      .concat([...this.box.querySelectorAll<HTMLElement>(':scope>button~button')].map(areaOf))
      .concat(markers.map((marker) => dots.get(marker) as Area));
    markers.forEach((marker, index) => {
      const spot = dots.get(marker) as Area;
      const free = placeLabel({ ...sizes[index], x: spot.x, y: spot.y }, taken, side, isThinned);
      const { x, y } = free ?? spot;
      // With no room, a label goes in the list.
      labels[index].classList.toggle('sh-crowded', !free);
      Object.assign(labels[index].style, { left: `${x}px`, top: `${y}px`, borderColor: marker.color });
      if (!free) return isListed && this.#erase(marker);
      taken.push(free);
      this.#drawLeader(spot, free, marker.color, side);
    });
  }

  #write(marker: Marker): HTMLElement {
    const named = this.#labels.get(marker) ?? this.#list.appendChild(button('sh-marker', () => this.choose(marker)));
    const isChosen = marker === this.chart.markers.chosen;
    if (named.textContent !== marker.title) named.textContent = marker.title;
    named.setAttribute('aria-current', `${isChosen}`);
    named.dataset.distance = isChosen ? this.#bearing.distance : '';
    this.#labels.set(marker, named);
    return named;
  }

  #erase(marker: Marker): void {
    const named = this.#labels.get(marker);
    if (named === rootOf(this.box).activeElement) this.#close.focus();
    named?.remove();
    this.#labels.delete(marker);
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
