import { BufferAttribute, BufferGeometry, Vector3 } from 'three';
import { FULL_TURN } from '../../core/math/scalar';
import type { Hull } from '../../world/hull/measure';
import { buildTree } from '../../world/solids/build-tree';
import { Segment, type TriangleTree } from '../../world/solids/triangle-tree';

const STATIONS = 40;
/** Shares of the width, from the middle line. */
const LANES = [0, 0.12, -0.12, 0.24, -0.24, 0.36, -0.36];
/** The best station, as a share of the way from the bow to the stern. */
const AFT = 0.75;
/** A standing person, in metres. */
const HEADROOM = 1.9;
const EYES = 1.6;
const ELBOW_ROOM = 0.35;
const STANCE = 0.25;
const STEP = 0.2;
/** Radians from dead ahead, which counts for most. */
const SIGHT_LINES = [0, 0.03, -0.03, 0.15, -0.15, 0.35, -0.35, 0.6, -0.6];
/** A deck covers this share of the plan, or more. */
const LEAST_DECK = 0.12;
/** More than all that makes one standing place better than another. */
const UNFIT = 10;

const segment = new Segment();

/** Whether something lies along a way from a point `rise` above another. The hit is left in `segment`. */
function hits(tree: TriangleTree, from: Vector3, rise: number, x: number, y: number, z: number): boolean {
  segment.from.copy(from).y += rise;
  segment.to.set(x, y, z).add(segment.from);
  segment.share = 1;
  return tree.cast(segment);
}

/** The level surfaces in a column, from the top down. */
function floorsAt(tree: TriangleTree, hull: Hull, x: number, z: number) {
  const floors = [];
  const depth = hull.top - hull.bottom + 1;
  const point = new Vector3(x, hull.top + 0.5, z);
  while (hits(tree, point, -depth * 1e-4, 0, -depth, 0)) {
    point.lerpVectors(segment.from, segment.to, segment.share);
    if (Math.abs(segment.normal.normalize().y) > 0.8) floors.push({ feet: point.clone(), isBack: segment.isBackFace });
  }
  return floors;
}

/** Whether a person has footing and room on every side. */
function hasRoom(tree: TriangleTree, feet: Vector3): boolean {
  for (let way = 0; way < 8; way++) {
    const x = Math.sin((way / 8) * FULL_TURN),
      z = Math.cos((way / 8) * FULL_TURN);
    const beside = new Vector3(x, 0, z).multiplyScalar(STANCE).add(feet);
    const isCramped =
      !hits(tree, beside, STEP, 0, -2 * STEP, 0) ||
      hits(tree, beside, STEP, 0, HEADROOM - STEP, 0) ||
      [0.4, 0.8, 1.2, EYES].some((rise) => hits(tree, feet, rise, x * ELBOW_ROOM, 0, z * ELBOW_ROOM));
    if (isCramped) return false;
  }
  return true;
}

/** How bad a place is to steer from, for what is around it. */
function drawbacksAt(tree: TriangleTree, feet: Vector3, reach: number): number {
  const seesBack = (y: number, z: number) => hits(tree, feet, 0.4, 0, y, z) && segment.isBackFace;
  const isInsideSolid = seesBack(reach, 0) && seesBack(0, reach) && seesBack(0, -reach);
  if (isInsideSolid || hits(tree, feet, 0.02, 0, HEADROOM, 0)) return 3 * UNFIT;
  const blocked = SIGHT_LINES.filter((angle) =>
    hits(tree, feet, EYES, Math.sin(angle) * reach, 0, -Math.cos(angle) * reach),
  );
  return (hasRoom(tree, feet) ? 0 : UNFIT) + (2 * blocked.length) / SIGHT_LINES.length;
}

/** Where to steer from: a place on deck with room to stand, and then low, aft, on the middle line and with a view ahead. */
export function findHelmSpot(triangles: Float32Array, hull: Hull): Vector3 {
  const job = buildTree(new BufferGeometry().setAttribute('position', new BufferAttribute(triangles, 3)));
  let progress = job.next();
  while (!progress.done) progress = job.next();
  const { tree } = progress.value;

  if (!tree) return new Vector3();

  const places = Array.from({ length: STATIONS }, (_, station) => (station + 0.5) / STATIONS).flatMap((aft) =>
    LANES.flatMap((lane) => {
      const floors = floorsAt(tree, hull, hull.centreX + lane * hull.width, hull.centreZ + (aft - 0.5) * hull.length);
      return floors.map(({ feet, isBack }) => {
        // A bench, a cabin's roof or a yard has the deck under it. The back of a face may be all that a thin hull has.
        const isPerch = floors.some((other) => !other.isBack && other.feet.y < feet.y - STEP);
        const cost = 3 * Math.abs(aft - AFT) + Math.abs(lane) + (2 * (feet.y - hull.bottom)) / hull.length;
        return { feet, cost: cost + (isPerch ? 1.5 : 0) + (isBack ? 3 : 0) };
      });
    }),
  );

  let best = { feet: new Vector3(), cost: Infinity };
  for (const place of places.sort((a, b) => a.cost - b.cost)) {
    if (place.cost >= best.cost) break;
    const { feet } = place;
    // A hatch or a step has little floor at its height.
    const deck =
      places.filter((other) => Math.abs(other.feet.y - feet.y) < STEP / 2).length / (STATIONS * LANES.length);
    const cost = place.cost + 3 * Math.max(1 - deck / LEAST_DECK, 0) + drawbacksAt(tree, feet, hull.length);
    if (cost < best.cost) best = { feet, cost };
  }
  return best.feet;
}
