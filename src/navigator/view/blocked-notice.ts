import { Vector3 } from 'three';
import type { Scope } from '../../core/scope';
import { yawOf } from '../../core/math/transform';
import { findObstruction } from '../walking/obstruction';
import { type Rider, STALLED } from '../walking/walker';
import { say } from '../../core/strings';
import { ICONS } from '../../ui/icons';
import { isPageHidden, Overlay } from '../../ui/overlay';
import { Notice } from '../../ui/notice';

/** A brush against something passes in silence. */
const PUSH_SECONDS = 0.5;
const SHOWN_SECONDS = 2;

const eye = new Vector3();

/** Says what has stopped a walk, where that is below the view. In a headset the visitor can look down. */
export class BlockedNotice {
  #notice: Notice | undefined;
  readonly #overlay: Overlay;
  #pushedFor = 0;
  #words: [title: string, detail: string] | undefined;

  constructor(
    readonly scope: Scope,
    readonly rider: Rider,
  ) {
    this.#overlay = scope.use(Overlay);
  }

  /** `isWalking` is whether the visitor has tried to in this frame. */
  update(isWalking: boolean, seconds: number): void {
    if (!isWalking || this.rider.progress >= STALLED || isPageHidden(this.scope.scene)) {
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
    const { rider } = this;
    const obstruction = findObstruction(rider.body, rider.getEye(eye));
    if (obstruction === 'wall') return;
    // Left and right are the visitor's only while they walk the way that they face.
    const yaw = yawOf(rider.getHead(rider.head.clone()));
    const isForward = rider.body.heading.dot(eye.set(-Math.sin(yaw), 0, -Math.cos(yaw))) > 0.7;
    const way = obstruction === 'left' ? say('stepLeft') : obstruction === 'right' ? say('stepRight') : '';
    const reason = obstruction === 'edge' ? 'blockedByEdge' : obstruction === 'water' ? 'blockedByWater' : 'blockedLow';
    this.#words = [say(reason), isForward ? way : ''];
    this.#overlay.announce(this.#words.join(' '));
  }
}
