import { type Matrix4, Vector3 } from 'three';
import { scaleOf } from '../../core/math/transform';
import type { Hull } from '../../world/hull/vessel';

/** The chase view circles a point this share of its height above the boat. */
export const PIVOT_SHARE = 0.4;
/** It looks this far above that point, in radians, to show where the boat is going. */
export const LOOK_UP = 0.04;
/** From the middle of the view to its lower edge, in radians, with A-Frame's default lens. */
const HALF_VIEW = 0.7;
/** A boat up to this long, in metres, is not backed away from for its mast alone. */
const SMALL_BOAT = 8;
/** A view that is fitted to a boat is this high for each metre astern. */
const SLOPE = 0.42;

const axis = new Vector3();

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
 * What to add to a framing that would leave the stern or a ship's masthead out of view. It is nothing for a boat
 * that fits already, and nothing is added to what the author has given.
 */
export function roomFor(hull: Readonly<Hull>, boat: Matrix4, framing: Framing, room: Offset): Offset {
  const { distance, height } = framing.data;
  const { elements } = boat;
  // Whole lengths, which the boat's rocking does not change.
  const lengthScale = axis.fromArray(elements, 8).length();
  const length = hull.length * lengthScale;
  const top = hull.top * axis.fromArray(elements, 4).length();
  const stern = (hull.centreZ + hull.length / 2) * lengthScale;
  const lookDown = Math.atan2(height * (1 - PIVOT_SHARE), distance) - LOOK_UP;
  room.distance = room.height = 0;
  const showsStern = Math.atan2(height, distance - stern) - lookDown < HALF_VIEW;
  const showsTop = length <= SMALL_BOAT || Math.atan2(top - height, distance) + lookDown < HALF_VIEW;
  if ((showsStern && showsTop) || framing.isGiven('distance')) return room;
  const size = Math.max(length, hull.width * scaleOf(boat), top);
  room.distance = Math.max(stern + size - distance, 0);
  if (!framing.isGiven('height')) room.height = Math.max(SLOPE * (stern + size) - height, 0);
  return room;
}
