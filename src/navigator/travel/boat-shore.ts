import { Matrix4, Vector3 } from 'three';
import { clamp, FULL_TURN } from '../../core/math/scalar';
import { currentMatrix, scaleOf, yawOf } from '../../core/math/transform';
import type { Job } from '../../core/slices';
import { highestAt } from '../../world/water/water';
import type { Scout } from '../routes/scout';
import type { Spot } from '../routes/spot';
import { type BoatRide, WIDEST_GAP } from './boat-ride';

/** In the visitor's metres, from the hull: the first two rings that are looked along. A visitor waits well back if there is room. */
const FIRST_RINGS = [1.25, 0.5];
/** The step between later rings, and along each, which no pier is narrower than. */
const SPACING = 0.75;
/** The search goes on this far beyond the nearest dry ground, which may be only a rock. */
const BEYOND_NEAREST = 2;
/** How far above its deck a boat lands anyone, and is boarded from: it may have sunk into a trough meanwhile. */
const HIGHEST_LANDING = 1.8;
const HIGHEST_BOARDING = 3;
/** One landing is kept for each of these. */
const SECTORS = 16;

/**
 * Where a visitor can get on and off, were the boat to lie at a pose: dry ground, or failing that the shallows.
 * A boat that `willBeach` may lie any way round. For one that lies there already and `isToBoard`, it looks farther and higher,
 * so that whoever was put ashore can board again.
 */
export function* findShore(scout: Scout, ride: BoatRide, pose: Matrix4, how?: 'willBeach' | 'isToBoard'): Job<Spot[]> {
  const { footing, height } = scout.body;
  const { length, width, centreX, centreZ } = ride.hull;
  const unit = scaleOf(currentMatrix(ride.rig.object3D));
  const scale = scaleOf(ride.pose);
  const halfLength = (length * scale) / 2;
  const halfWidth = how === 'willBeach' ? halfLength : (width * scale) / 2;
  const middle = new Vector3().setFromMatrixPosition(pose);
  const frame = new Matrix4().makeRotationY(yawOf(pose)).setPosition(middle);
  if (how !== 'willBeach') frame.setPosition(middle.set(centreX * scale, 0, centreZ * scale).applyMatrix4(frame));
  const water = highestAt(footing.waters.all, middle);
  const level = water?.level ?? middle.y - footing.stepHeight;
  const deck = Math.max(ride.spot?.read().y ?? level, level);
  const top = deck + (how === 'isToBoard' ? HIGHEST_BOARDING : HIGHEST_LANDING) * unit;
  const dry: Spot[] = [];
  const wet: Spot[] = [];
  const point = new Vector3();
  let reach = WIDEST_GAP * unit + (how === 'isToBoard' ? 2 * halfLength : 0);

  for (let ring = 0, off; (off = (FIRST_RINGS[ring] ?? 0.5 + ring * SPACING) * unit) <= reach; ring++) {
    const each = Math.ceil((halfLength + off) / (2 * SPACING * unit));
    for (let way = 0; way < SECTORS * each; way++) {
      const sector = Math.floor(way / each);
      if (dry[sector]) continue;
      yield;
      // Evenly round a square, which is then stretched to the hull.
      const { x, z } = point.setFromCylindricalCoords(Math.SQRT2, (way * FULL_TURN) / SECTORS / each, 0);
      point.set(clamp(x, -1, 1) * (halfWidth + off), 0, clamp(z, -1, 1) * (halfLength + off)).applyMatrix4(frame);
      for (const storey of scout.findStoreys(point, top, level - height / 2)) {
        const isWet = storey.read(point).y < (water ? footing.waters.levelAt(point) : level);
        const spot = storey.ground && !storey.ground.boat && !(isWet && wet[sector]) && scout.findSpot(point);
        if (!spot || ride.carries(spot.ground)) continue;
        // Over the edge of a quay, but not through a wall.
        const between = scout.findInSight(point, middle.setY(Math.max(point.y, deck) + height - scout.radius));
        if (between && !between.boat && !ride.carries(between)) continue;
        (isWet ? wet : dry)[sector] = spot;
        if (!isWet) reach = Math.min(reach, off + BEYOND_NEAREST * unit);
        break;
      }
    }
  }
  return (dry.length ? dry : wet).flat();
}
