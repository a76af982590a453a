import { Matrix4, Vector3 } from 'three';
import { headOf } from '../aframe/rendering';
import { readPose } from '../aframe/webxr';
import type { Scene } from '../core/entity';
import { yawOf } from '../core/math/transform';
import { Gaze } from './gaze';
import { Hand } from './hand';
import { xrLayout } from './layouts';

/** How far along a gaze its pinch is taken to be, in metres. */
const GAZE_REACH = 0.4;

const pose = new Matrix4();
const position = new Vector3();

/** An axis with no partner is no stick. */
const isStickMoved = (value: number, _: number, axes: readonly number[]) => !!value && axes.length > 1;

/** What a session's events have said of a source's select or squeeze. */
class Action {
  isHeld = false;
  /** Whether the source has ever begun one. */
  isKnown = false;
  #starts = 0;
  #ends = 0;

  hear(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.isKnown ||= isHeld;
    if (isHeld) this.#starts++;
    else this.#ends++;
  }

  /** The presses since the last call if it went both down and up, which polling cannot see. Otherwise 0. */
  takeQuickPresses(): number {
    const presses = this.#ends && this.#starts;
    this.#starts = this.#ends = 0;
    return presses;
  }
}

/** Reads one XR input source. It outlasts the source, since each pinch of a double one may be a source of its own. */
export class XRHand extends Hand {
  readonly select = new Action();
  readonly squeeze = new Action();
  readonly #gaze = new Gaze();

  constructor(handedness: XRHandedness) {
    super(handedness, 'xr');
  }

  /** A transient pointer is spent once its one select has ended. */
  get isSpent(): boolean {
    return this.isTransient && this.select.isKnown && !this.select.isHeld;
  }

  attach(source: XRInputSource): void {
    this.release();
    this.source = source;
    this.layout = xrLayout(source);
    this.isTransient = source.targetRayMode === 'transient-pointer';
    this.isNew = true;
  }

  override release(): void {
    super.release();
    this.pinch.letGo();
    this.select.isHeld = this.select.isKnown = false;
  }

  poll(scene: Scene, allowsPinch: boolean, seconds: number): void {
    const { source, select } = this;
    const gamepad = (this.gamepad = source?.gamepad ?? null);
    if (source && !this.layout?.sticks.length && gamepad?.axes.some(isStickMoved)) this.layout = xrLayout(source, true);
    const { layout } = this;
    const selects = select.takeQuickPresses();
    const squeezes = this.squeeze.takeQuickPresses();
    if (layout && gamepad) this.readGamepad(gamepad, layout);
    else this.rest();
    this.isNew = false;
    if (selects) this.setPresses(layout?.select ?? 0, selects);
    if (squeezes) this.setPresses(1, squeezes);

    const canPinch = allowsPinch && !layout?.sticks.length;
    const isHeld = this.isTransient ? !this.isSpent : select.isHeld || !!gamepad?.buttons[0]?.pressed;
    const isPinching = canPinch && !!source && isHeld;
    const isTracked = isPinching && this.#locate(scene, source);
    if (selects) this.pinch.letGo();
    // The head's yaw matters only as a pinch begins, so last frame's pose is current enough.
    const yaw = isTracked ? yawOf(headOf(scene).matrix) : 0;
    const taps = canPinch && selects ? selects - (isPinching ? 1 : 0) : 0;
    this.pinch.update(isPinching, isTracked ? position : null, yaw, seconds, taps);
    if (canPinch) this.readPinch();

    const isGaze = !!source && (this.isTransient || source.targetRayMode === 'gaze');
    if (isGaze) this.#followGaze(scene, source);
    // Beside gaze and pinch, a browser may list hands that are only tracked, and never select.
    this.isPresent =
      isGaze || select.isKnown || this.pinch.hasBegun || !!gamepad?.buttons.length || !!layout?.sticks.length;
  }

  #locate(scene: Scene, source: XRInputSource): boolean {
    if (!readPose(scene, source.gripSpace ?? source.targetRaySpace, pose)) return false;
    this.pinch.isUpForward = !source.gripSpace;
    position.set(0, 0, source.gripSpace ? 0 : -GAZE_REACH).applyMatrix4(pose);
    return true;
  }

  #followGaze(scene: Scene, source: XRInputSource): void {
    if (!readPose(scene, source.targetRaySpace, pose)) return;
    this.#gaze.follow(pose, position, !!this.gaze && this.pinch.isStick && !this.pinch.hasBegun);
    this.gaze = this.#gaze.ray;
  }
}
