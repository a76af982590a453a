import type { Entity } from '../core/entity';
import { length2d, RADIANS_PER_DEGREE, wrapAngle } from '../core/math/scalar';
import { Follower } from './follower';
import { seam } from './library';
import type { Room } from './room';

/** A boat that has been further off than this many seconds at top speed, for this long, is put there at once. */
const FAR_SECONDS = 5;
const LOST_SECONDS = 1;
/** After a frame of this many seconds, as on return from a hidden tab, there is no motion to keep up. */
const UNSEEN_SECONDS = 1;
/** However often it is told to, a boat with the visitor aboard jumps no more often than this. */
const BETWEEN_CUTS = 2;
/** One that is kept this many metres from its place, for this long, passes through what is in its way. */
const STUCK_METRES = 1;
const STUCK_SECONDS = 1;
const FREED_METRES = 0.2;

/** Moves the entity of a boat that another page owns. */
export class RemoteBoat {
  readonly follower = new Follower();
  reportedAt = 0;
  isUnderWay = false;
  wantsCut = false;
  #sinceCut = Infinity;
  #lostFor = 0;
  #stuckFor = 0;

  constructor(
    readonly el: Entity,
    readonly room: Room,
  ) {}

  /** `topSpeed` is in m/s, and `turnSpeed` in degrees a second. */
  move(seconds: number, topSpeed: number, turnSpeed: number): void {
    const { follower, el, room } = this;
    const { shown } = follower;
    const { position, rotation } = el.object3D;
    const { x, z, yaw } = shown;
    const age = Math.max(room.now - this.reportedAt, 0);
    follower.acceleration = topSpeed;
    follower.turnAcceleration = 3 * turnSpeed * RADIANS_PER_DEGREE;
    follower.advance(age, seconds);

    this.#sinceCut += seconds;
    this.#lostFor = follower.gap > FAR_SECONDS * topSpeed ? this.#lostFor + seconds : 0;
    this.wantsCut ||= this.#lostFor > LOST_SECONDS;
    const isAboard = seam().visitorsPlace(el) !== 'away';
    // A stall of the same length is no excuse to move the deck under someone who is watching.
    const wasUnseen = room.elapsed > UNSEEN_SECONDS && (!isAboard || follower.gap > topSpeed);
    const isCut = wasUnseen || (this.wantsCut && (!isAboard || this.#sinceCut > BETWEEN_CUTS));
    if (isCut) {
      follower.cut(age);
      this.wantsCut = false;
      this.#sinceCut = this.#lostFor = 0;
    }
    if (follower.gap < FREED_METRES) this.#stuckFor = 0;
    seam().setSpeeds(el, shown.speedX, shown.speedZ, shown.turn, this.isUnderWay);
    if (!isCut && this.#stuckFor < STUCK_SECONDS) {
      // A report comes too late to tell of a quay, so the boat has to feel it here.
      position.x = x;
      position.z = z;
      rotation.y = yaw;
      if (seam().moveBoat(el, shown.x - x, shown.z - z, wrapAngle(shown.yaw - yaw), seconds)) this.#stop(x, z, seconds);
    }
    position.x = shown.x;
    position.z = shown.z;
    if (rotation.y !== shown.yaw) rotation.y = shown.yaw;
  }

  /** Takes up what an obstacle has left of a move from (x, z). */
  #stop(x: number, z: number, seconds: number): void {
    const { follower } = this;
    const { shown } = follower;
    const { position, rotation } = this.el.object3D;
    const speed = length2d(shown.speedX, shown.speedZ);
    const made = length2d(position.x - x, position.z - z);
    if (seconds && made < 0.99 * speed * seconds) {
      shown.speedX = (position.x - x) / seconds;
      shown.speedZ = (position.z - z) / seconds;
    }
    shown.x = position.x;
    shown.z = position.z;
    shown.yaw = rotation.y;
    if (follower.gap > STUCK_METRES) this.#stuckFor += seconds;
  }
}
