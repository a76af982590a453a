import { Vector3 } from 'three';
import type { Part } from '../../world/solids/part';
import type { PartList } from '../../world/solids/part-list';
import type { Water } from '../../world/water/water';
import { type LakeLayers, lakeLayers } from './lake-layers';
import { LandPainter } from './land-painter';

/** The picture covers this many times the map's range, so that the boat can sail a way before it is redrawn. */
const COVER = 1.5;
const REDRAW_SECONDS = 0.5;
/** A part that has moved is still again after this many half frames, and ten times as many for each time that it proved not to be. */
const REST_HALF_FRAMES = 20;
/** With no sea, land is what rises above a keel this deep, and the boat may bob this far, in metres. */
const KEEL = 0.5;
/** The water may rise or fall this far before the coast is drawn again, in metres. */
const TIDE = 0.05;

const place = new Vector3();

/**
 * A picture of the water and the solids from above, kept until the boat has left it. Still land is a layer of its own,
 * so that a buoy or a drawbridge is all that is painted when it moves.
 */
export class Land {
  readonly canvas = document.createElement('canvas');
  /** The world x and z of its top left corner, and its width in metres. */
  x = 0;
  z = 0;
  span = 0;
  readonly #pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  readonly #stillPen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  readonly #painter: LandPainter;
  /** The parts in the still layer, each with its `movedAt` at the time. */
  readonly #still = new Map<Part, number>();
  /** How often each part has moved while it was in that layer. */
  readonly #stirs = new WeakMap<Part, number>();
  #hasMovers = false;
  #level = NaN;
  #lakes: LakeLayers | undefined;
  #revision = -1;
  #age = 0;

  constructor(readonly list: PartList) {
    this.#painter = new LandPainter(list);
  }

  /** With no waters, the boat at `centre` shows where the water is. */
  update(centre: Vector3, range: number, pixels: number, waters: readonly Water[], seconds: number): void {
    const span = range * COVER;
    const size = Math.round(pixels * COVER);
    const drift = Math.max(Math.abs(this.x + span / 2 - centre.x), Math.abs(this.z + span / 2 - centre.z));
    const isInPlace = span === this.span && size === this.canvas.width && drift < (span - range) / 2;
    this.list.look();
    this.#age += seconds;
    if (isInPlace && this.#age < REDRAW_SECONDS) return;
    this.#age = 0;

    const isSameWater = this.#survey(centre, waters);
    const isSameList = this.list.revision === this.#revision;
    this.#revision = this.list.revision;
    if (isInPlace && isSameWater && isSameList) return;
    if (!isInPlace) this.#moveTo(centre, span, size);
    const isBlank = this.#noteStirs() || !isInPlace || !isSameWater;
    if (isBlank) this.#paintWater(range / 4);
    this.#paintParts(isBlank);
  }

  /** Finds the waterline, the lakes and any roof. Returns whether they are as they were. */
  #survey(centre: Vector3, waters: readonly Water[]): boolean {
    const painter = this.#painter;
    const lastKey = this.#lakes?.key;
    const lakes = (this.#lakes = lakeLayers.of?.(waters));
    const lowest = lakes?.lowest ?? waters.find((water) => water.isEndless);
    const level = lowest?.level ?? centre.y;
    if (!(Math.abs(level - this.#level) < (lowest ? TIDE : KEEL))) this.#level = level;
    place.copy(centre).y = this.#level;
    // A little above, since a solid plane of water is not land.
    const waterline = Math.max(this.#level - (lowest ? 0 : KEEL), painter.findSheet(place)) + 0.005;
    // The hill that a visitor is on is no roof.
    place.y = Math.max(place.y, centre.y - 1);
    const isRoofed = painter.findRoof(place);
    const isSameLine = Math.abs(waterline - painter.view.min.y) < 0.001;
    if (isSameLine && isRoofed === painter.isRoofed && lakes?.key === lastKey) return true;
    painter.view.min.y = waterline;
    painter.isRoofed = isRoofed;
    return false;
  }

  #moveTo(centre: Vector3, span: number, size: number): void {
    const { min, max } = this.#painter.view;
    this.span = span;
    this.x = min.x = centre.x - span / 2;
    this.z = min.z = centre.z - span / 2;
    max.set(this.x + span, Infinity, this.z + span);
    for (const pen of [this.#pen, this.#stillPen]) {
      pen.canvas.width = pen.canvas.height = size;
      pen.scale(size / span, size / span);
      pen.translate(-this.x, -this.z);
      pen.lineWidth = span / size;
      pen.lineJoin = 'round';
      pen.fillStyle = pen.strokeStyle = '#e6d5a3';
    }
  }

  /** Returns whether a part in the still layer has moved or gone. */
  #noteStirs(): boolean {
    let isStirred = false;
    this.#still.forEach((movedAt, part) => {
      if (part.movedAt === movedAt && !part.isRemoved) return;
      this.#stirs.set(part, (this.#stirs.get(part) ?? 0) + 1);
      isStirred = true;
    });
    return isStirred;
  }

  /** Starts the still layer afresh. The grid is fixed to the world, so that open water is seen to pass. */
  #paintWater(cell: number): void {
    const { x, z, span } = this;
    const pen = this.#stillPen;
    this.#still.clear();
    pen.fillStyle = '#174a6b';
    pen.fillRect(x, z, span, span);
    pen.fillStyle = '#ffffff22';
    for (let line = 0; line * cell < span; line++) {
      pen.fillRect((Math.ceil(x / cell) + line) * cell, z, pen.lineWidth, span);
      pen.fillRect(x, (Math.ceil(z / cell) + line) * cell, span, pen.lineWidth);
    }
    pen.fillStyle = pen.strokeStyle;
  }

  /** Adds to the still layer what has come or settled, and paints the rest over a copy of it. */
  #paintParts(isBlank: boolean): void {
    const settled: Part[] = [];
    const movers: Part[] = [];
    for (const part of this.list.parts)
      if (this.#isUnpainted(part)) (this.#isStill(part) ? settled : movers).push(part);
    for (const part of settled) this.#still.set(part, part.movedAt);
    const hadMovers = this.#hasMovers;
    this.#hasMovers = movers.length > 0;
    if (isBlank || settled.length) this.#paint(this.#stillPen, settled);
    else if (!hadMovers && !this.#hasMovers) return;
    this.#pen.drawImage(this.#stillPen.canvas, this.x, this.z, this.span, this.span);
    if (this.#hasMovers) this.#paint(this.#pen, movers);
  }

  #paint(pen: CanvasRenderingContext2D, parts: Part[]): void {
    if (this.#lakes) this.#lakes.paint(pen, this.#painter, parts);
    else for (const part of parts) this.#painter.paint(pen, part);
  }

  #isUnpainted(part: Part): boolean {
    return this.#painter.view.intersectsBox(part.box) && !this.#still.has(part);
  }

  #isStill(part: Part): boolean {
    const rest = REST_HALF_FRAMES * 10 ** (this.#stirs.get(part) ?? 0);
    return !part.deck && (part.movedAt <= part.appearedAt || this.list.clock.halfFrames - part.movedAt > rest);
  }
}
