import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { isInScene } from '../../core/math/transform';
import type { Scope } from '../../core/scope';

/** Nothing announces that an entity has gone back to its pool, so this many markers are looked at in each frame. */
const INSPECTED_PER_FRAME = 16;

/** Something that is on the map. */
export interface Marker {
  readonly el: Entity;
  readonly title: string;
  readonly color: string;
  /** Whether choosing it rings it, and tells how far off it is. */
  readonly showsWay: boolean;
  onChosen(): void;
}

/** A scene's map markers. */
export class Markers {
  /** Those that are in the scene. */
  readonly all: Marker[] = [];
  /** The one that the visitor chose last, which maps ring. */
  chosen: Marker | null = null;
  readonly #known: { marker: Marker; isListed: boolean }[] = [];
  #next = 0;

  constructor(scope: Scope) {
    scope.everyFrame(PHASE.feedback, () => {
      for (let count = Math.min(INSPECTED_PER_FRAME, this.#known.length); count--;) {
        const entry = this.#known[(this.#next = (this.#next + 1) % this.#known.length)];
        this.#list(entry, isInScene(entry.marker.el.object3D));
      }
    });
  }

  add(scope: Scope, marker: Marker): void {
    const entry = scope.enlist(this.#known, { marker, isListed: false });
    this.#list(entry, true);
    scope.onClose(() => this.#list(entry, false));
  }

  #list(entry: { marker: Marker; isListed: boolean }, isListed: boolean): void {
    if (isListed === entry.isListed) return;
    entry.isListed = isListed;
    if (isListed) this.all.push(entry.marker);
    else this.all.splice(this.all.indexOf(entry.marker), 1);
    if (!isListed && this.chosen === entry.marker) this.chosen = null;
  }
}
