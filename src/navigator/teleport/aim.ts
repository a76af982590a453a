import { Matrix4, Vector3 } from 'three';
import { clamp, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { yawOf } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { FADE_OUT_SECONDS } from '../../ui/shade';
import { Anchor } from '../../world/solids/anchor';
import { ArcView } from '../view/arc-view';
import type { Walker } from '../walking/walker';
import { Arc } from './arc';

/** An arc that follows the view is thrown this much above it, from this far below the eyes, and drawn from this far to the side. */
const LOFT = 20 * RADIANS_PER_DEGREE;
const BELOW_EYES = 0.35;
const ASIDE = 0.3;

const head = new Matrix4();
const eye = new Vector3();

/** Aims a walker's teleport arc, shows it, and holds the landing point while the view fades. */
export class Aim {
  readonly arc = new Arc();
  /** For an arc that follows the view: its swing to the right in degrees, and the side that it is drawn from (1 is right). */
  swing = 0;
  side = 1;
  /** The turn to the right that the landing makes, in degrees, if the marker has an arrow. */
  turn: number | undefined;
  /** The way that the arrow last pointed, in degrees clockwise from -Z. */
  heading: number | undefined;
  #view: ArcView | undefined;
  #isAimed = false;
  #pending: Anchor | null = null;
  #secondsToGo = 0;

  constructor(
    readonly scope: Scope,
    readonly walker: Walker,
  ) {}

  /** `ray` is the hand's pose in world space, or null to follow the view. A gaze already points at its target, so it goes straight. */
  point(ray: Matrix4 | null, isGaze: boolean): void {
    if (this.#pending) return;
    const { arc, walker } = this;
    const { unit } = walker.rig;
    const view = (this.#view ??= new ArcView(this.scope, arc));
    walker.getHead(head);
    view.aside.set(0, 0, 0);
    arc.isStraight = isGaze;
    if (ray) {
      arc.origin.setFromMatrixPosition(ray);
      arc.direction.setFromMatrixColumn(ray, 2).normalize().negate();
      if (isGaze)
        view.aside.set(-arc.direction.z * ASIDE * this.side, -BELOW_EYES, arc.direction.x * ASIDE * this.side);
      view.aside.multiplyScalar(unit);
    } else {
      const yaw = yawOf(head) - this.swing * RADIANS_PER_DEGREE;
      const pitch = Math.min(Math.asin(clamp(-head.elements[9] / unit, -1, 1)) + LOFT, Math.PI / 4);
      arc.origin.setFromMatrixPosition(head).y -= BELOW_EYES * unit;
      arc.origin.y = Math.max(arc.origin.y, walker.body.foot.y + BELOW_EYES * unit);
      arc.direction.set(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
      view.aside.set(Math.cos(yaw), 0, -Math.sin(yaw)).multiplyScalar(ASIDE * unit * this.side);
    }
    arc.trace(walker.body, walker.getEye(eye));
    this.heading = this.turn === undefined ? undefined : this.turn - yawOf(head) / RADIANS_PER_DEGREE;
    view.show(unit, this.heading);
    this.#isAimed = true;
  }

  /** Keeps the target, on whatever deck it lies, until the view has faded out. */
  holdTarget(): void {
    this.#pending = new Anchor(this.arc.ground ?? this.walker.rig.parent);
    this.#pending.setPoint(this.arc.end);
    this.#secondsToGo = FADE_OUT_SECONDS;
  }

  /** The held target, once, when its time has come. */
  takeDueTarget(seconds: number): Vector3 | null {
    const pending = this.#pending;
    if (!pending || (this.#secondsToGo -= seconds) > 0) return null;
    const { ground } = this.arc;
    this.#pending = null;
    ground?.refresh();
    return ground?.isRemoved ? null : pending.getPoint(new Vector3());
  }

  /** An arc lasts only as long as it is aimed in every frame. */
  endFrame(): void {
    if (!this.#isAimed) this.drop();
    this.#isAimed = false;
  }

  drop(): void {
    this.arc.isValid = false;
    this.#view?.hide();
  }
}
