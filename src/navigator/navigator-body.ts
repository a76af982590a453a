import { Matrix4, Vector3 } from 'three';
import { HeadTracker } from '../aframe/head-tracker';
import { isInAR } from '../aframe/webxr';
import type { Entity } from '../core/entity';
import { RADIANS_PER_DEGREE } from '../core/math/scalar';
import { yawOf } from '../core/math/transform';
import type { Scope } from '../core/scope';
import type { InputSource } from '../input/intent';
import type { InputRouter } from '../input/router';
import { Veil } from '../ui/veil';
import { HELMS } from '../world/boats';
import { DECKS } from '../world/decks';
import type { Part } from '../world/solids/part';
import { Solids } from '../world/solids/solids';
import { WATERS } from '../world/water/water';
import type { NavigatorOptions } from './options';
import { Aim } from './teleport/aim';
import { BlockedNotice } from './view/blocked-notice';
import { STALLED, Walker } from './walking/walker';

/** Being carried faster than this, in m/s or radians a second, counts as sailing. Rocking at rest stays below it. */
const UNDER_WAY = 0.4;
/** Being carried faster than this, in m/s, all of a sudden is a jump. */
const JUMP = 60;
/** A walk that makes more than this share of its way has left whatever it met. */
const FREE = 0.999;

/** What has stopped a walk. */
export type Blockage = 'wall' | 'edge' | 'zone';

const pose = new Matrix4();
const way = new Vector3();

/** A navigator's walker in a scene: it joins the simulation to the headset, the solids, the arc and the comfort veil. */
export class NavigatorBody {
  readonly walker: Walker;
  readonly head: HeadTracker;
  readonly aim: Aim;
  readonly veil: Veil;
  readonly #solids: Solids;
  readonly #blocked: BlockedNotice;
  #isWalking = false;
  #blockage: Blockage | undefined;
  #boat: Entity | null = null;
  #boatFoundFor: Part | boolean | null = null;
  #changesSeen = -1;
  #helmSpot: Vector3 | undefined;
  #isSliding = false;
  #lastCarried = 0;
  #framesSinceTurn = Infinity;

  constructor(
    readonly scope: Scope,
    public options: NavigatorOptions,
    readonly router: InputRouter,
  ) {
    this.#solids = scope.use(Solids);
    this.veil = scope.use(Veil);
    this.walker = new Walker(scope.el.object3D, this.#solids.world, options);
    this.walker.head.makeTranslation(0, 1.6, 0);
    this.head = new HeadTracker(scope, scope.el.object3D, this.walker.head);
    this.aim = new Aim(scope, this.walker);
    this.#blocked = new BlockedNotice(scope, this.walker);
    scope.onClose(() => this.walker.release());
  }

  get surface(): Entity | null {
    return this.walker.body.ground?.el ?? null;
  }

  /** The boat with a helm that the visitor is aboard: on its deck, on its cargo, or nested in it with no solid underfoot. */
  get boat(): Entity | null {
    const {
      body: { ground },
      isWithParent,
    } = this.walker;
    if (this.#boatFoundFor !== (ground ?? isWithParent)) {
      this.#boatFoundFor = ground ?? isWithParent;
      const standsOn = ground
        ? (ground.owner.carrier ?? ground.boat ?? ground.el)
        : isWithParent
          ? this.scope.el
          : null;
      this.#boat = HELMS.closest(standsOn)?.el ?? null;
    }
    return this.#boat;
  }

  /** In AR the room stays in view, and the scene's floor belongs on its floor. */
  get #isInVR(): boolean {
    return !!this.scope.scene.xrSession && !isInAR(this.scope.scene);
  }

  get #fades(): boolean {
    return this.options.fade && this.head.hasCamera && this.#isInVR;
  }

  /** Catches up with the head and the ground. With `exactly`, also with whatever a script has just added or moved. */
  update(seconds: number, exactly = false): void {
    const { walker, head, scope } = this;
    if (exactly) this.#solids.catchUp();
    if (this.#changesSeen !== scope.changes.count) {
      this.#changesSeen = scope.changes.count;
      this.#boatFoundFor = null;
      walker.parentDeck = DECKS.closest(scope.el.parentElement) ?? null;
    }
    this.#followHelmSpot();
    walker.stance = this.options;
    walker.raise = this.#isInVR ? this.options.seatedHeight : 0;
    walker.body.footing.waters.all = WATERS.all(scope.scene);
    head.read();
    if (head.isRecentred) walker.recentre(head.recentredBy);
    walker.update(seconds);
    if (head.hasJumped) walker.rejoin();
  }

  /** A rig that is nested in a fitted model, with no position of its own, starts at its helm. */
  #followHelmSpot(): void {
    if (!this.walker.parentDeck) return;
    const { el } = this.scope;
    const boat = el.parentElement as Entity | null;
    if (el.hasAttribute('position') || !boat?.getObject3D?.('mesh')) return;
    const { seat } = boat.object3D.userData;
    if (!seat || seat === this.#helmSpot) return;
    this.walker.startAt((this.#helmSpot = seat));
    this.cut();
  }

  /** In the rig's metres. Returns what has stopped it, if that is a new contact. */
  walk(forward: number, right: number): Blockage | undefined {
    const {
      walker,
      options: { moveRelativeTo },
    } = this;
    const hand = moveRelativeTo === 'hand' && this.#readPointer() ? pose : null;
    const yaw = moveRelativeTo === 'rig' ? walker.yaw : yawOf(hand ?? walker.getHead(pose));
    const { unit } = walker.rig;
    way.x = (right * Math.cos(yaw) - forward * Math.sin(yaw)) * unit;
    way.z = (-right * Math.sin(yaw) - forward * Math.cos(yaw)) * unit;
    this.walkBy(way);
    this.#isWalking = true;
    if (walker.progress > FREE) this.#blockage = undefined;
    const { blockedBy } = walker.body;
    const blockage = blockedBy === 'water' ? 'edge' : blockedBy;
    return walker.progress < STALLED && blockage !== this.#blockage ? (this.#blockage = blockage) : undefined;
  }

  /** By a level offset in world space. */
  walkBy(offset: Vector3): void {
    this.walker.walk(offset);
    this.#isSliding = true;
  }

  /** `heading` is in degrees clockwise from -Z. */
  place(foot: Vector3, heading?: number): void {
    const { walker } = this;
    walker.place(foot);
    if (typeof heading === 'number') walker.turn(-heading * RADIANS_PER_DEGREE - yawOf(walker.getHead(pose)));
  }

  turn(radians: number): void {
    this.walker.turn(radians);
    // Turns in one frame after another are a smooth turn, whichever mode makes them.
    this.#isSliding ||= this.#framesSinceTurn === 1;
    this.#framesSinceTurn = 0;
  }

  /** `swing` and `reach` apply only when there is no hand to point with. */
  point(swing: number, reach: number, turn?: number): void {
    const pointer = this.#readPointer();
    this.aim.swing = swing;
    this.aim.turn = turn;
    this.aim.arc.range = this.options.teleportRange * this.walker.rig.unit * (pointer ? 1 : reach);
    this.aim.point(pointer ? pose : null, !!pointer?.isGaze);
  }

  /** Starts to fade out for a teleport to the arc's target. Returns false if there is to be no fade. */
  fadeToTarget(): boolean {
    if (!this.#fades || !this.veil.blink()) return false;
    this.aim.holdTarget();
    return true;
  }

  /** Hides a jump that has just happened. */
  cut(): void {
    this.aim.drop();
    this.#blockage = undefined;
    if (this.#fades) this.veil.blink(true);
  }

  endFrame(seconds: number): void {
    const { walker, veil } = this;
    const isCarried =
      Math.max(walker.carriedDistance / walker.rig.unit, Math.abs(walker.carriedTurn)) > UNDER_WAY * seconds + 1e-6;
    // The deck has jumped, or has sailed on while the rig was paused.
    if (walker.carriedDistance > JUMP * walker.rig.unit * seconds + 2 * this.#lastCarried + 0.1 && this.#fades)
      veil.blink(true);
    if (this.head.hasCamera) {
      veil.wantedVignette = this.#isSliding || isCarried ? this.options.vignette : 0;
      veil.wantedDimness = walker.dimness;
    }
    this.#blocked.update(this.#isWalking && this.head.hasCamera && this.options.showLabel, seconds);
    this.#lastCarried = walker.carriedDistance;
    this.#isSliding = this.#isWalking = false;
    this.#framesSinceTurn++;
    this.aim.endFrame();
  }

  /** Leaves the ray in `pose`, in world space, and returns the source that points it. */
  #readPointer(): InputSource | undefined {
    const pointer = this.router.readRay(pose);
    if (pointer) pose.premultiply(this.head.tracking).premultiply(this.walker.rig.matrix);
    return pointer;
  }
}
