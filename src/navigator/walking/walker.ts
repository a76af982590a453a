import { Matrix4, type Object3D, Vector3 } from 'three';
import { clamp, length2d } from '../../core/math/scalar';
import { Space } from '../../core/math/space';
import { UP } from '../../core/math/transform';
import type { Deck } from '../../world/decks';
import { Rig } from '../../world/rig';
import { Anchor } from '../../world/solids/anchor';
import type { SolidWorld } from '../../world/solids/solid-world';
import { Body } from './body';
import { Floor } from './floor';
import type { Build } from './footing';
import { Rescue } from './rescue';
import { Start } from './start';
import { ViewHeight } from './view-height';

export interface Stance extends Build {
  floor: 'auto' | 'always' | 'never';
  horizonLock: boolean;
  followHeave: boolean;
}

const ABOVE_EYES = 0.1;
const SHORTEST_BODY = 0.8;
/** The view starts to dim when the eyes are this near a wall. */
const DIM_DISTANCE = 0.12;
/** A walk that makes less than this share of its way has got nowhere. */
export const STALLED = 0.2;
const WORLD = new Space();

const under = new Vector3();
const offset = new Vector3();
const point = new Vector3();
const eye = new Vector3();
const lean = new Vector3();
const inverse = new Matrix4();

/**
 * A visitor. Their pose is kept in the space of what they stand on, and written to the rig each frame.
 * Their body follows their head wherever it legally can; the head is never pushed.
 */
export class Walker {
  readonly rig: Rig;
  readonly body: Body;
  readonly rescue: Rescue;
  /** The head's pose in the rig's space. The owner keeps it current. */
  readonly head = new Matrix4();
  /** In world space, left positive. */
  yaw = 0;
  /** Raises the view, in the rig's metres. */
  raise = 0;
  /** What the rig's parent floats with. */
  parentDeck: Deck | null = null;
  /** 1 while the eyes are in a wall or beyond one. */
  dimness = 0;
  /** How far the ground carried the visitor in this frame, on the level, and how far it turned them. */
  carriedDistance = 0;
  carriedTurn = 0;
  /** Where the visitor was when they had to be put back on the ground, until the owner has taken note. */
  rescuedFrom: Vector3 | null = null;
  /** The share of the last walk that walls and edges allowed. */
  progress = 1;
  readonly #anchor: Anchor;
  readonly #floor: Floor;
  readonly #view = new ViewHeight();
  /** Unknown until the first update, since the rig's parents load after it. */
  #start: Start | undefined;

  constructor(
    object: Object3D,
    world: SolidWorld,
    public stance: Stance,
  ) {
    this.rig = new Rig(object);
    this.body = new Body(world);
    this.rescue = new Rescue(this.body);
    this.#anchor = new Anchor(this.rig.parent);
    this.#floor = new Floor(this.rig.parent);
  }

  /** What the visitor is afloat on. */
  get deck(): Deck | null {
    return this.body.ground ? this.body.ground.deck : this.isWithParent ? this.parentDeck : null;
  }

  /** Whether it is the rig's parent that carries the visitor, for want of a solid. */
  get isWithParent(): boolean {
    return this.#anchor.space === this.rig.parent;
  }

  getHead(target: Matrix4): Matrix4 {
    return target.multiplyMatrices(this.rig.matrix, this.head);
  }

  /** Where the eyes are if the head has not gone somewhere that the body could not follow. */
  getEye(target: Vector3): Vector3 {
    target.copy(this.body.foot).y += this.body.height - this.body.stoop - ABOVE_EYES * this.rig.unit;
    return target;
  }

  /** Catches up with the ground, the author and the head. Call it before any move. */
  update(seconds: number): void {
    const { rig, body } = this;
    rig.followParent();
    const isFirst = !this.#start;
    if (isFirst) this.#begin();
    body.size(this.stance, rig.unit);
    const headHeight = under.setFromMatrixPosition(this.head).dot(rig.up);
    body.height = (Math.max(headHeight + this.raise, SHORTEST_BODY) + ABOVE_EYES) * rig.unit;
    this.#carry(seconds);
    this.#updateFloor();
    if (rig.wasMoved || rig.wasTurned) this.#adoptAuthoredPose();
    if (this.rescue.isNeeded(this.#checkGround(), seconds)) this.#putOnGround();
    this.#view.stoopBy(body.stoop, seconds);
    this.#followHead();
    // The first ground is where the visitor begins, not something that they step onto.
    if (isFirst) this.#view.lag = 0;
    this.#write();
  }

  /** Walks by a level offset in world space. */
  walk(by: Vector3): void {
    const { foot } = this.body;
    point.copy(foot);
    this.body.walk(by);
    this.progress = length2d(foot.x - point.x, foot.z - point.z) / length2d(by.x, by.z);
    this.rescue.isPushing = this.progress < STALLED;
    this.#settle();
    this.#write();
  }

  /** Turns about the head, left positive. */
  turn(radians: number): void {
    const { rig } = this;
    const separation = this.#findSeparation().lengthSq();
    if (separation > 0) eye.setFromMatrixPosition(this.head).applyMatrix4(rig.matrix);
    this.#anchor.yaw = this.yaw += radians;
    this.#write();
    if (!(separation > 0)) return;
    // The body was left behind at a wall or an edge, and stays there while the head stays put too.
    point.setFromMatrixPosition(this.head).applyMatrix4(rig.matrix);
    rig.pin.add(this.#toRigSpace(point.sub(eye).setY(0)));
    this.#write();
  }

  /** Puts the feet, below the head, at a point in world space, and on the ground there if there is any. */
  place(foot: Vector3): void {
    const { ground } = this.body;
    eye.copy(this.body.foot);
    this.#findUnderHead(this.rig.pin);
    this.#arriveAt(foot);
    this.body.keepWayBack(eye, ground);
    if (!this.body.isGrounded && this.body.footing.floor && this.stance.floor === 'auto') {
      // As when the author sets a position, the endless floor comes along rather than leave the visitor unable to walk.
      this.#floor.passThrough(foot);
      this.#updateFloor();
      this.#arriveAt(foot);
    }
    this.#view.lag = 0;
    this.#write();
  }

  /** Goes back to the starting pose. If that was on a deck, it is wherever the deck now is. */
  reset(): void {
    const start = this.#start;
    if (!start) return;
    this.rig.object.quaternion.copy(start.rotation);
    this.rig.readYaw();
    this.yaw = start.anchor.yaw;
    this.#floor.passThrough(start.inParent.getPoint(point));
    this.#updateFloor();
    this.rig.pin.copy(start.pin);
    this.#arriveAt(start.anchor.getPoint(point));
    this.#view.lag = 0;
    this.#write();
    this.rejoin();
  }

  /** Begins again at a point in the space of the rig's parent, which becomes the start. */
  startAt(position: Vector3): void {
    this.rig.object.position.copy(position);
    this.#start = undefined;
    this.body.ground = null;
    this.body.isGrounded = false;
    this.#anchor.space = this.rig.parent;
    this.rescue.excuse();
  }

  /** For when the head has jumped, as on entering VR. If the body cannot follow it there, the head is brought to the body. */
  rejoin(): void {
    this.#followHead();
    this.recentre(0);
  }

  /** Brings the head to the body, for a tracking space that has moved and has turned the head by `turned`. */
  recentre(turned: number): void {
    if (!this.#start) return;
    this.#findUnderHead(this.rig.pin);
    if (turned) this.#anchor.yaw = this.yaw -= turned;
    this.dimness = 0;
    this.#write();
  }

  /** Takes our offsets back out of the rig. */
  release(): void {
    this.rig.release();
  }

  #begin(): void {
    const { rig } = this;
    this.#anchor.yaw = this.yaw = rig.readYaw();
    this.#findUnderHead(rig.pin);
    this.#start = new Start(rig, this.yaw, this.body.world.clock.halfFrames);
    this.body.foot.copy(rig.readPin(point));
    this.#anchor.setPoint(point);
    this.#floor.passThrough(point);
  }

  #carry(seconds: number): void {
    const { body, stance } = this;
    const { foot, ground } = body;
    ground?.refresh();
    if (ground && (ground.isRemoved || !ground.owner.isWalkable || ground.box.isEmpty())) {
      body.isGrounded = false;
      body.ground = null;
      this.#attachTo(ground.deck === this.parentDeck ? this.rig.parent : WORLD);
    }
    const yaw = this.#anchor.yaw;
    this.#anchor.getPoint(point);
    this.carriedDistance = Math.abs(point.x - foot.x) + Math.abs(point.z - foot.z);
    this.carriedTurn = yaw - this.yaw;
    this.yaw = yaw;
    foot.copy(point);
    this.#view.carry(foot, this.deck, !stance.followHeave, seconds);
  }

  #updateFloor(): void {
    const { footing } = this.body;
    this.#start?.seekGround(footing);
    const { floor } = this.stance;
    footing.floor = floor === 'always' || (floor === 'auto' && !this.#start?.hasGround) ? this.#floor.plane : null;
    if (!footing.floor && !this.body.ground) this.body.isGrounded = false;
  }

  #adoptAuthoredPose(): void {
    const { rig, body } = this;
    const { wasMoved, wasTurned } = rig;
    if (wasTurned) this.#anchor.yaw = this.yaw = rig.readYaw();
    if (wasMoved || rig.pin.lengthSq() || this.#findUnderHead(point).lengthSq()) {
      const wasOnFloor = body.isGrounded && !body.ground && this.stance.floor === 'auto';
      this.#findUnderHead(rig.pin);
      rig.readPin(point);
      const isSameHeight = Math.abs(point.y - body.foot.y) < 1e-6;
      if (wasOnFloor && !isSameHeight) body.footing.floor = null;
      this.#arriveAt(point);
      if (!isSameHeight) this.#view.lag = 0;
      if (wasOnFloor && !body.ground) this.#floor.passThrough(body.foot);
      this.#updateFloor();
    }
    this.#write();
  }

  #arriveAt(foot: Vector3): void {
    const { body } = this;
    body.foot.copy(foot);
    body.isGrounded = false;
    body.ground = null;
    body.survey();
    body.land();
    this.#attachTo(body.ground ?? this.rig.parent);
    this.#settle();
    this.rescue.excuse();
    this.dimness = 0;
  }

  /** Finds ground for a visitor who has none, and lets ground that rises through the feet pick them up. Returns whether there is any. */
  #checkGround(): boolean {
    const { body } = this;
    const { footing } = body;
    if (body.world.isEmpty && body.isGrounded) return true;
    body.survey();
    if (!footing.findGround(body.foot)) return false;
    if (body.isGrounded && !footing.isStanceDirect) return true;
    const rise = footing.stance.y - body.foot.y;
    const slack = footing.stepHeight / 20;
    const isReplaced = footing.support === body.ground ? Math.abs(rise) > slack : rise > (body.ground ? slack : -1e-6);
    if (!body.isGrounded || isReplaced) {
      body.land();
      this.#settle();
    }
    return true;
  }

  /** Above or below where the visitor is, or else back at the start. With no ground at either, they stay. */
  #putOnGround(): void {
    const { body } = this;
    const from = body.foot.clone();
    const ground = new Vector3();
    if (this.rescue.findGround(ground)) this.place(ground);
    else if (this.#start && body.canStandAt(this.#start.anchor.getPoint(ground))) this.reset();
    else return this.rescue.excuse();
    this.rescuedFrom ??= from;
  }

  #followHead(): void {
    const { rig, body } = this;
    const { footing, foot } = body;
    this.dimness = footing.engulfing ? 1 : 0;
    if (!this.#findSeparation().lengthSq()) return;
    point.copy(foot);
    const hasArrived = body.walk(offset);
    rig.pin.add(this.#toRigSpace(point.subVectors(foot, point).setY(0)));
    this.#settle();
    if (hasArrived) {
      this.#findUnderHead(rig.pin);
      return;
    }

    const distance = this.#findSeparation().length();
    const reach = distance + DIM_DISTANCE * rig.unit;
    point.copy(this.getEye(eye)).addScaledVector(offset, reach / (distance || 1));
    footing.selectAlong(eye, point);
    if (footing.cast(eye, point)) {
      this.dimness = clamp((reach * (1 - footing.share)) / (DIM_DISTANCE * rig.unit), 0, 1);
      return;
    }
    // The head has crossed something low, such as a rail or a gap, so the body joins it on the far side.
    if (!body.canStandAt(point.addVectors(foot, offset))) return;
    point.copy(footing.stance);
    this.#view.lag -= point.y - foot.y;
    this.#findUnderHead(rig.pin);
    this.#arriveAt(point);
  }

  /** Records where the body has walked to. */
  #settle(): void {
    const { body } = this;
    this.#view.lag -= body.stepped;
    body.stepped = 0;
    if (body.isGrounded && (body.ground ?? this.rig.parent) !== this.#anchor.space)
      this.#attachTo(body.ground ?? this.rig.parent);
    this.#anchor.setPoint(body.foot);
    this.#view.walk(body.foot, this.deck);
  }

  #attachTo(space: Space): void {
    const anchor = this.#anchor;
    if (anchor.space !== space) this.#view.changeGround();
    anchor.space = space;
    anchor.setPoint(this.body.foot);
    anchor.yaw = this.yaw;
    const upright = this.deck?.object.matrixWorld ?? (this.isWithParent ? space.matrix : WORLD.matrix);
    anchor.setUp(lean.copy(UP).transformDirection(upright));
  }

  #write(): void {
    this.rig.lift = this.#view.offset + this.raise * this.rig.unit;
    this.rig.write(this.body.foot, this.yaw, this.stance.horizonLock ? UP : this.#anchor.getUp(lean));
  }

  /** The point below the head, in the rig's space. */
  #findUnderHead(target: Vector3): Vector3 {
    const { 12: x, 13: y, 14: z } = this.head.elements;
    const { up } = this.rig;
    const height = x * up.x + y * up.y + z * up.z;
    target.x = x - up.x * height;
    target.y = y - up.y * height;
    target.z = z - up.z * height;
    return target;
  }

  /** Sets `offset` to the level way from the body to the head, in world space. */
  #findSeparation(): Vector3 {
    const { x, y, z } = this.#findUnderHead(under).sub(this.rig.pin);
    const m = this.rig.matrix.elements;
    offset.x = m[0] * x + m[4] * y + m[8] * z;
    offset.y = 0;
    offset.z = m[2] * x + m[6] * y + m[10] * z;
    return offset;
  }

  /** Turns an offset in world space into one along the rig's own floor. */
  #toRigSpace(way: Vector3): Vector3 {
    const { matrix, up } = this.rig;
    way.applyMatrix4(inverse.copy(matrix).setPosition(0, 0, 0).invert());
    return way.addScaledVector(up, -way.dot(up));
  }
}
