import type { Scope } from '../../core/scope';
import { PHASE } from '../../core/clock';
import type { MapMarker } from '../../components/map/map-marker';
import { isInScene } from '../../core/math/transform';

/** Nothing announces that an entity has gone back to its pool, so this many markers are looked at in each frame. */
const INSPECTED_PER_FRAME = 16;

/** A scene's map markers. */
export class Markers {
  /** Those that are in the scene. */
  readonly all: MapMarker[] = [];
  /** The one that the visitor chose last, which maps ring. */
  chosen: MapMarker | null = null;
  readonly #known: { marker: MapMarker; isListed: boolean }[] = [];
  #next = 0;

  constructor(scope: Scope) {
    scope.stage.everyFrame(scope, PHASE.feedback, () => {
      for (let count = Math.min(INSPECTED_PER_FRAME, this.#known.length); count--;) {
        const entry = this.#known[(this.#next = (this.#next + 1) % this.#known.length)];
        this.#list(entry, isInScene(entry.marker.el.object3D));
      }
    });
  }

  add(scope: Scope, marker: MapMarker): void {
    const entry = scope.enlist(this.#known, { marker, isListed: false });
    this.#list(entry, true);
    scope.onClose(() => this.#list(entry, false));
  }

  #list(entry: { marker: MapMarker; isListed: boolean }, isListed: boolean): void {
    if (isListed === entry.isListed) return;
    entry.isListed = isListed;
    if (isListed) this.all.push(entry.marker);
    else this.all.splice(this.all.indexOf(entry.marker), 1);
    if (!isListed && this.chosen === entry.marker) this.chosen = null;
  }
}
