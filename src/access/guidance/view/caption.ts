import { PHASE } from '../../../core/clock';
import type { Scope } from '../../../core/scope';
import { moveToFreeHeight } from '../../../ui/free-height';
import { Notice } from '../../../ui/notice';

const SHOWN_SECONDS = 2;
/** A caption stays this long before the beacon's takes its place: one of the beacon's own, and any other. */
const PULSE_SECONDS = 0.5;
const EVENT_SECONDS = 1.5;

/** The one line that shows the last sound, so that captions never pile up. */
export class Caption {
  readonly #notice: Notice;
  #heldFor = 0;
  #text = '';

  constructor(scope: Scope) {
    const notice = (this.#notice = new Notice(scope, -0.42));
    // As a bearing, it keeps its arrow on a small screen.
    notice.box.classList.add('sh-caption', 'sh-bearing');
    // Whoever has a screen reader hears the sound itself.
    notice.box.setAttribute('aria-hidden', 'true');
    scope.everyFrame(PHASE.feedback, (seconds) => {
      this.#heldFor -= seconds;
      const mesh = notice.isShown && notice.place();
      if (!mesh) return;
      mesh.visible = false;
      moveToFreeHeight(scope.scene, mesh);
      mesh.visible = true;
    });
  }

  show(icon: string, text: string, detail: string, isPulse: boolean): void {
    if (isPulse && this.#heldFor > 0) return;
    if (text !== this.#text || !isPulse) this.#heldFor = isPulse ? PULSE_SECONDS : EVENT_SECONDS;
    this.#text = text;
    this.#notice.show(icon, text, detail, SHOWN_SECONDS);
  }
}
