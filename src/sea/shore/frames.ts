import type { Box3 } from 'three';
import type { OnPlan } from '../../world/water/water';
import { BLOCK, type Frame, NOWHERE } from './bed-map';

const MOST_BLOCKS = 16;
const FINEST_WIDE_CELL = 1;
const COARSEST_WIDE_CELL = 16;
/** Open water round the solids, for the calm to fade into: this many metres, and then this many cells. */
const MARGIN = 8;
const MARGIN_CELLS = 3;
const NEAR_CELL = 0.25;
/** The near map moves once the camera is this many blocks from its middle. */
const NEAR_SLACK = 2;

export function isSameFrame(one: Frame, other: Frame): boolean {
  const isSamePlace = one.cell === other.cell && one.left === other.left && one.top === other.top;
  return isSamePlace && one.across === other.across && one.down === other.down;
}

/** The finest frame that holds a box, or the middle of a huge one. It depends on nothing else, so that two pages agree. */
export function wideFrame(box: Box3): Frame {
  if (box.isEmpty()) return NOWHERE;
  for (let cell = FINEST_WIDE_CELL; ; cell *= 2) {
    const span = (min: number, max: number) => {
      const margin = MARGIN + MARGIN_CELLS * cell;
      const first = Math.floor((min - margin) / cell / BLOCK);
      const count = Math.ceil((max + margin) / cell / BLOCK) - first;
      const excess = Math.max(count - MOST_BLOCKS, 0);
      return [first + Math.floor(excess / 2), count - excess, excess];
    };
    const [left, across, tooWide] = span(box.min.x, box.max.x);
    const [top, down, tooLong] = span(box.min.z, box.max.z);
    if (cell === COARSEST_WIDE_CELL || !(tooWide || tooLong)) return { cell, left, top, across, down };
  }
}

/** A fine frame about the camera. It is the same one until the camera has gone some way. */
export function nearFrame(frame: Frame, eye: OnPlan): Frame {
  const left = eye.x / NEAR_CELL / BLOCK - MOST_BLOCKS / 2;
  const top = eye.z / NEAR_CELL / BLOCK - MOST_BLOCKS / 2;
  const hasLeft = Math.abs(left - frame.left) > NEAR_SLACK || Math.abs(top - frame.top) > NEAR_SLACK;
  if (!Number.isFinite(left + top) || (frame.across && !hasLeft)) return frame;
  return { cell: NEAR_CELL, left: Math.round(left), top: Math.round(top), across: MOST_BLOCKS, down: MOST_BLOCKS };
}
