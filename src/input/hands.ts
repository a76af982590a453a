import { Matrix4 } from 'three';
import { HandTracking, readPose } from '../aframe/webxr';
import type { Scene } from '../core/entity';
import { Scope } from '../core/scope';
import { AIDS } from './aids';
import { Gamepads } from './gamepads';
import { Hand, PRIMARY, type Side } from './hand';
import type { InputSource } from './intent';
import { PinchView } from './pinch-view';
import { XRSources } from './xr-sources';

/** A hand takes over when its stick is pushed this far, which is well past where a worn one rests. */
const IN_USE = 0.3;
/** The claims that a hand can have to be the active one, from the weakest up. */
const CLAIM = { none: 0, gamepad: 1, xr: 2, active: 3, used: 4, gazed: 5, busy: 6 };

/** The XR session's sources and the gamepads, as one source: whichever hand is in use. */
export class Hands implements InputSource {
  readonly isAnalogue = true;
  modePresses = 0;
  /** While false, nothing is read and the stick is at rest. */
  isHeard = true;
  /** The buttons that change the mode and that sound the horn, as bits. */
  modeMask = 0;
  hornMask = 0;
  active = new Hand('right', 'xr');
  /** A hand that `only` shuts out, while it is pressing its primary button. */
  ignored: Hand | null = null;
  /** The other hand is ignored while this one is there. */
  only: Side | 'auto' = 'auto';
  deadZone = 0.15;
  readonly all: Hand[] = [];
  readonly #ray = new Matrix4();
  readonly #scene: Scene;
  readonly #sources: XRSources;
  readonly #gamepads = new Gamepads(this.all);
  readonly #pinchView: PinchView;
  #pinchScope: Scope | undefined;
  /** False while the active hand is merely the one that was there. */
  #wasChosen = false;

  constructor(scope: Scope) {
    this.#scene = scope.scene;
    this.#sources = new XRSources(scope, this.all);
    this.#pinchView = new PinchView(scope);
    scope.onClose(() => (this.allowsPinch = false));
  }

  get forward(): number {
    return this.isHeard ? this.active.forward : 0;
  }

  get right(): number {
    return this.isHeard ? this.active.right : 0;
  }

  /** The buttons that are held, apart from the mode button. */
  get spareButtons(): number {
    const held = this.active.down | this.active.pressed;
    return held && held & ~this.active.resolve(this.modeMask);
  }

  get horn(): boolean {
    return this.isHeard && !!(this.spareButtons & this.hornMask & ~this.active.spent);
  }

  get ray(): Matrix4 | null {
    const { gaze, source } = this.active;
    return gaze ?? (source && readPose(this.#scene, source.targetRaySpace, this.#ray) ? this.#ray : null);
  }

  get isGaze(): boolean {
    return !!this.active.gaze;
  }

  get allowsPinch(): boolean {
    return !!this.#pinchScope;
  }

  set allowsPinch(isAllowed: boolean) {
    if (isAllowed === this.allowsPinch) return;
    this.#pinchScope?.close();
    this.#pinchScope = isAllowed ? new Scope(this.#scene) : undefined;
    this.#pinchScope?.use(HandTracking);
  }

  poll(seconds: number): void {
    if (!this.isHeard) return;
    const session = this.#scene.xrSession;
    if (session !== this.#sources.session) {
      this.#sources.watch(session);
      this.#gamepads.ignoreHeld();
      this.#wasChosen = false;
    }
    const isVisible = !session || session.visibilityState === 'visible';
    this.#sources.poll(isVisible, this.allowsPinch, seconds);
    this.#gamepads.poll(isVisible);
    // Most flat pages have no hand, and loops over none would add a quarter to a frame's garbage.
    if (!this.all.length) return;
    AIDS.on(this.#scene)?.amendHands(this, seconds);
    this.#choose();
    this.#pinchView.update(this.active.pinch);
    this.modePresses = this.#countPresses(this.modeMask);
  }

  /** How often one of these buttons was pressed in this frame. A switch on a gamepad works while a controller is busy. */
  #countPresses(mask: number): number {
    let count = 0;
    for (const hand of this.all) {
      const isHeard = hand === this.active || (hand.kind === 'gamepad' && this.active.kind === 'xr');
      if (hand.pressed && isHeard && !this.isShutOut(hand)) count += hand.countPresses(mask);
    }
    return count;
  }

  #choose(): void {
    let chosen = this.active;
    let best = CLAIM.none;
    this.ignored = null;
    for (const hand of this.all) {
      if (this.isShutOut(hand)) {
        if ((hand.down | hand.pressed) & PRIMARY) this.ignored = hand;
        continue;
      }
      const claim = this.#claimOf(hand);
      const winsTie =
        claim > CLAIM.none && claim === best && hand.side === this.active.side && chosen.side !== hand.side;
      if (claim <= best && !winsTie) continue;
      best = claim;
      chosen = hand;
    }
    this.#wasChosen = best > CLAIM.active || (this.#wasChosen && chosen === this.active);
    this.active = chosen;
  }

  #claimOf(hand: Hand): number {
    const { forward, right, pinch } = hand;
    const isActive = hand === this.active;
    if (!hand.isPresent) return isActive && hand.isTransient ? CLAIM.active : CLAIM.none;
    const isPushed = forward * forward + right * right > Math.max(IN_USE, this.deadZone) ** 2;
    if (isActive && (isPushed || (pinch.isStick && !pinch.hasBegun))) return CLAIM.busy;
    // A tracked hand may report the same pinch, but only the gaze knows what it is aimed at.
    if (pinch.hasBegun && hand.isTransient) return CLAIM.gazed;
    if (isPushed || hand.pressed || pinch.hasBegun) return CLAIM.used;
    // A gamepad that is only lying there gives way to a controller.
    return isActive && (this.#wasChosen || hand.kind === 'xr') ? CLAIM.active : CLAIM[hand.kind];
  }

  /** A source that names no hand is never shut out, and a gamepad never shuts out a controller. */
  isShutOut({ handedness, kind }: Hand): boolean {
    const { only } = this;
    if (only === 'auto' || handedness === only || handedness === 'none') return false;
    for (const other of this.all) if (other.isPresent && other.handedness === only && other.kind === kind) return true;
    return false;
  }
}
