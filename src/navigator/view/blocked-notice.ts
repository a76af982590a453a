import { Vector3 } from 'three';
import { yawOf } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { ICONS } from '../../ui/icons';
import { Notice } from '../../ui/notice';
import { isPageHidden, Overlay } from '../../ui/overlay';
import { type NAVIGATOR_STRINGS, translate } from '../strings';
import { findObstruction, type Obstruction } from '../walking/obstruction';
import { type Walker, STALLED } from '../walking/walker';

/** A brush against something passes in silence. */
const PUSH_SECONDS = 0.5;
const SHOWN_SECONDS = 2;

const REASONS: Partial<Record<Obstruction, keyof typeof NAVIGATOR_STRINGS>> = {
  edge: 'blockedByEdge',
  water: 'blockedByWater',
  zone: 'blockedByZone',
};

const eye = new Vector3();

/** Says what has stopped a walk, where that is below the view. In a headset the visitor can look down. */
export class BlockedNotice {
  #notice: Notice | undefined;
  readonly #overlay: Overlay;
  #pushedFor = 0;
  #words: [title: string, detail: string] | undefined;

  constructor(
    readonly scope: Scope,
    readonly walker: Walker,
  ) {
    this.#overlay = scope.use(Overlay);
  }

  /** `isWalking` is whether the visitor has tried to in this frame. */
  update(isWalking: boolean, seconds: number): void {
    if (!isWalking || this.walker.progress >= STALLED || isPageHidden(this.scope.scene)) {
      if (isWalking && this.#notice?.isShown) this.#notice.hide();
      this.#pushedFor = 0;
      this.#words = undefined;
      return;
    }
    if (this.#pushedFor < PUSH_SECONDS && (this.#pushedFor += seconds) >= PUSH_SECONDS) this.#explain();
    if (!this.#words) return;
    this.#notice ??= new Notice(this.scope, 0);
    this.#notice.show(ICONS.cross, this.#words[0], this.#words[1], SHOWN_SECONDS);
  }

  #explain(): void {
    const { walker } = this;
    const obstruction = findObstruction(walker.body, walker.getEye(eye));
    if (obstruction === 'wall') return;
    // Left and right are the visitor's only while they walk the way that they face.
    const yaw = yawOf(walker.getHead(walker.head.clone()));
    const isForward = walker.body.heading.dot(eye.set(-Math.sin(yaw), 0, -Math.cos(yaw))) > 0.7;
    const way = obstruction === 'left' ? translate('stepLeft') : obstruction === 'right' ? translate('stepRight') : '';
    const reason = REASONS[obstruction] ?? 'blockedLow';
    this.#words = [translate(reason), isForward ? way : ''];
    this.#overlay.announce(this.#words.join(' '), 'blocked');
  }
}
