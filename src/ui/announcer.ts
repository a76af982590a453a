import { PHASE } from '../core/clock';
import { findService, type Scope } from '../core/scope';
import { warnAbout } from '../core/warn';
import { moveToFreeHeight } from './free-height';
import { ICONS } from './icons';
import { type Message, MessageQueue } from './message-queue';
import { Notice } from './notice';
import { adoptStyle, Overlay } from './overlay';
import { ON_TOP } from './panel';

/** Screen readers pass over the text that a live region arrives with. */
const NEW_REGION_SECONDS = 0.1;
const PAUSED_STEP_SECONDS = 0.25;

const STYLE =
  '.sh-announcement{white-space:pre-line}' +
  '.sh-overlay>.sh-announcement{position:absolute;z-index:2;bottom:var(--sh-bottom);left:50%;translate:-50%;width:max-content;max-width:min(420px,100% - 24px)}';

/** Tells the visitor something: it is shown, flat and in VR, and read out. */
export class Announcer {
  readonly #scope: Scope;
  readonly #overlay: Overlay;
  readonly #notice: Notice;
  readonly #queue = new MessageQueue();
  #silentSeconds: number;

  constructor(scope: Scope) {
    const { scene } = (this.#scope = scope);
    this.#silentSeconds = findService(Overlay, scene) ? 0 : NEW_REGION_SECONDS;
    this.#overlay = scope.use(Overlay);
    adoptStyle(scope, STYLE);
    this.#notice = new Notice(scope, -0.24);
    this.#notice.box.classList.add('sh-announcement');
    scope.everyFrame(PHASE.feedback, (seconds) => this.#advance(seconds));
    // A scene that is paused, or has left the page, has no frames.
    const timer = setInterval(
      () => (scene.isPlaying && scene.isConnected) || this.#advance(PAUSED_STEP_SECONDS),
      PAUSED_STEP_SECONDS * 1000,
    );
    scope.onClose(() => clearInterval(timer));
  }

  /** A message takes the place of an earlier one with the same `topic`, where others wait their turn. An empty one takes it back. */
  announce(text: string, { icon = ICONS.custom, detail = '', topic, ended }: Partial<Message> = {}): void {
    if (!this.#queue.add({ text: text.trim(), icon, detail, topic, ended })) {
      const advice = 'messages come too fast to read, so some are dropped. Give those that change a topic.';
      warnAbout(this.#scope.scene, 'announce', advice);
    }
    this.#advance(0);
  }

  #advance(seconds: number): void {
    const queue = this.#queue;
    const notice = this.#notice;
    const { root, notices } = this.#overlay;
    this.#silentSeconds -= seconds;
    queue.advance(seconds);
    const first = queue.current.at(0);
    if (!first) return void (notice.isShown && notice.hide());

    // The full map hides the notices, and so do the settings on a small screen.
    const parent = notices.offsetParent ? notices : root;
    if (notice.box.parentNode !== parent) parent.append(notice.box);
    notice.show(first.icon, queue.pages[0], first.detail, Infinity);
    const mesh = notice.place();
    if (mesh) {
      mesh.renderOrder = ON_TOP + 1;
      moveToFreeHeight(this.#scope.scene, mesh);
    }
    while (this.#silentSeconds <= 0 && queue.unspoken.length) {
      const { text, detail, topic } = queue.unspoken.shift() as Message;
      this.#overlay.announce(`${text} ${detail}`.trim(), topic ? `message:${topic}` : '');
    }
  }
}
