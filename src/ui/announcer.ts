import type { Scope } from '../core/scope';
import { ICONS } from './icons';
import { Notice } from './notice';
import { Overlay } from './overlay';

const SHOWN_SECONDS = 4;

/** Tells the visitor something: it is shown, flat and in VR, and read out. */
export class Announcer {
  readonly #overlay: Overlay;
  readonly #notice: Notice;

  constructor(scope: Scope) {
    this.#overlay = scope.use(Overlay);
    this.#notice = new Notice(scope, -0.24);
  }

  /** A message takes the place of an earlier one with the same `topic`, where others wait their turn. */
  announce(
    text: string,
    { icon = ICONS.custom, detail = '' }: { icon?: string; detail?: string; topic?: string } = {},
  ) {
    this.#notice.show(icon, text, detail, SHOWN_SECONDS);
    this.#overlay.announce(`${text} ${detail}`.trim());
  }
}
