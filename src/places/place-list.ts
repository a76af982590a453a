import { Vector3 } from 'three';
import type { Entity } from '../core/entity';
import { clamp, length2d } from '../core/math/scalar';
import { currentMatrix } from '../core/math/transform';
import type { Stick } from '../input/stick';
import type { Marker, Markers } from '../world/places/markers';
import { PLACES } from '../world/places/places';
import { VISITORS } from '../world/visitors';
import { Repeat } from './repeat';
import { translate } from './strings';
import { type Entry, grouped, linesOf, matcherFor } from './tree';

export type Line = Entry<Marker>;

/** A search shows this many of the nearest matches outright. */
const MATCHES = 30;

const point = new Vector3();

/** Whoever shows a list. */
export interface ListOwner {
  /** The rig or the boat that distances are measured from. */
  from(): Entity;
  choose(marker: Marker): void;
  /** The lines or the highlight have changed. `told` is for screen readers. */
  changed(told: string): void;
}

/** The list of a scene's places and markers, with a highlighted line. Any device can work it, and any view show it. */
export class PlaceList {
  lines: Line[] = [];
  highlighted = 0;
  /** The folders that are open, from the outermost. */
  readonly path: Line[] = [];
  search = '';
  /** Each distance as it first was, so that the order cannot shift under the visitor's thumb. */
  readonly #distances = new Map<Marker, number>();
  readonly #origin = new Vector3();
  readonly #repeat = new Repeat();
  #version = 0;

  constructor(
    readonly markers: Markers,
    readonly owner: ListOwner,
  ) {}

  get title(): string {
    return this.path.at(-1)?.title ?? translate('places');
  }

  /** The highlighted line, for a screen reader. */
  get told(): string {
    const line = this.lines[this.highlighted];
    return line ? [this.labelOf(line), this.distanceOf(line), this.noteOf(line)].filter(Boolean).join(', ') : '';
  }

  labelOf({ title, members, count }: Line): string {
    return members ? translate('placesGroup', { name: title, count }) : title;
  }

  /** As it is now. */
  distanceOf({ item }: Line): string {
    return translate('metres', { value: Math.round(this.#measure(item)) });
  }

  noteOf({ item, members }: Line): string {
    return members ? '' : item.description || (this.search && item.group);
  }

  /** Starts afresh, from where the visitor is now. The highlight passes over a place that they are at. */
  reset(): void {
    this.#distances.clear();
    this.search = '';
    this.#restart();
    const isElsewhere = ({ members, item, distance }: Line) => members || distance > (PLACES.on(item.el)?.radius ?? -1);
    this.highlighted = Math.max(this.lines.findIndex(isElsewhere), 0);
  }

  /** Catches up with the visitor, and with places that have come, gone or changed. */
  refresh(): void {
    this.#findOrigin();
    if (this.#version !== this.markers.version) this.#arrange(this.lines[this.highlighted]);
  }

  find(search: string): void {
    this.search = search.trim();
    this.owner.changed(translate('placesFound', { count: this.#restart() }));
  }

  /** Up and down choose a line, right takes it, and left leaves a folder. */
  steer(stick: Readonly<Stick>, seconds: number): void {
    const { forward, right, flickForward, flickRight } = stick;
    const repeats = this.#repeat.count(stick, seconds);
    if (Math.abs(forward) > Math.abs(right)) {
      if (flickForward) this.step(-flickForward);
      // A held stick stops at the end, where a flick goes round.
      if (repeats) this.#highlight(clamp(this.highlighted - repeats, 0, this.lines.length - 1));
    } else if (flickRight > 0) this.take();
    else if (flickRight) this.back();
  }

  step(lines: number): void {
    this.#highlight((this.highlighted + lines + this.lines.length) % this.lines.length || 0);
  }

  /** Opens a folder, or chooses a place. */
  take(index = this.highlighted): void {
    const line = this.lines[index];
    if (!line) return;
    this.highlighted = index;
    if (line.members) this.path.push(line);
    else if (this.markers.all.includes(line.item)) return this.owner.choose(line.item);
    this.#arrange();
    this.owner.changed(`${this.title}: ${this.told}`);
  }

  back(): void {
    if (!this.path.length) return;
    this.#arrange(this.path.pop());
    this.owner.changed(`${this.title}: ${this.told}`);
  }

  #highlight(index: number): void {
    if (index === this.highlighted) return;
    this.highlighted = index;
    this.owner.changed(this.told);
  }

  #restart(): number {
    this.path.length = 0;
    this.#findOrigin();
    return this.#arrange();
  }

  #findOrigin(): void {
    const from = this.owner.from();
    this.#origin.copy(VISITORS.on(from)?.foot ?? point.setFromMatrixPosition(currentMatrix(from.object3D)));
  }

  /** A large difference in height counts too, since the room above is not here. */
  #measure({ el }: Marker): number {
    const { x, y, z } = point.setFromMatrixPosition(currentMatrix(el.object3D)).sub(this.#origin);
    return length2d(length2d(x, z), Math.abs(y) > 2 ? y : 0);
  }

  /** Makes the lines again, in the same folders as far as they are still there. Returns how many places there are. */
  #arrange(keepsHighlight?: Line): number {
    const { search, path } = this;
    const matches = matcherFor(search);
    const places = this.markers.all
      .filter(({ title, group, description = '' }) => !search || matches(`${title} ${group} ${description}`))
      .map((item): Line => {
        const distance = this.#distances.get(item) ?? this.#measure(item);
        this.#distances.set(item, distance);
        return { title: item.title, item, distance, count: 1 };
      });
    this.#version = this.markers.version;
    this.lines = search ? linesOf(places, MATCHES) : linesOf(grouped(places));
    for (const opened of path.splice(0)) {
      const folder = this.lines[this.#indexOf(opened)];
      if (!folder?.members) break;
      path.push(folder);
      this.lines = linesOf(folder.members);
    }
    const index = keepsHighlight ? this.#indexOf(keepsHighlight) : 0;
    this.highlighted = index < 0 ? Math.max(Math.min(this.highlighted, this.lines.length - 1), 0) : index;
    return places.length;
  }

  #indexOf({ item, title, members }: Line): number {
    const isSameKind = (line: Line) => !line.members === !members;
    // Many places may have one name, and so may the folders that hold them.
    const index = this.lines.findIndex((line) => isSameKind(line) && line.item === item);
    return index < 0 && members ? this.lines.findIndex((line) => isSameKind(line) && line.title === title) : index;
  }
}
