import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { button, show } from '../../ui/dom';
import { moveToFreeHeight } from '../../ui/free-height';
import { Notice } from '../../ui/notice';
import { adoptStyle, Overlay } from '../../ui/overlay';

/** A pointing hand. */
export const USE_ICON = 'M9 15V4a2 2 0 0 1 4 0v6l6 2v5l-2 5h-7l-5-7 1-2z';

const STYLE =
  '.sh-use{order:-2;flex:none;max-width:min(100%,360px);gap:10px;padding:5px 14px;border:2px solid #ffd54a;text-align:start}' +
  '.sh-use>.sh-notice{display:contents;white-space:pre-line}';

/** Names what has the focus, and how to use it: on a button where the page is seen, and on a panel in VR. */
export class Prompt {
  readonly #button: HTMLElement;
  readonly #notice: Notice;
  readonly #overlay: Overlay;
  #spoken = '';

  constructor(scope: Scope, use: () => void) {
    this.#overlay = scope.use(Overlay);
    adoptStyle(scope, STYLE);
    this.#button = scope.append(this.#overlay.dock, button('sh-use', use));
    this.#notice = new Notice(scope, -0.42, this.#button);
    this.hide();
    // At a helm the readout has the same place.
    scope.everyFrame(PHASE.feedback, () => {
      const mesh = this.#notice.isShown && this.#notice.place();
      if (!mesh) return;
      mesh.visible = false;
      moveToFreeHeight(scope.scene, mesh);
      mesh.visible = true;
    });
  }

  show(title: string, description: string, how: string, seconds: number): void {
    const detail = `${description}\n${how}`.trim();
    show(this.#button, true);
    this.#notice.show(USE_ICON, title, detail, seconds);
    if (title !== this.#spoken) this.#overlay.announce(`${(this.#spoken = title)}. ${detail}`, 'use');
  }

  hide(): void {
    this.#spoken = '';
    show(this.#button, false);
    this.#notice.hide();
  }
}
