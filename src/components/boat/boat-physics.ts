import { number, share } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { setHandling, stopDead } from '../../boat/drive';
import { Fleet } from '../../boat/fleet';
import type { Entity } from '../../core/entity';
import { InputSum } from '../../core/input-sum';
import { clamp, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import type { Scope } from '../../core/scope';
import { BoatState, isMoving, needsWay, paceOf, steeringShare } from '../../world/boat-state';
import { BOATS } from '../../world/boats';
import { groundVelocity } from '../../world/boat-velocity';
import { Vessel } from '../../world/hull/vessel';
import { componentOn } from '../lookup';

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
  /** How far it skids in a turn: 0 runs on rails, and 1 keeps going the old way until the water slows it. */
  sideSlip: share(0),
  /** The share of steering that needs speed. With 1 it cannot turn at rest. */
  steerage: share(0),
  /** Two boats with mass push each other. With 0 it neither pushes nor is pushed. */
  mass: number(0, 'kg', 0, 1e9),
  /** A standing throttle, ahead positive, for markup and `animation`. */
  throttle: number(0, '', -1, 1),
  /** Standing steering, right positive, for markup and `animation`. */
  steer: number(0, '', -1, 1),
};

/** The source that the standing input counts as. No script can name it. */
const MARKUP = Symbol();
/** The most that one source can push along either axis, in m/s². */
const HARDEST_PUSH = 100;

export interface BoatPhysicsEvents {
  /** The boat has begun to make way through the water. A current alone does not send it. */
  'boat-start': undefined;
  /** The boat has stopped dead in the water. */
  'boat-stop': undefined;
  /** The boat has met a solid or another boat, closing at `speed` m/s. Sent once for each contact. */
  'boat-collision': { other: Entity; speed: number };
}

/** Drives an entity like a motor boat. It owns x, z and yaw, in the parent's space. */
export class BoatPhysics extends Component<typeof attributes, BoatPhysicsEvents> {
  static attributes = attributes;
  static before = ['sea-surface', 'boat-floating'];
  readonly #state = new BoatState();
  readonly #inputs = new InputSum();
  readonly #pushes = new InputSum(HARDEST_PUSH);
  #fleet!: Fleet;
  #vessel!: Vessel;
  #authorsMaxSpeed = NaN;
  #authorsTurnSpeed = NaN;

  /** Metres a second through the water, negative astern. */
  get speed(): number {
    return this.#state.velocity.ahead;
  }

  /** Metres a second over the ground, in world space, with any skid and current. Each reading is a new object. */
  get velocity(): { x: number; z: number } {
    if (this.scope) this.#vessel.readEntity();
    return this.#state.isPaused ? { x: 0, z: 0 } : groundVelocity(this.#state, { x: 0, z: 0 });
  }

  /** Degrees a second, right positive. */
  get turnRate(): number {
    return this.#state.turnRate;
  }

  /** Degrees from 0 to 360, clockwise from -Z. */
  get heading(): number {
    return (((-this.el.object3D.rotation.y / RADIANS_PER_DEGREE) % 360) + 360) % 360;
  }

  /** The throttle from all sources together, -1 to 1. */
  get throttle(): number {
    return this.#state.throttle;
  }

  /** The steering from all sources together, -1 to 1. */
  get steer(): number {
    return this.#state.steer;
  }

  /** @internal Speed as a share of maxSpeed. */
  get pace(): number {
    return paceOf(this.#state);
  }

  /** @internal */
  get steeringShare(): number {
    return steeringShare(this.#state);
  }

  /** @internal */
  get needsWay(): boolean {
    return needsWay(this.#state.handling);
  }

  /** @internal Whether an obstacle takes nearly all of the thrust. */
  get isBlocked(): boolean {
    const { blockedWay, throttle, freeShare } = this.#state;
    return blockedWay * throttle > 0 && freeShare < 0.25;
  }

  /** Sets one source's throttle and steering, which hold until it sets 0, 0. Sources are summed, then clamped. */
  setInput(source: string, forward: number, right: number): void {
    this.#setInput(source, forward, right);
  }

  /** Sets one source's push, in m/s² and world space, which holds until it sets 0, 0. Sources are summed. */
  setPush(source: string, x: number, z: number): void {
    const { push } = this.#state;
    this.#pushes.set(source, x, z);
    push.x = this.#pushes.forward;
    push.z = this.#pushes.right;
  }

  /** Zeroes speed, velocity and turnRate at once, and leaves the inputs and pushes alone. */
  stop(): void {
    stopDead(this.#state);
    this.#reportMotion();
  }

  /** @internal */
  override start(scope: Scope): void {
    const vessel = (this.#vessel = scope.use(Vessel, this.el));
    vessel.state = this.#state;
    this.#state.isPaused = true;
    scope.onClose(() => {
      // A listener for the last `boat-stop` may already have started it again.
      if (!this.scope && vessel.state === this.#state) vessel.state = new BoatState();
    });
    this.#fleet = scope.use(Fleet);
    this.#fleet.collisions.add(scope, vessel);
    BOATS.take(scope, this);
    scope.onClose(() => this.stop());
  }

  /** @internal */
  override configure(): void {
    const state = this.#state;
    const { velocity, turnRate, handling } = state;
    const { ahead } = velocity;
    const { maxSpeed, turnSpeed } = this.data;
    const {
      boatSpeed = 1,
      boatAcceleration = 1,
      boatTurning = 1,
    } = componentOn(this.el, 'boat-settings')?.choices ?? {};
    setHandling(state, { ...this.data, maxSpeed: maxSpeed * boatSpeed, turnSpeed: turnSpeed * boatTurning });
    handling.driveDecay *= boatAcceleration;
    // The author's new limit holds at once. The boat eases down to the visitor's, as they may be aboard.
    if (maxSpeed === this.#authorsMaxSpeed) velocity.ahead = ahead;
    if (turnSpeed === this.#authorsTurnSpeed) state.turnRate = turnRate;
    this.#authorsMaxSpeed = maxSpeed;
    this.#authorsTurnSpeed = turnSpeed;
    this.#setInput(MARKUP, this.data.throttle, this.data.steer);
  }

  /** @internal */
  override startPlaying(scope: Scope): void {
    this.#fleet.active.add(scope, { el: this.el, vessel: this.#vessel, report: () => this.#report() });
    this.#state.isPaused = false;
    scope.onClose(() => (this.#state.isPaused = true));
  }

  #setInput(source: string | symbol, forward: number, right: number): void {
    this.#inputs.set(source, forward, right);
    this.#state.throttle = clamp(this.#inputs.forward, -1, 1);
    this.#state.steer = clamp(this.#inputs.right, -1, 1);
  }

  #report(): void {
    const { newContacts } = this.#state;
    while (newContacts.length) this.emit('boat-collision', newContacts.shift());
    this.#reportMotion();
  }

  #reportMotion(): void {
    const state = this.#state;
    if (isMoving(state) === state.wasMoving) return;
    state.wasMoving = !state.wasMoving;
    this.emit(state.wasMoving ? 'boat-start' : 'boat-stop');
  }
}

declare module '../lookup' {
  interface Components {
    'boat-physics': BoatPhysics;
  }
}
