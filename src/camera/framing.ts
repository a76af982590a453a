import type { Matrix4 } from 'three';
import type { Hull } from '../boat/vessel';
import { length2d } from '../math/scalar';
import { scaleOf } from '../math/transform';

/** The chase view circles a point this share of its height above the boat. */
export const PIVOT_SHARE = 0.4;
/** It looks this far above that point, in radians, to show where the boat is going. */
export const LOOK_UP = 0.04;
/** From the middle of the view to its lower edge, in radians, with A-Frame's default lens. */
const HALF_VIEW = 0.7;
/** A view that is fitted to a boat is this high for each metre astern. */
const SLOPE = 0.42;

/** Metres astern of a boat's origin, and above it. */
export interface Offset {
  distance: number;
  height: number;
}

/** What the author has asked for. */
export interface Framing {
  readonly data: Readonly<Offset>;
  isGiven(name: keyof Offset): boolean;
}

/**
 * What to add to a framing that would leave the stern out of view, or the camera aboard. It is nothing for a boat that
 * fits already, and nothing is added to what the author has given.
 */
export function roomFor(hull: Readonly<Hull>, boat: Matrix4, framing: Framing, room: Offset): Offset {
  const { distance, height } = framing.data;
  const { elements } = boat;
  const lengthScale = length2d(elements[8], elements[10]);
  const stern = (hull.centreZ + hull.length / 2) * lengthScale;
  const lookDown = Math.atan2(height * (1 - PIVOT_SHARE), distance) - LOOK_UP;
  room.distance = room.height = 0;
  if (Math.atan2(height, distance - stern) - lookDown < HALF_VIEW || framing.isGiven('distance')) return room;
  const size = Math.max(hull.length * lengthScale, hull.width * scaleOf(boat), hull.top * elements[5]);
  room.distance = Math.max(stern + size - distance, 0);
  if (!framing.isGiven('height')) room.height = Math.max(SLOPE * (stern + size) - height, 0);
  return room;
}
