import { Vector3 } from 'three';
import { clamp, length2d, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import type { Part } from '../../world/solids/part';
import type { SolidWorld } from '../../world/solids/solid-world';
import { type Build, Footing } from './footing';
import { Ledges } from './ledges';
import { NARROW_SHARE, Walls } from './walls';

/** A taller visitor stoops to this, in their own metres, so that doors and stairwells let everyone through. */
const TALLEST = 1.8;
/** In radii. Stooping starts this far before it is needed. */
const STOOP_AHEAD = 3;
/** In radii. A stride must be shorter than the narrowest margin, or it could pass through a wall. */
const STRIDE = NARROW_SHARE * 0.7;
const MOST_STRIDES = 400;
/** A walker who meets an edge more squarely than this stops rather than slides. */
const WIDEST_SWERVE = 80 * RADIANS_PER_DEGREE;
const BISECTIONS = 7;
/** On a very steep nav mesh one stride rises by many steps' height. */
const MOST_RISES = 16;

const from = new Vector3();
const to = new Vector3();
const spot = new Vector3();

/** An upright body that walks among solids. It is never pushed: what is already too close only stops it coming closer. */
export class Body {
  readonly foot = new Vector3();
  /** Whether it has ground, and which part: null for the endless floor. */
  isGrounded = false;
  ground: Part | null = null;
  /** The height gained on steps and lost at drops, as opposed to slopes, since someone last zeroed it. */
  stepped = 0;
  /** In world metres: its height when upright, and how far it has to stoop here. */
  height = 1.7;
  stoop = 0;
  /** Whether something passes through it that is too low to stoop under. */
  isCramped = false;
  /** What last cut a walk short. */
  blockedBy: 'wall' | 'edge' | 'water' | 'zone' = 'wall';
  /** The level unit direction of the last walk. */
  readonly heading = new Vector3();
  readonly footing: Footing;
  readonly ledges: Ledges;
  readonly #walls: Walls;
  #tallest = TALLEST;
  /** The move being tried. */
  readonly #stride = new Vector3();
  /** Where the last steps down began. Treads too narrow to stand on count as one drop. */
  readonly #brink = { point: new Vector3(Infinity), part: null as Part | null };

  constructor(readonly world: SolidWorld) {
    this.footing = new Footing(world);
    this.#walls = new Walls(this.footing);
    this.ledges = new Ledges(this.footing);
  }

  /** `unit` is the length of one of the visitor's metres in the world. */
  size(build: Build, unit: number): void {
    this.footing.size(build, unit);
    this.#tallest = TALLEST * unit;
  }

  /** Looks around: how much headroom there is, and whether a solid has closed over the body. */
  survey(): void {
    const { footing, foot } = this;
    footing.engulfing = null;
    footing.height = this.height;
    footing.selectAround(foot);
    const needed = (footing.height = Math.min(this.height, this.#tallest));
    this.stoop = 0;
    this.isCramped = false;
    if (!footing.count) return;
    if (needed < this.height) this.#measureStoop(needed);
    from.copy(foot).y += footing.stepHeight;
    to.copy(foot).y += needed;
    // Someone who stands up under a table can still leave.
    this.isCramped = footing.castAtBarriers(from, to);
    if (this.isCramped) footing.height = footing.point.y - foot.y - 1e-3;
    footing.engulfing = footing.findEngulfing(from);
  }

  /** Stands on the ground within a step above or a drop below, if there is any. Call `survey` first. */
  land(): boolean {
    if (!this.footing.findGround(this.foot)) return false;
    this.#standOnStance();
    return true;
  }

  /** Lets the body climb back to a spot that it has just left, if that is no more than a drop above. */
  keepWayBack(point: Vector3, part: Part | null): void {
    const drop = point.y - this.foot.y;
    // Waves may later lift one deck out of the other's reach.
    const isLedge = drop > this.footing.stepHeight || part?.deck !== this.ground?.deck;
    if (part && !part.owner.isNavMesh && isLedge && drop <= this.footing.maxDrop) this.ledges.add(point, part);
  }

  /** Walks by a level offset as far as walls and ground allow. Returns whether it went the whole way. */
  walk(offset: Vector3): boolean {
    const { footing, foot } = this;
    if (this.world.isEmpty) {
      if (!footing.floor || !this.isGrounded) return false;
      const { normal } = footing.floor;
      foot.add(offset).y -= (normal.x * offset.x + normal.z * offset.z) / (normal.y || 1);
      return true;
    }
    const endX = foot.x + offset.x;
    const endZ = foot.z + offset.z;
    const length = length2d(offset.x, offset.z);
    const strides = Math.ceil(length / (footing.radius * STRIDE));
    const { stepHeight } = footing;
    if (length) this.heading.copy(offset).divideScalar(length);
    for (let left = Math.min(strides, MOST_STRIDES), isFree = true; isFree && left--;) {
      footing.selectAround(foot);
      footing.stepHeight = this.ledges.stepHeightToward(foot, this.heading);
      isFree = this.#takeStride(this.#stride.copy(offset).divideScalar(strides));
      footing.stepHeight = stepHeight;
    }
    return Math.abs(foot.x - endX) + Math.abs(foot.z - endZ) < 1e-6;
  }

  /** Whether the body could stand at a point's x and z, from about its height. If so, `footing` has the stance. */
  canStandAt(point: Vector3): boolean {
    const { footing } = this;
    const { height } = footing;
    footing.height = Math.min(this.height, this.#tallest);
    footing.selectAround(point);
    const canStand =
      footing.findGround(point) && this.#walls.outlineAround(footing.stance) && !footing.isInZone(footing.stance);
    footing.height = height;
    return canStand;
  }

  #measureStoop(needed: number): void {
    const { footing, foot } = this;
    for (let ahead = 0; ahead <= STOOP_AHEAD; ahead++) {
      from.copy(foot).addScaledVector(this.heading, ahead * footing.radius).y += needed;
      to.copy(from).y = foot.y + this.height;
      if (footing.castAtBarriers(from, to))
        this.stoop = clamp(to.y - footing.point.y, this.stoop, this.height - needed);
    }
  }

  #takeStride(stride: Vector3): boolean {
    this.blockedBy = 'wall';
    if (!this.#slideAlongWalls(stride)) return false;
    if (this.#tryStride()) return true;
    return this.#returnToEdge() || this.#followEdge();
  }

  /** Turns a wished move into one that the walls allow, and returns whether anything is left of it. */
  #slideAlongWalls(stride: Vector3): boolean {
    const walls = this.#walls;
    walls.wishX = stride.x;
    walls.wishZ = stride.z;
    walls.outlineAround(this.foot);
    walls.solve();
    stride.x = walls.moveX;
    stride.z = walls.moveZ;
    return stride.lengthSq() > 1e-14;
  }

  /** Feet may be left over nothing, as when a boat draws away from the dock. They can still step back. */
  #returnToEdge(): boolean {
    const { footing, foot } = this;
    if (this.#canReach(0, 0) || !footing.hasGroundToward(foot, spot.copy(this.#stride).normalize())) return false;
    foot.add(this.#stride);
    return true;
  }

  /** Goes up to the edge of the ground and then along it. An edge has no face to give its direction, so both are found by bisection. */
  #followEdge(): boolean {
    const stride = this.#stride;
    let hasMoved = false;
    for (let rise = 0; rise < MOST_RISES && this.#approachEdge(); rise++) {
      hasMoved = true;
      if (!this.ground?.owner.isNavMesh) break;
      this.footing.selectAround(this.foot);
      if (this.#tryStride()) return true;
    }
    const { footing } = this;
    const isOverSomething = footing.castDown(spot.copy(this.foot).add(stride));
    this.blockedBy = !isOverSomething ? 'edge' : this.#wouldSink(footing.point, footing.part) ? 'water' : 'wall';
    if (footing.isInZone(spot, this.foot)) this.blockedBy = 'zone';
    let swerve = this.#canReach(1, WIDEST_SWERVE) ? WIDEST_SWERVE : -WIDEST_SWERVE;
    if (!this.#canReach(1, swerve)) return hasMoved;
    for (let gap = swerve / 2, tries = BISECTIONS; tries--; gap /= 2)
      if (this.#canReach(1, swerve - gap)) swerve -= gap;

    // The swerve must not lead into a wall.
    this.#canReach(1, swerve);
    return this.#slideAlongWalls(stride.subVectors(spot, this.foot)) && this.#tryStride();
  }

  /** Takes as much of the stride as has ground, and leaves the rest in it. Returns whether that was any. */
  #approachEdge(): boolean {
    let reached = 0;
    for (let gap = 0.5, tries = BISECTIONS; tries--; gap /= 2) if (this.#canReach(reached + gap, 0)) reached += gap;
    if (!reached || !this.#canReach(reached, 0)) return false;
    this.#stepOnStance();
    this.#stride.multiplyScalar(1 - reached);
    return true;
  }

  #tryStride(): boolean {
    if (!this.#canReach(1, 0)) return false;
    this.#stepOnStance();
    return true;
  }

  /** Whether there is ground at the end of a share of the stride, projected onto a direction `swerve` to one side. */
  #canReach(share: number, swerve: number): boolean {
    const { footing, foot } = this;
    const { x, z } = this.#stride;
    const cos = Math.cos(swerve),
      sin = Math.sin(swerve);
    spot.copy(foot);
    spot.x += (x * cos - z * sin) * cos * share;
    spot.z += (x * sin + z * cos) * cos * share;
    footing.run = length2d(x, z) * cos * share;
    if (!footing.findGround(spot) || this.#wouldSink(footing.stance, footing.support)) return false;
    if (footing.isInZone(footing.stance, foot)) return false;
    // Where a nav mesh ends, its author means the way to end.
    const isNavMesh = this.ground?.owner.isNavMesh && footing.support?.owner.isNavMesh;
    if (isNavMesh && foot.y - footing.stance.y > footing.stepHeight) return false;
    // The top of the head has no margin, and could otherwise pass through a thin lintel.
    from.copy(foot).y += footing.height;
    to.copy(footing.stance).y += footing.height;
    return !footing.castAtBarriers(from, to);
  }

  /** Someone whom the author has put well under water may walk there. */
  #wouldSink(point: Vector3, ground: Part | null): boolean {
    const { footing, foot } = this;
    if (!footing.isOutOfDepth(point, ground)) return false;
    const isSubmerged = !this.ground?.deck && footing.waters.levelAt(foot) > foot.y + footing.height / 2;
    return !isSubmerged && (point.y < foot.y || footing.isInHigherWater(point, foot));
  }

  /** As `#standOnStance`, and takes note of a way down. */
  #stepOnStance(): void {
    const { foot, ground, footing, stepped } = this;
    const brink = this.#brink;
    from.copy(foot);
    this.#standOnStance();
    if (this.stepped >= stepped && ground?.deck === this.ground?.deck) return;
    const run = length2d(from.x - brink.point.x, from.z - brink.point.z);
    if (run > footing.radius * (NARROW_SHARE + STRIDE) || brink.point.y <= from.y) {
      brink.point.copy(from);
      brink.part = ground;
    }
    this.keepWayBack(brink.point, brink.part);
    this.keepWayBack(from, ground);
  }

  #standOnStance(): void {
    const { foot } = this;
    const { stance, support, steepestRise } = this.footing;
    const rise = stance.y - foot.y;
    if (Math.abs(rise) > length2d(stance.x - foot.x, stance.z - foot.z) * steepestRise + 1e-3) this.stepped += rise;
    foot.copy(stance);
    this.ground = support;
    this.isGrounded = true;
  }
}
