import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { isInScene } from '../../core/math/transform';
import type { Scope } from '../../core/scope';

/** Nothing announces that an entity has gone back to its pool, so this many markers are looked at in each frame. */
const INSPECTED_PER_FRAME = 16;

/** With more markers than this, a list of them all is too long for a stick. */
export const FEW_MARKERS = 12;

/** Something that is on the map. */
export interface Marker {
  readonly el: Entity;
  readonly title: string;
  readonly color: string;
  readonly group: string;
  readonly description?: string;
  /** True while another marker stands for the same entity. */
  readonly isCovered?: boolean;
  /** Whether choosing it rings it, and tells how far off it is. */
  readonly showsWay: boolean;
  onChosen(): void;
}

interface Listing {
  marker: Marker;
  isListed: boolean;
}

/** A scene's map markers. */
export class Markers {
  /** Those that are in the scene. */
  readonly all: Marker[] = [];
  /** The one that the visitor chose last, which maps ring. */
  chosen: Marker | null = null;
  /** Rises whenever one comes, goes or is changed. */
  version = 0;
  readonly #known: Listing[] = [];
  #next = 0;

  constructor(scope: Scope) {
    scope.everyFrame(PHASE.feedback, () => {
      for (let count = Math.min(INSPECTED_PER_FRAME, this.#known.length); count--;) {
        const entry = this.#known[(this.#next = (this.#next + 1) % this.#known.length)];
        this.#list(entry, isInScene(entry.marker.el.object3D) && !entry.marker.isCovered);
      }
    });
  }

  /** Returns what to call now, and after each change to the marker. */
  add(scope: Scope, marker: Marker): () => void {
    const entry = scope.enlist(this.#known, { marker, isListed: false });
    scope.onClose(() => this.#list(entry, false));
    return () => {
      this.version++;
      this.#list(entry, !marker.isCovered);
    };
  }

  #list(entry: Listing, isListed: boolean): void {
    if (isListed === entry.isListed) return;
    entry.isListed = isListed;
    this.version++;
    if (isListed) this.all.push(entry.marker);
    else this.all.splice(this.all.indexOf(entry.marker), 1);
    if (!isListed && this.chosen === entry.marker) this.chosen = null;
  }
}
