import { PHASE } from '../core/clock';
import type { Scope } from '../core/scope';
import { wishes } from '../core/wishes';
import { element, icon } from './dom';
import { isPageHidden, Overlay } from './overlay';
import { Panel } from './panel';
import { wrap } from './wrap';

/** Far enough for the eyes to rest, in metres. */
const DISTANCE = 1.2;
const METRES_WIDE = 0.8;
// In the pixels of the panel in VR.
const WIDTH = 768;
const TEXT_WIDTH = 630;
const LINE_HEIGHT = 52;
const PADDING = 20;
const DETAIL_SIZE = 36;

/** An icon and a few lines of text: in the page on a flat screen, and off the centre of view in VR. */
export class Notice {
  readonly box = element('div', 'sh-notice');
  readonly #scope: Scope;
  #panel: Panel | undefined;
  #icon = '';
  #title = '';
  #detail = '';
  #secondsLeft = 0;
  /** The look that the picture has, while it is up to date. */
  #drawnIn: string | undefined;

  /** `height` is how far above the line of sight it sits in VR, in metres. */
  constructor(
    scope: Scope,
    readonly height: number,
    parent: Element = scope.use(Overlay).notices,
  ) {
    this.#scope = scope;
    this.box.hidden = true;
    scope.append(parent, this.box);
    scope.everyFrame(PHASE.feedback, (seconds) => {
      if (!this.#secondsLeft) return;
      this.#secondsLeft -= seconds;
      if (this.#secondsLeft <= 0) this.hide();
      else this.place();
    });
  }

  get isShown(): boolean {
    return this.#secondsLeft > 0;
  }

  show(iconPath: string, title: string, detail: string, seconds: number): void {
    if (!this.#secondsLeft) this.box.hidden = false;
    // A readout lasts only until it is next renewed.
    this.#secondsLeft = seconds < 1 ? seconds : seconds * wishes.patience;
    if (iconPath === this.#icon && title === this.#title && detail === this.#detail) return;
    if (iconPath === this.#icon && detail === this.#detail && this.box.lastChild)
      (this.box.lastChild?.firstChild as Text).data = title;
    else this.box.replaceChildren(icon(iconPath), element('div', '', title, element('small', '', detail)));
    this.#icon = iconPath;
    this.#title = title;
    this.#detail = detail;
    this.#drawnIn = undefined;
  }

  hide(): void {
    this.#secondsLeft = 0;
    this.box.hidden = true;
    this.#panel?.mesh.removeFromParent();
  }

  /** Puts it on the camera while the page is out of sight, and then returns what is drawn. */
  place(): Panel['mesh'] | undefined {
    const { scene } = this.#scope;
    if (!isPageHidden(scene)) return void this.#panel?.mesh.removeFromParent();
    if (this.#drawnIn !== wishes.look) this.#draw();
    const mesh = this.#panel?.mesh;
    if (mesh && mesh.parent !== scene.camera) scene.camera.add(mesh);
    return mesh;
  }

  #draw(): void {
    this.#drawnIn = wishes.look;
    // Larger text takes shorter lines, so that the notice stays in view.
    const spread = Math.sqrt(wishes.textScale);
    const panel = (this.#panel ??= new Panel(this.#scope, WIDTH, LINE_HEIGHT, METRES_WIDE));
    const linesOf = (text: string, size: number) =>
      wrap(text, (line) => panel.widthOf(line, size) <= TEXT_WIDTH / spread).map((line) => ({ line, size }));
    const lines = [...linesOf(this.#title, this.#title.length > 16 ? 38 : 54), ...linesOf(this.#detail, DETAIL_SIZE)];
    const room = Math.max(0, ...lines.map(({ line, size }) => panel.widthOf(line, size)));
    const left = (TEXT_WIDTH - room) / 2;

    panel.resize((lines.length || 1) * LINE_HEIGHT + 2 * PADDING);
    // Beyond two lines it grows toward the line of sight, which keeps it off a notice farther out.
    const growth = (Math.max(lines.length - 2, 0) * LINE_HEIGHT * METRES_WIDE) / WIDTH;
    panel.mesh.position.set(0, this.height * spread - (Math.sign(this.height) * growth) / 2, -DISTANCE);
    panel.clear();
    panel.box(left, 0, room + WIDTH - TEXT_WIDTH, panel.height);
    panel.icon(this.#icon, left + 24, panel.height / 2 - 32, 64);
    lines.forEach(({ line, size }, row) =>
      panel.text(line, left + 108, PADDING + 2 + (row + 0.5) * LINE_HEIGHT, size, TEXT_WIDTH),
    );
  }
}
