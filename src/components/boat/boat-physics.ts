import { number, share } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { HullBody } from '../../boat/collisions/hull-body';
import { Dynamics } from '../../boat/dynamics';
import { Waters } from '../../boat/waters';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { InputSum } from '../../core/input-sum';
import { clamp, LONGEST_FRAME_SECONDS, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import type { Scope } from '../../core/scope';
import { BOATS } from '../../world/boats';

const attributes = {
  /** Top speed ahead. */
  maxSpeed: number(6, 'm/s'),
  /** Share of maxSpeed astern. */
  reverseFactor: share(0.5),
  /** Share of the gap to the target speed that closes every 1/60 s. */
  acceleration: share(0.02),
  /** Share of the speed that is lost every 1/60 s with no throttle. */
  deceleration: share(0.01),
  /** Turn rate at full steering. */
  turnSpeed: number(45, 'degrees/s'),
  /** As acceleration, for the turn rate. */
  turnAcceleration: share(0.1),
  /** As deceleration, for the turn rate. */
  turnDeceleration: share(0.05),
  /** A standing throttle, ahead positive, for markup and `animation`. */
  throttle: number(0, '', -1, 1),
  /** Standing steering, right positive, for markup and `animation`. */
  steer: number(0, '', -1, 1),
};

/** The source that the standing input counts as. No script can name it. */
const MARKUP = Symbol();

export interface BoatPhysicsEvents {
  /** The boat has begun to make way. */
  'boat-start': undefined;
  /** The boat has stopped dead. */
  'boat-stop': undefined;
  /** The boat has met a solid or another boat, closing at `speed` m/s. Sent once for each contact. */
  'boat-collision': { other: Entity; speed: number };
}

/** Drives an entity like a motor boat. It owns x, z and yaw, in the parent's space. */
export class BoatPhysics extends Component<typeof attributes, BoatPhysicsEvents> {
  static attributes = attributes;
  static before = ['sea-surface', 'boat-floating'];
  readonly #dynamics = new Dynamics();
  readonly #inputs = new InputSum();
  #wasMoving = false;
  #waters!: Waters;
  #body!: HullBody;

  /** Metres a second, negative astern. */
  get speed(): number {
    return this.#dynamics.speed;
  }

  /** Degrees a second, right positive. */
  get turnRate(): number {
    return this.#dynamics.turnRate;
  }

  /** Degrees from 0 to 360, clockwise from -Z. */
  get heading(): number {
    return (((-this.el.object3D.rotation.y / RADIANS_PER_DEGREE) % 360) + 360) % 360;
  }

  /** The throttle from all sources together, -1 to 1. */
  get throttle(): number {
    return clamp(this.#inputs.forward, -1, 1);
  }

  /** The steering from all sources together, -1 to 1. */
  get steer(): number {
    return clamp(this.#inputs.right, -1, 1);
  }

  /** @internal Speed as a share of maxSpeed. */
  get pace(): number {
    return this.#dynamics.pace;
  }

  /** @internal Whether an obstacle takes nearly all of the thrust. */
  get isBlocked(): boolean {
    return this.#dynamics.blockedWay * this.throttle > 0 && this.#dynamics.freeShare < 0.25;
  }

  /** Sets one source's throttle and steering, which hold until it sets 0, 0. Sources are summed, then clamped. */
  setInput(source: string, forward: number, right: number): void {
    this.#inputs.set(source, forward, right);
  }

  /** Zeroes speed and turnRate at once, and leaves the inputs alone. */
  stop(): void {
    this.#dynamics.stop();
    this.#reportMotion();
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#waters = scope.use(Waters);
    this.#body = this.#waters.launch(scope);
    BOATS.take(scope, this);
    scope.everyFrame(PHASE.boats, (seconds) => this.#move(seconds));
    scope.onClose(() => this.stop());
  }

  /** @internal */
  override configure(): void {
    this.#dynamics.configure(this.data);
    this.#inputs.set(MARKUP, this.data.throttle, this.data.steer);
    this.#body.stride = this.data.maxSpeed * LONGEST_FRAME_SECONDS;
  }

  #move(seconds: number): void {
    const dynamics = this.#dynamics;
    const body = this.#body;
    dynamics.throttle = this.throttle;
    dynamics.steer = this.steer;
    dynamics.yaw = body.afloat.object.rotation.y;
    dynamics.advance(seconds);
    this.#waters.move(body, dynamics, seconds);
    while (body.unreported.length) this.emit('boat-collision', body.unreported.shift());
    this.#reportMotion();
  }

  #reportMotion(): void {
    const isMoving = this.#dynamics.speed !== 0;
    if (isMoving === this.#wasMoving) return;
    this.#wasMoving = isMoving;
    this.emit(isMoving ? 'boat-start' : 'boat-stop');
  }
}

declare module '../lookup' {
  interface Components {
    'boat-physics': BoatPhysics;
  }
}
