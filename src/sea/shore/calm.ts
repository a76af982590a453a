import type { Vector3 } from 'three';
import { smooth } from '../../core/math/easing';
import { clamp } from '../../core/math/scalar';
import type { Job } from '../../core/slices';
import type { OnPlan } from '../../world/water/water';
import { LEAST_SHARE, type Shallows, type ShallowsUniforms } from '../shallows';
import type { Waves } from '../waves';
import { BedMap, BLOCK, depthOf, type Frame } from './bed-map';
import type { BedParts } from './bed-parts';
import { isSameFrame } from './frames';
import { ShownMap } from './shown-map';

/** The bed reaches a wave at half its length, but is taken to reach none deeper, or shallower, than these metres. */
const DEEP = 8;
const SHALLOW = 1.5;
/** The depth is smoothed this many metres each way, so that the mesh's flat triangles can follow the waves down. */
const SMOOTHING = 5;
/** A change of the bed takes this long to reach the waves, so that nothing afloat is jolted. */
const FADE_SECONDS = 1;

const CHANNELS = 4;
const BEFORE = 2;
const AFTER = 3;
const SHARES = Float32Array.from({ length: 256 }, (_, byte) => clamp(depthOf(byte) / DEEP, 0, 1));

const place = { x: 0, z: 0 };

/** A block and its neighbours. */
function around(block: number, { across, down }: Frame): number[] {
  const near = (line: number, count: number) =>
    [line - 1, line, line + 1].filter((other) => other >= 0 && other < count);
  const columns = near(block % across, across);
  return near(Math.floor(block / across), down).flatMap((row) => columns.map((column) => row * across + column));
}

/** Calms a water's waves over a map of all its solids, whose last two bytes are the smoothed depth before and after a change. */
export class Calm implements Shallows {
  readonly map = new BedMap(CHANNELS);
  readonly shown = new ShownMap(CHANNELS);
  readonly #waves: Waves;
  readonly #alongRows = new Float32Array((BLOCK + 2 * SMOOTHING) * BLOCK);
  #faded = 1;
  /** The blocks whose two smoothed depths differ. */
  #changed = new Set<number>();

  constructor(waves: Waves) {
    this.#waves = waves;
  }

  /** Whether the last change has faded in, so that another may begin. */
  get isSettled(): boolean {
    return this.#faded === 1;
  }

  advance(seconds: number): void {
    this.#faded = Math.min(this.#faded + seconds / FADE_SECONDS, 1);
  }

  shareAt(place: OnPlan): number {
    const after = this.shown.read(place, AFTER);
    const before = this.isSettled ? after : this.shown.read(place, BEFORE);
    const shoal = Math.max(1 - (before + (after - before) * smooth(this.#faded)) * this.#depthScale(), 0);
    return 1 - (1 - LEAST_SHARE) * shoal * shoal;
  }

  show({ bed, bedFrame, calming }: ShallowsUniforms, origin: Vector3): void {
    bed.value = this.shown.texture;
    this.shown.writeFrame(bedFrame.value, origin);
    calming.value.x = smooth(this.#faded);
    calming.value.y = this.#depthScale();
  }

  /** Brings the map up to date in a frame. Returns whether there was anything to do. */
  *update(parts: BedParts, frame: Frame): Job<boolean> {
    const { map } = this;
    const hasMoved = !isSameFrame(frame, map.frame);
    if (hasMoved) yield* map.moveTo(frame);
    else if (!map.isStale) return false;
    const surveyed = yield* map.survey(parts);
    const { across, down } = frame;
    const changed = new Set(hasMoved ? Array(across * down).keys() : surveyed.flatMap((block) => around(block, frame)));
    for (const block of new Set([...changed, ...(hasMoved ? [] : this.#changed)])) yield* this.#smooth(block);
    this.#changed = changed;
    return true;
  }

  /** Starts fading to what `update` has made. */
  commit(): void {
    this.shown.copy(this.map);
    this.#faded = 0;
  }

  #depthScale(): number {
    return DEEP / clamp(this.#waves.length / 2, SHALLOW, DEEP);
  }

  /** Blurs a block's depth along its rows, and then its columns. The map's rim is open water, as is all beyond it. */
  *#smooth(block: number): Job<void> {
    const { texels, frame } = this.map;
    const alongRows = this.#alongRows;
    const { cell, left, top, across, down } = frame;
    const width = across * BLOCK;
    const height = down * BLOCK;
    const radius = Math.ceil(SMOOTHING / cell);
    const firstColumn = (block % across) * BLOCK;
    const firstRow = Math.floor(block / across) * BLOCK;
    for (let line = 0; line < BLOCK + 2 * radius; line++) {
      yield;
      const row = firstRow + line - radius;
      for (let index = 0; index < BLOCK; index++) {
        let sum = 0;
        for (let step = -radius; step <= radius; step++) {
          const column = firstColumn + index + step;
          const isInside = row >= 0 && row < height && column >= 0 && column < width;
          sum += (radius + 1 - Math.abs(step)) * (isInside ? SHARES[texels[(row * width + column) * CHANNELS]] : 1);
        }
        alongRows[line * BLOCK + index] = sum;
      }
    }
    for (let line = 0; line < BLOCK; line++) {
      yield;
      for (let index = 0; index < BLOCK; index++) {
        let sum = 0;
        for (let step = -radius; step <= radius; step++)
          sum += (radius + 1 - Math.abs(step)) * alongRows[(line + radius + step) * BLOCK + index];
        const row = firstRow + line;
        const column = firstColumn + index;
        const at = (row * width + column) * CHANNELS;
        place.x = (left * BLOCK + column + 0.5) * cell;
        place.z = (top * BLOCK + row + 0.5) * cell;
        texels[at + BEFORE] = 0.5 + 255 * this.shown.read(place, AFTER);
        texels[at + AFTER] = 0.5 + (255 * sum) / (radius + 1) ** 4;
        if (!row || !column || row === height - 1 || column === width - 1) texels.fill(255, at, at + CHANNELS);
      }
    }
  }
}
