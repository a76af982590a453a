import { clamp, FULL_TURN } from '../core/math/scalar';

/** A rectangle, by its middle. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How far from its point a label may stand, nearest first. */
const GAPS = [12, 32, 60];
/** Clockwise from above, in sixteenths of a turn: the four sides, then the corners, then what lies between. */
const WAYS = [0, 8, 4, 12, 2, 14, 6, 10, 1, 15, 3, 13, 5, 11, 7, 9];
/** The places that are tried along each side of the map. */
const STEPS = 16;

/** Moves a label off its own point, to the nearest place that is free and inside a square map. Null if there is none, or with `staysNear`, none close by. */
export function placeLabel(
  { x, y, width, height }: Area,
  taken: readonly Area[],
  side: number,
  staysNear = false,
): Area | null {
  const at = (gap: number, way: number): Area => {
    const right = Math.sin((way * FULL_TURN) / 16);
    const down = -Math.cos((way * FULL_TURN) / 16);
    const toEdge = Math.max(Math.abs(right), Math.abs(down));
    return {
      x: clamp(x + (right / toEdge) * (width / 2 + gap), width / 2, side - width / 2),
      y: clamp(y + (down / toEdge) * (height / 2 + gap), height / 2, side - height / 2),
      width,
      height,
    };
  };
  const isClear = (label: Area, other: Area) =>
    Math.abs(label.x - other.x) >= (width + other.width) / 2 ||
    Math.abs(label.y - other.y) >= (height + other.height) / 2;
  for (const gap of GAPS) {
    for (const way of WAYS) {
      const label = at(gap, way);
      if (taken.every((other) => isClear(label, other))) return label;
    }
    if (staysNear) return null;
  }
  // Failing those, a large label may still fit somewhere.
  let nearest: Area | null = null;
  const distanceTo = (label: Area | null) => (label ? Math.hypot(label.x - x, label.y - y) : Infinity);
  for (let column = 0; column <= STEPS; column++) {
    for (let row = 0; row <= STEPS; row++) {
      const label = {
        x: width / 2 + ((side - width) * column) / STEPS,
        y: height / 2 + ((side - height) * row) / STEPS,
        width,
        height,
      };
      if (distanceTo(label) < distanceTo(nearest) && taken.every((other) => isClear(label, other))) nearest = label;
    }
  }
  return nearest;
}
