import { flag, number, point } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { PHASE } from '../../core/clock';
import { clamp } from '../../core/math/scalar';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { Keyboard, RANK } from '../../input/keyboard';
import { Chart } from '../../map/view/chart';
import { ScreenMap } from '../../map/view/screen-map';
import { isPageHidden } from '../../ui/overlay';
import { ON_TOP, Panel } from '../../ui/panel';
import { VISITORS } from '../../world/visitors';
import { seatOf } from '../boat/seat';
import { componentOn } from '../lookup';
import { mapAddOns } from './add-ons';

const attributes = {
  /** The width of the small map. */
  size: number(120, 'px'),
  /** The distance across the small map. The full map widens to take in the markers, the boat and the visitor. */
  range: number(100, 'm', 1),
  /** Whether the full map is open. */
  fullscreen: flag(false),
  /** Where the chart stands in VR, in the boat's space. `0 0 0` puts it ahead and to the left of the seat. */
  chartPosition: point(),
};

export interface BoatMinimapEvents {
  /** The full map has opened or closed. */
  'boat-minimap-toggle': { fullscreen: boolean };
}

const REDRAW_SECONDS = 0.15;

class Maps {
  readonly all: BoatMinimap[] = [];
}

/** A north-up map with a compass: in a corner of a flat screen, and as a chart aboard in VR. */
export class BoatMinimap extends Component<typeof attributes, BoatMinimapEvents> {
  static attributes = attributes;
  #maps!: Maps;
  #chart!: Chart;
  #screen!: ScreenMap;
  #panel: Panel | undefined;
  #wasFull = this.data.fullscreen;
  #sinceDrawn = REDRAW_SECONDS;

  /** @internal Whether this is the map that has the screen. */
  get isShown(): boolean {
    return !!this.scope && this.#findShown(this.scope) === this;
  }

  /** Opens or closes the full map. */
  toggle(): void {
    this.el.setAttribute('boat-minimap', 'fullscreen', !this.data.fullscreen);
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#chart = new Chart(scope);
    this.#screen = new ScreenMap(scope, this.#chart, () => this.toggle());
    this.#panel = undefined;
    mapAddOns.startEach(scope, (start, own) => start(own, this.#screen));
    this.#maps = scope.use(Maps);
    scope.enlist(this.#maps.all, this);
    // The full map would hide the settings.
    scope.listen(scope.scene, 'navigator-mode', ({ target }) => {
      if (VISITORS.on(target as Element)?.isInMenu && this.data.fullscreen) this.toggle();
    });
    scope.use(Keyboard).join(scope, {
      rank: RANK.panel,
      scope: () => componentOn(this.el, 'keyboard-boat')?.data.scope ?? 'auto',
      wants: (code) =>
        this.data.fullscreen &&
        (code === 'Escape' ||
          wishes.keysFor('map', componentOn(this.el, 'keyboard-boat')?.data.mapKeys ?? []).includes(code)),
      press: () => this.toggle(),
    });
    scope.everyFrame(PHASE.feedback, (seconds) => {
      if ((this.#sinceDrawn += seconds) >= REDRAW_SECONDS) this.#draw(scope);
    });
  }

  /** @internal */
  override configure(): void {
    const { size, range, fullscreen } = this.data;
    this.#chart.range = fullscreen ? clamp(this.#chart.rangeOfAll * 1.2, range, range * 20) : range;
    this.#chart.pan.set(0, 0, 0);
    this.#chart.isZoomed = false;
    this.#screen.configure(size, fullscreen);
    this.#sinceDrawn = REDRAW_SECONDS;
    if (fullscreen === this.#wasFull) return;
    this.#wasFull = fullscreen;
    // At once, since a listener may pause the scene.
    this.#draw(this.#chart.scope);
    this.emit('boat-minimap-toggle', { fullscreen });
  }

  /** Where several boats have maps, the screen goes to the one that the visitor is aboard, or else to an open one, or the last. */
  #findShown({ scene }: Scope): BoatMinimap | undefined {
    const { all } = this.#maps;
    if (all.length === 1) return this;
    const aboard = all.find(({ el }) => VISITORS.all(scene).some(({ boat }) => boat === el));
    return aboard ?? all.find(({ data }) => data.fullscreen) ?? all.at(-1);
  }

  #draw(scope: Scope): void {
    const seconds = this.#sinceDrawn;
    this.#sinceDrawn = 0;
    if (!isPageHidden(scope.scene)) {
      this.#panel?.mesh.removeFromParent();
      const isShown = (this.#screen.isShown = this.#findShown(scope) === this);
      if (isShown) this.#screen.draw(seconds);
      return;
    }
    const panel = (this.#panel ??= new Panel(scope, 256, 256, 0.3, false));
    const { position, rotation } = panel.mesh;
    const seat = seatOf(this.el);
    if (!position.copy(this.data.chartPosition).lengthSq()) position.set(seat.x - 0.5, seat.y + 1.05, seat.z - 0.7);
    if (!panel.mesh.parent) this.el.object3D.add(panel.mesh);
    // It stands where the vignette falls, and is most wanted under way.
    panel.mesh.renderOrder = ON_TOP - 0.5;
    rotation.set(-0.6, Math.atan2(seat.x - position.x, seat.z - position.z), 0, 'YXZ');
    panel.clear();
    this.#chart.symbolScale = 1;
    this.#chart.draw(panel.pen, seconds);
  }
}

declare module '../lookup' {
  interface Components {
    'boat-minimap': BoatMinimap;
  }
}
