import { Vector3 } from 'three';
import type { Body } from './body';

/** In radii: how far ahead the way is looked at, and the step and the farthest reach of the search to each side. */
const AHEAD = 2;
const SIDESTEP = 0.5;
const FARTHEST_ASIDE = 6;

const spot = new Vector3();
const aside = new Vector3();

/** What has stopped a walk: the ground's end, deep water, a no-go zone, something low that has a way round on one side or none, or a wall in plain sight. */
export type Obstruction = 'edge' | 'water' | 'zone' | 'left' | 'right' | 'low' | 'wall';

/** Sides are those of the way that the body was walking. */
export function findObstruction(body: Body, eye: Vector3): Obstruction {
  const { footing, foot, heading } = body;
  const { radius } = footing;
  if (body.blockedBy !== 'wall') return body.blockedBy;
  spot.copy(eye).addScaledVector(heading, AHEAD * radius);
  footing.selectAlong(eye, spot);
  if (footing.castAtBarriers(eye, spot)) return 'wall';

  aside.set(-heading.z, 0, heading.x);
  const open = { left: true, right: true };
  for (let distance = SIDESTEP; distance <= FARTHEST_ASIDE; distance += SIDESTEP) {
    for (const side of ['left', 'right'] as const) {
      spot.copy(foot).addScaledVector(aside, (side === 'left' ? -distance : distance) * radius);
      open[side] &&= body.canStandAt(spot);
      if (open[side] && body.canStandAt(spot.copy(footing.stance).addScaledVector(heading, AHEAD * radius)))
        return side;
    }
  }
  return 'low';
}
