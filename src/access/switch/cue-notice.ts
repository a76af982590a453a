import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { moveToFreeHeight } from '../../ui/free-height';
import { ICONS } from '../../ui/icons';
import { Notice } from '../../ui/notice';
import { adoptStyle, Overlay } from '../../ui/overlay';

const SHOWN_SECONDS = 8;
/** An arrow down onto a button. */
const PRESS_ICON = 'M12 2v10M7 7l5 5 5-5M6 21v-5h12v5M2 21h20';
const URGENT_COLOUR = '#ffd54a';
/** In VR. */
const URGENT_SCALE = 1.5;

const STYLE =
  `.sh-offer.sh-now{background:${URGENT_COLOUR};color:#10202e;outline:3px solid #10202e;outline-offset:-3px;font-size:1.7em}` +
  '.sh-offer.sh-now svg{width:1.5em;height:1.5em}';

/** Tells a visitor how to turn on the switch. */
export class CueNotice {
  readonly #notice: Notice;
  #isUrgent = false;
  #scale = 1;

  constructor(readonly scope: Scope) {
    adoptStyle(scope, STYLE);
    this.#notice = new Notice(scope, 0.04, scope.use(Overlay).dock);
    this.#notice.box.classList.add('sh-offer');
    scope.everyFrame(PHASE.feedback, () => this.#notice.isShown && this.#place());
  }

  show(title: string, detail: string, isUrgent: boolean): void {
    this.#notice.box.classList.toggle('sh-now', (this.#isUrgent = isUrgent));
    this.#notice.show(isUrgent ? PRESS_ICON : ICONS.ring, title, detail, SHOWN_SECONDS);
  }

  hide(): void {
    this.#notice.hide();
  }

  /** In VR it keeps off any menu that the same presses have opened. */
  #place(): void {
    const mesh = this.#notice.place();
    if (!mesh) return;
    const scale = this.#isUrgent ? URGENT_SCALE : 1;
    if (scale !== this.#scale) {
      mesh.scale.multiplyScalar(scale / this.#scale);
      mesh.material.color.set(this.#isUrgent && !wishes.skin ? URGENT_COLOUR : '#fff');
      this.#scale = scale;
    }
    mesh.visible = false;
    moveToFreeHeight(this.scope.scene, mesh);
    mesh.visible = true;
  }
}
