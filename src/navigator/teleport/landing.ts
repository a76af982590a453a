import { Box3, Plane, Triangle, Vector3 } from 'three';
import { UP } from '../../core/math/transform';
import { LEVEL } from '../../world/solids/ground-finder';
import { type Part, transformBox } from '../../world/solids/part';
import { Probe } from '../../world/solids/probe';
import { collected } from '../../world/solids/triangle-tree';
import type { Body } from '../walking/body';

/** A throw that meets a riser or the side of a plank lands this many radii short of it. */
const SHORT_OF_FACE = 0.02;

/** Each facet of a round bar is crossed at a different point. */
const MOST_CROSSINGS = 32;

/** A throw that passes within this many radii above a bar has met it. */
const GRAZE = 0.1;

const localBox = new Box3();
const triangle = new Triangle();
const plane = new Plane();
const crossing = new Vector3();
const nearest = new Vector3();
const spot = new Vector3();

/** Where a throw can put a body. It asks the footing, so that whatever can be walked on can be landed on. */
export class Landing {
  readonly point = new Vector3();
  readonly normal = new Vector3();
  /** Null for the endless floor. */
  ground: Part | null = null;
  /** How far along the segment `findGapCrossed` found it, from 0 to 1. */
  share = 0;
  /** It ignores gaps below this height. */
  lowest = 0;
  readonly #probe: Probe;
  #tried = 0;

  constructor(readonly body: Body) {
    this.#probe = new Probe(body.world);
  }

  /** Whether the body can stand at the footing's last hit, or at its foot if that is a low face. */
  findAtHit(): boolean {
    const { body } = this;
    const { footing } = body;
    const { isHitGround } = footing;
    spot.copy(footing.point);
    this.normal.copy(isHitGround ? footing.normal : UP);
    if (isHitGround) return this.#findAt(spot);
    if (footing.normal.y < -footing.flattest) return false;
    if (!this.#findAt(spot.addScaledVector(footing.normal, footing.radius * SHORT_OF_FACE))) return false;
    // Ground that is only above the hit is the storey over a wall, and the throw has not got there.
    nearest.copy(spot).y -= footing.stepHeight;
    return !footing.isStanceDirect || footing.cast(spot, nearest);
  }

  /** Whether a falling segment slips between planks or bars that the body could stand on. */
  findGapCrossed(from: Vector3, to: Vector3): boolean {
    const probe = this.#probe;
    probe.region.makeEmpty().expandByPoint(from).expandByPoint(to);
    probe.region.expandByVector(spot.set(1, 0, 1).multiplyScalar(this.body.footing.widestHole / 2));
    probe.region.min.y = Math.max(probe.region.min.y, this.lowest);
    if (probe.region.isEmpty()) return false;
    probe.select();
    this.normal.copy(UP);
    this.#tried = -1;
    for (let tries = MOST_CROSSINGS; tries--; this.#tried = this.share + 1e-3) {
      this.share = Infinity;
      for (let index = 0; index < probe.count; index++) this.#findCrossing(probe.parts[index], from, to);
      if (this.share > 1) break;
      if (!this.#findAt(spot.lerpVectors(from, to, this.share))) continue;
      const { isStanceDirect, radius } = this.body.footing;
      if (!isStanceDirect || spot.y - this.point.y < radius * GRAZE) return true;
    }
    return false;
  }

  #findAt(point: Vector3): boolean {
    const { footing } = this.body;
    if (!this.body.canStandAt(point) || point.y - footing.stance.y > footing.stepHeight) return false;
    this.point.copy(footing.stance);
    // The body will look for its ground from the stance, where a step reaches other things.
    const isMoved = Math.abs(this.point.y - point.y) > 1e-6;
    if (isMoved && !(this.body.canStandAt(this.point) && Math.abs(footing.stance.y - this.point.y) < LEVEL))
      return false;
    this.ground = footing.support;
    return true;
  }

  /** Lowers `share` to where the segment next passes level with one of a part's floors, and close beside it. */
  #findCrossing(part: Part, from: Vector3, to: Vector3): void {
    const { tree, matrix } = part;
    const { flattest, widestHole } = this.body.footing;
    if (!tree) return;
    transformBox(localBox.copy(this.#probe.region), part.inverse);
    for (let index = tree.collect(localBox); index--;) {
      triangle.a.fromArray(tree.triangles, collected[index]).applyMatrix4(matrix);
      triangle.b.fromArray(tree.triangles, collected[index] + 3).applyMatrix4(matrix);
      triangle.c.fromArray(tree.triangles, collected[index] + 6).applyMatrix4(matrix);
      if (Math.max(triangle.a.y, triangle.b.y, triangle.c.y) <= this.lowest) continue;
      if (Math.abs(triangle.getPlane(plane).normal.y) < flattest) continue;
      const above = plane.distanceToPoint(from);
      const share = above / (above - plane.distanceToPoint(to));
      if (!(share >= 0 && share > this.#tried && share <= 1 && share < this.share)) continue;
      triangle.closestPointToPoint(crossing.lerpVectors(from, to, share), nearest);
      if (nearest.y > this.lowest && crossing.y > this.lowest && nearest.distanceTo(crossing) <= widestHole / 2)
        this.share = share;
    }
  }
}
