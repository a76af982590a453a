import { Vector3 } from 'three';
import { length2d } from '../../core/math/scalar';
import type { Job } from '../../core/slices';
import type { Part } from '../../world/solids/part';
import { Body } from '../walking/body';
import type { Walker } from '../walking/walker';
import { Walls } from '../walking/walls';
import { Spot } from './spot';

/** In radii. Bodies this far apart overlap, so no wall can lie between them unseen. */
const LEAP = 1.6;
/** In radii: how far a real walk goes between yields, and how near to its end counts as there. */
const STRETCH = 1.2;
export const THERE = 0.1;
/** A walk that gains less than this share of its way is stuck. */
const LEAST_GAIN = 0.15;
const MOST_STOREYS = 24;

const way = new Vector3();
const from = new Vector3();
const to = new Vector3();

/** A stand-in for a visitor's body, which tries moves for a search and changes nothing. */
export class Scout {
  readonly body: Body;
  /** The height lost at drops, too deep to step back up, since the last `standAt`. */
  dropped = 0;
  /** Whether the last `reaches` slid along a wall or an edge. */
  hasSlid = false;
  readonly #visitor: Body;
  readonly #walls: Walls;

  constructor({ body: visitor, stance, rig }: Walker) {
    const body = (this.body = new Body(visitor.world));
    this.#visitor = visitor;
    this.#walls = new Walls(body.footing);
    body.size(stance, rig.unit);
    body.height = visitor.height;
    body.foot.copy(visitor.foot);
    body.footing.floor = visitor.footing.floor;
    body.footing.waters.all = visitor.footing.waters.all;
    body.survey();
  }

  get radius(): number {
    return this.body.footing.radius;
  }

  get here(): Spot {
    return new Spot(this.body.foot, this.body.ground);
  }

  /** Where the visitor is. */
  get start(): Spot {
    return new Spot(this.#visitor.foot, this.#visitor.ground);
  }

  standAt(spot: Spot): void {
    const { body } = this;
    spot.read(body.foot);
    body.ground = spot.ground;
    body.isGrounded = true;
    this.dropped = 0;
  }

  /** The visitor's own walk, by a level offset. Returns whether it went the whole way. */
  walk(offset: Vector3): boolean {
    const { body } = this;
    const { y } = body.foot;
    // It may climb back where the visitor has come down, but not where it has only tried to itself.
    body.ledges.all = this.#visitor.ledges.all;
    body.stepped = 0;
    const isWhole = body.walk(offset);
    if (body.stepped < -body.footing.stepHeight * 1.5) this.dropped += y - body.foot.y;
    return isWhole;
  }

  /**
   * The same tests in strides six times as long, with no sliding and no drops, and so several times as fast.
   * It can miss a gap or a strip that is narrower than a stride, so a route is walked before it is taken.
   */
  leap(offset: Vector3): boolean {
    const leaps = Math.ceil(length2d(offset.x, offset.z) / (LEAP * this.radius) - 1e-6);
    way.copy(offset).divideScalar(leaps);
    for (let left = leaps; left--;)
      // One leap may span two treads of a stair.
      if (!this.#leapBy(1) && !(this.#leapBy(0.5) && this.#leapBy(0.5))) return false;
    return true;
  }

  /** Heads from one spot for another as the visitor would, or in leaps. Gives whether it got there. */
  *reaches(start: Spot, end: Spot, inLeaps = false): Job<boolean> {
    const { body, radius } = this;
    const offset = new Vector3();
    let dropped = 0;
    let hasSlid = false;
    for (let at = start, last = Infinity; ; at = this.here, yield) {
      this.standAt(at);
      const { y } = end.read(offset).sub(body.foot);
      const distance = offset.setY(0).length();
      this.dropped = dropped;
      this.hasSlid = hasSlid;
      if (distance < THERE * radius) return Math.abs(y) < body.footing.stepHeight;
      if (distance > last) return false;
      const length = Math.min(distance, (inLeaps ? 4 * LEAP : STRETCH) * radius);
      offset.setLength(length);
      last = distance - length * LEAST_GAIN;
      if (!inLeaps) hasSlid = !this.walk(offset) || hasSlid;
      else if (!this.leap(offset)) return false;
      dropped = this.dropped;
    }
  }

  /** Where the body could stand at a point's x and z, from about its height: dry, and not inside a solid. */
  findSpot(point: Vector3): Spot | null {
    const { footing } = this.body;
    if (!this.body.canStandAt(point) || footing.isOutOfDepth(footing.stance, footing.support)) return null;
    const spot = new Spot(footing.stance, footing.support);
    return footing.findEngulfing(from.copy(footing.stance).setY(footing.stance.y + footing.stepHeight)) ? null : spot;
  }

  /** The ground on every storey at a point's x and z, from the top down, whether or not there is room to stand. */
  findStoreys({ x, z }: Vector3, top: number, bottom: number): Spot[] {
    const { footing } = this.body;
    const storeys = [];
    from.set(x, top, z);
    to.set(x, bottom, z);
    footing.selectAlong(from, to);
    for (let left = MOST_STOREYS; left-- && footing.cast(from, to); from.y = footing.point.y - this.radius / 100)
      if (footing.isHitGround) storeys.push(new Spot(footing.point, footing.part));
    return storeys;
  }

  /** What first stands between the eyes of a body at `foot` and a point. */
  findInSight(foot: Vector3, point: Vector3): Part | null {
    from.copy(foot).y += this.body.footing.height - this.radius;
    return this.findBetween(from, point);
  }

  findBetween(start: Vector3, end: Vector3): Part | null {
    const { footing } = this.body;
    footing.selectAlong(start, end);
    return footing.castAtBarriers(start, end) ? footing.part : null;
  }

  #leapBy(share: number): boolean {
    const { body } = this;
    const { footing, foot } = body;
    const { stance, stepHeight } = footing;
    footing.selectAround(to.copy(foot).addScaledVector(way, share));
    footing.run = way.length() * share;
    if (!footing.findGround(to) || foot.y - stance.y > stepHeight) return false;
    if (footing.isOutOfDepth(stance, footing.support) || footing.isInZone(stance)) return false;
    if (footing.world.zones.length && footing.isInZone(from.lerpVectors(foot, stance, 0.5))) return false;
    // The legs are too narrow to overlap from one leap to the next.
    from.copy(foot).y += stepHeight;
    to.copy(stance).y += stepHeight;
    if (footing.cast(from, to) || !this.#walls.outlineAround(stance)) return false;
    foot.copy(stance);
    body.ground = footing.support;
    return true;
  }
}
