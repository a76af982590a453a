import type { Box3 } from 'three';
import { clamp } from '../../core/math/scalar';
import type { Job } from '../../core/slices';
import { type BedParts, DEEPEST } from './bed-parts';
import { Sounding } from './sounding';

/** Texels along a block, which is what is surveyed at a time. */
export const BLOCK = 32;
/** Land keeps its height up to this many metres, so that the depth is right between two texels at the water's edge. */
export const HIGHEST_LAND = 0.5;
/** A waterline is noted this many metres off, or two cells if that is more. */
const LEAST_REACH = 4;
const PARTS_PER_YIELD = 1000;

/** Where a map lies. Its corner and its size are in blocks, so every map with the same cell has the same texels. */
export interface Frame {
  /** Metres. */
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
}

export const NOWHERE: Frame = { cell: 1, left: 0, top: 0, across: 0, down: 0 };

export function reachOf({ cell }: Frame): number {
  return Math.max(LEAST_REACH, 2 * cell);
}

/** The depth for which a map holds a byte. The steps are finest in the shallows. */
export function depthOf(byte: number): number {
  return (byte / 255) ** 2 * (DEEPEST + HIGHEST_LAND) - HIGHEST_LAND;
}

/**
 * The bed from above. A texel's first byte is the depth, and its second the way to the nearest waterline, from minus
 * the reach on land to the reach on the water. Open water is 255 in every byte.
 */
export class BedMap {
  frame = NOWHERE;
  texels = new Uint8Array(0);
  /** For each block, whether it has to be surveyed again. */
  #isStale = new Uint8Array(0);
  readonly #sounding = new Sounding(BLOCK);

  constructor(readonly channels: number) {}

  get isStale(): boolean {
    return this.#isStale.includes(1);
  }

  /** Marks the blocks that a solid in a box could change. */
  spoil({ min, max }: Box3): void {
    const { cell, left, top, across, down } = this.frame;
    const reach = reachOf(this.frame);
    const blockAt = (metres: number) => Math.floor(metres / cell / BLOCK);
    const first = Math.max(blockAt(min.x - reach) - left, 0);
    const end = Math.min(blockAt(max.x + reach) - left + 1, across);
    const lastRow = Math.min(blockAt(max.z + reach) - top, down - 1);
    for (let row = Math.max(blockAt(min.z - reach) - top, 0); row <= lastRow && first < end; row++)
      this.#isStale.fill(1, row * across + first, row * across + end);
  }

  /** Moves the map. The blocks that it already had are kept. */
  *moveTo(frame: Frame): Job<void> {
    const { frame: old, texels: oldTexels, channels } = this;
    const texels = new Uint8Array(frame.across * frame.down * BLOCK * BLOCK * channels).fill(255);
    const isStale = new Uint8Array(frame.across * frame.down).fill(1);
    const first = Math.max(frame.left, old.left);
    const count = Math.min(frame.left + frame.across, old.left + old.across) - first;
    const end = frame.cell === old.cell && count > 0 ? Math.min(frame.top + frame.down, old.top + old.down) : -Infinity;
    for (let row = Math.max(frame.top, old.top); row < end; row++) {
      yield;
      const from = (row - old.top) * old.across + first - old.left;
      isStale.set(this.#isStale.subarray(from, from + count), (row - frame.top) * frame.across + first - frame.left);
      for (let line = 0; line < BLOCK; line++) {
        const startIn = ({ left, top, across }: Frame) =>
          (((row - top) * BLOCK + line) * across + first - left) * BLOCK * channels;
        texels.set(oldTexels.subarray(startIn(old), startIn(old) + count * BLOCK * channels), startIn(frame));
      }
    }
    this.frame = frame;
    this.texels = texels;
    this.#isStale = isStale;
  }

  /** Surveys the stale blocks, and returns their numbers. */
  *survey(parts: BedParts): Job<number[]> {
    const { cell, left, top, across } = this.frame;
    const sounding = this.#sounding;
    const surveyed = [];
    sounding.cell = cell;
    sounding.reach = reachOf(this.frame);
    sounding.level = parts.level;
    for (let block = 0; block < this.#isStale.length; block++) {
      if (!this.#isStale[block]) continue;
      this.#isStale[block] = 0;
      sounding.x = ((left + (block % across)) * BLOCK + 0.5) * cell;
      sounding.z = ((top + Math.floor(block / across)) * BLOCK + 0.5) * cell;
      sounding.clear();
      let count = 0;
      for (const { part, box, isHidden } of parts.all.values()) {
        if (sounding.meets(box)) yield* sounding.add(part, isHidden);
        if (++count % PARTS_PER_YIELD === 0) yield;
      }
      this.#store(block);
      surveyed.push(block);
      yield;
    }
    return surveyed;
  }

  #store(block: number): void {
    const { texels, channels } = this;
    const { across } = this.frame;
    const { depths, gaps, reach } = this.#sounding;
    for (let row = 0, point = 0; row < BLOCK; row++) {
      let at = ((Math.floor(block / across) * BLOCK + row) * across + (block % across)) * BLOCK * channels;
      for (let column = 0; column < BLOCK; column++, point++, at += channels) {
        const depth = depths[point];
        texels[at] = 0.5 + 255 * Math.sqrt(clamp((depth + HIGHEST_LAND) / (DEEPEST + HIGHEST_LAND), 0, 1));
        texels[at + 1] = 128 + (127.5 * (depth > 0 ? gaps[point] : -gaps[point])) / reach;
      }
    }
  }
}
