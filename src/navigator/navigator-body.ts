import { Matrix4, Vector3 } from 'three';
import { closestComponent } from '../aframe/component';
import type { Scope } from '../core/scope';
import type { Entity } from '../core/entity';
import { closestVessel } from '../world/hull/vessel';
import { BlockedNotice } from './view/blocked-notice';
import { Veil } from '../ui/veil';
import type { Hand } from '../input/hand';
import { isInAR, readPose } from '../aframe/webxr';
import { yawOf } from '../core/math/transform';
import type { Part } from '../world/solids/part';
import { Solids } from '../world/solids/solids';
import { Aim } from './teleport/aim';
import { HeadTracker } from '../aframe/head-tracker';
import type { NavigatorOptions } from './options';
import { Rider } from './walking/walker';

/** Being carried faster than this, in m/s or radians a second, counts as sailing. Rocking at rest stays below it. */
const UNDER_WAY = 0.4;
/** Being carried faster than this, in m/s, all of a sudden is a jump. */
const JUMP = 60;

const pose = new Matrix4();
const way = new Vector3();

/** A rider in a scene: it joins the simulation to the headset, the solids, the arc and the comfort veil. */
export class Visitor {
  readonly rider: Rider;
  readonly head: HeadTracker;
  readonly aim: Aim;
  readonly veil: Veil;
  /** The hand whose ray points for the visitor, if it has one. */
  hand: Hand | null = null;
  readonly #solids: Solids;
  readonly #blocked: BlockedNotice;
  #isWalking = false;
  #boat: Entity | null = null;
  #boatFoundFor: Part | boolean | null = null;
  #cast = -1;
  #helmSpot: Vector3 | undefined;
  #isSliding = false;
  #lastCarried = 0;
  #framesSinceTurn = Infinity;

  constructor(
    readonly scope: Scope,
    public options: NavigatorOptions,
  ) {
    this.#solids = scope.use(Solids);
    this.veil = scope.use(Veil);
    this.rider = new Rider(scope.el.object3D, this.#solids.world, options);
    this.rider.head.makeTranslation(0, 1.6, 0);
    this.head = new HeadTracker(scope, scope.el.object3D, this.rider.head);
    this.aim = new Aim(scope, this.rider);
    this.#blocked = new BlockedNotice(scope, this.rider);
    scope.onClose(() => this.rider.release());
  }

  get surface(): Entity | null {
    return this.rider.body.ground?.el ?? null;
  }

  /** The boat with a helm that the visitor is aboard: on its deck, on its cargo, or nested in it with no solid underfoot. */
  get boat(): Entity | null {
    const {
      body: { ground },
      isWithParent,
    } = this.rider;
    if (this.#boatFoundFor !== (ground ?? isWithParent)) {
      this.#boatFoundFor = ground ?? isWithParent;
      const standsOn = ground
        ? (ground.owner.carrier ?? ground.boat ?? ground.el)
        : isWithParent
          ? this.scope.el
          : null;
      this.#boat = closestComponent(standsOn, 'boat-helm')?.el ?? null;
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
    const { rider, head, scope } = this;
    if (exactly) this.#solids.catchUp();
    if (this.#cast !== scope.stage.cast) {
      this.#cast = scope.stage.cast;
      this.#boatFoundFor = null;
      rider.parentDeck = closestVessel(scope.el.parentElement);
    }
    this.#followHelmSpot();
    rider.stance = this.options;
    rider.raise = this.#isInVR ? this.options.seatedHeight : 0;
    rider.body.footing.waterLevel = scope.stage.water?.level ?? -Infinity;
    head.read();
    if (head.isRecentred) rider.recentre(head.recentredBy);
    rider.update(seconds);
    if (head.hasJumped) rider.rejoin();
  }

  /** A rig that is nested in a fitted model, with no position of its own, starts at its helm. */
  #followHelmSpot(): void {
    const { el } = this.scope;
    const boat = el.parentElement as Entity | null;
    if (!this.rider.parentDeck || el.hasAttribute('position') || !boat?.getObject3D?.('mesh')) return;
    const { seat } = boat.object3D.userData;
    if (!seat || seat === this.#helmSpot) return;
    this.rider.startAt((this.#helmSpot = seat));
    this.cut();
  }

  /** In the rig's metres. */
  walk(forward: number, right: number): void {
    const {
      rider,
      options: { moveRelativeTo },
    } = this;
    const hand = moveRelativeTo === 'hand' ? this.#readPointer() : null;
    const yaw = moveRelativeTo === 'rig' ? rider.yaw : yawOf(hand ?? rider.getHead(pose));
    const { unit } = rider.rig;
    way.x = (right * Math.cos(yaw) - forward * Math.sin(yaw)) * unit;
    way.z = (-right * Math.sin(yaw) - forward * Math.cos(yaw)) * unit;
    rider.walk(way);
    this.#isSliding = this.#isWalking = true;
  }

  turn(radians: number): void {
    this.rider.turn(radians);
    // Turns in one frame after another are a smooth turn, whichever mode makes them.
    this.#isSliding ||= this.#framesSinceTurn === 1;
    this.#framesSinceTurn = 0;
  }

  /** `swing` and `reach` apply only when there is no hand to point with. */
  point(swing: number, reach: number): void {
    const ray = this.#readPointer();
    this.aim.swing = swing;
    this.aim.arc.range = this.options.teleportRange * this.rider.rig.unit * (ray ? 1 : reach);
    this.aim.point(ray, !!this.hand?.gaze);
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
    if (this.#fades) this.veil.blink(true);
  }

  endFrame(seconds: number): void {
    const { rider, veil } = this;
    const isCarried =
      Math.max(rider.carriedDistance / rider.rig.unit, Math.abs(rider.carriedTurn)) > UNDER_WAY * seconds + 1e-6;
    // The deck has jumped, or has sailed on while the rig was paused.
    if (rider.carriedDistance > JUMP * rider.rig.unit * seconds + 2 * this.#lastCarried + 0.1 && this.#fades)
      veil.blink(true);
    if (this.head.hasCamera) {
      veil.wantedVignette = this.#isSliding || isCarried ? this.options.vignette : 0;
      veil.wantedDimness = rider.dimness;
    }
    this.#blocked.update(this.#isWalking && this.head.hasCamera && this.options.showLabel, seconds);
    this.#lastCarried = rider.carriedDistance;
    this.#isSliding = this.#isWalking = false;
    this.#framesSinceTurn++;
    this.aim.endFrame();
  }

  #readPointer(): Matrix4 | null {
    const { hand } = this;
    if (hand?.gaze) pose.copy(hand.gaze);
    else if (!hand?.source || !readPose(this.scope.scene, hand.source.targetRaySpace, pose)) return null;
    return pose.premultiply(this.head.tracking).premultiply(this.rider.rig.matrix);
  }
}
