import { courseOf } from '../../../access/guidance/directions';
import { along } from '../../../boat/pilot/plan';
import { RADIANS_PER_DEGREE } from '../../../core/math/scalar';
import type { Waters } from './waters';

/** In the hull's radii: the overlap that a boat may have as it lies alongside. */
export const BRUSH = 0.1;
/** A turn that the beacon sounds as "a little". */
const A_LITTLE = 25 * RADIANS_PER_DEGREE;
/** Where clear water is looked for, to each side of the aim. Any wider might be another channel. */
const SWERVES = [0, 8, -8, 16, -16, 28, -28].map((degrees) => degrees * RADIANS_PER_DEGREE);

/** Whether bow and stern stay off everything in a small turn to the right (1) or the left (-1). */
function hasRoomToTurn({ chart }: Waters, yaw: number, side: number): boolean {
  const { middle, length, hull } = chart;
  const turned = yaw - side * A_LITTLE;
  // The boat goes on as it turns, so the bow needs more.
  return [length, hull.radius - length / 2].every((metres) => chart.sound(along(middle, turned, metres)) > 0);
}

/**
 * The angle to sound in place of the one to the aim, or undefined if that will do. The beacon's "straight on" is 30°
 * wide, which is room for a rock, and a hull that turns at a quay hits it. Angles are clockwise from `yaw`, and the
 * keel must be clear for `range` metres.
 */
export function correctCourse(waters: Waters, yaw: number, angle: number, range: number): number | undefined {
  const isClear = (off: number) => waters.run(yaw - off, range, BRUSH) === Infinity;
  const side = Math.sign(angle) || 1;
  const clear = SWERVES.map((swerve) => angle + side * swerve).find(isClear) ?? angle;
  const isKeelClear = isClear(0);
  if (courseOf(clear) === 'ahead') return isKeelClear ? undefined : (Math.sign(clear) || side) * A_LITTLE;
  if (isKeelClear && !hasRoomToTurn(waters, yaw, Math.sign(clear))) return 0;
  return clear === angle ? undefined : clear;
}
