import { Vector3 } from 'three';
import type { Body } from './body';

/** A visitor who pushes on for this long, with no ground to walk on, is put back on some. */
const STUCK_SECONDS = 2;
/** Solids that appear within this many half frames of each other, two frames, have loaded together. */
const TOGETHER = 4;
/** In metres: how far above and below the feet ground is looked for. */
const FARTHEST = 1000;
const MOST_STOREYS = 32;

const from = new Vector3();
const to = new Vector3();
const candidate = new Vector3();

/** Notices when the world has changed so that a body is under the ground or off it, and finds ground for it again. */
export class Rescue {
  /** Set by the owner in a frame in which the visitor tries to walk, and gets nowhere. */
  isPushing = false;
  #stuckFor = 0;
  #hadGround = false;
  #hadFloor = false;
  readonly #begunAt: number;

  constructor(readonly body: Body) {
    this.#begunAt = body.world.clock.halfFrames;
  }

  /** The body has been put somewhere on purpose, so having no ground there is no accident. */
  excuse(): void {
    this.#hadGround = this.body.isGrounded;
    this.#hadFloor = !!this.body.footing.floor;
    this.#stuckFor = 0;
  }

  /** Call it in every frame, after the body's `survey`. */
  isNeeded(hasGround: boolean, seconds: number): boolean {
    const { footing, foot, height } = this.body;
    const isAdrift = !hasGround && !footing.hasGroundBeside(foot);
    const isLost = isAdrift && this.#hadGround;
    const hasFloorEnded = this.#hadFloor && !footing.floor;
    this.#hadGround = !isAdrift;
    this.#hadFloor = !!footing.floor;
    const isTrapped = this.isPushing && (isAdrift || this.#isUnderNewGround(height + footing.radius));
    if (isTrapped) this.#stuckFor += seconds;
    else if (seconds) this.#stuckFor = 0;
    if (seconds) this.isPushing = false;
    if (isLost && (hasFloorEnded || this.#isUnderGround(FARTHEST))) return true;
    return this.#stuckFor > STUCK_SECONDS || (this.body.isCramped && this.#isUnderNewGround(height));
  }

  /** Finds the nearest dry ground with room to stand, straight above or below the feet. */
  findGround(target: Vector3): boolean {
    const { body } = this;
    const { footing, foot } = body;
    let nearest = Infinity;
    from.copy(foot).y += FARTHEST;
    to.copy(foot).y -= FARTHEST;
    for (let storey = 0; storey < MOST_STOREYS && from.y > to.y; storey++) {
      footing.selectAlong(from, to);
      if (!footing.cast(from, to)) break;
      from.y = candidate.copy(footing.point).y - footing.radius / 100;
      const distance = Math.abs(candidate.y - foot.y);
      // Ground at the feet is what the visitor is trapped on.
      if (!footing.isHitGround || distance >= nearest || (body.isGrounded && distance < footing.radius / 10)) continue;
      if (footing.waters.levelAt(candidate) > candidate.y || !body.canStandAt(candidate)) continue;
      nearest = distance;
      target.copy(footing.stance);
    }
    return nearest < Infinity;
  }

  /** Whether the first thing overhead is the undrawn back of ground. */
  #isUnderGround(reach: number): boolean {
    const { footing, foot } = this.body;
    from.copy(foot).y += footing.radius / 100;
    to.copy(foot).y += reach;
    footing.selectAlong(from, to);
    const { engulfing } = footing;
    footing.engulfing = null;
    const part = footing.castAtBarriers(from, to) ? footing.part : null;
    footing.engulfing = engulfing;
    return !!part?.owner.isWalkable && part.isOneSided && footing.isBackFace && -footing.normal.y >= footing.flattest;
  }

  /** The roof of the visitor's own storey is as old as its floor. A hill that has loaded over them is not. */
  #isUnderNewGround(reach: number): boolean {
    const { footing, ground } = this.body;
    if (footing.engulfing || !this.#isUnderGround(reach)) return false;
    return (footing.part?.appearedAt ?? 0) > (ground?.appearedAt ?? this.#begunAt) + TOGETHER;
  }
}
