import type { Scope } from '../aframe/scope';
import { PHASE } from '../aframe/stage';
import { element, icon } from '../ui/dom';
import { isPageHidden, Overlay } from '../ui/overlay';
import { Panel } from '../ui/panel';

/** Far enough for the eyes to rest, in metres. */
const DISTANCE = 1.2;

/** An icon and a line or two of text: in the page on a flat screen, and off the centre of view in VR. */
export class Notice {
  readonly box = element('div', 'sh-notice');
  readonly #scope: Scope;
  #panel: Panel | undefined;
  #icon = '';
  #title = '';
  #detail = '';
  #secondsLeft = 0;
  #isDrawn = false;

  /** `height` is how far above the line of sight it sits in VR, in metres. */
  constructor(
    scope: Scope,
    readonly height: number,
    parent: Element = scope.use(Overlay).notices,
  ) {
    this.#scope = scope;
    this.box.hidden = true;
    scope.append(parent, this.box);
    scope.stage.everyFrame(scope, PHASE.feedback, (seconds) => {
      if (!this.#secondsLeft) return;
      this.#secondsLeft -= seconds;
      if (this.#secondsLeft <= 0) this.hide();
      else if (isPageHidden(scope.scene)) this.#showPanel();
      else this.#panel?.mesh.removeFromParent();
    });
  }

  get isShown(): boolean {
    return this.#secondsLeft > 0;
  }

  show(iconPath: string, title: string, detail: string, seconds: number): void {
    if (!this.#secondsLeft) this.box.hidden = false;
    this.#secondsLeft = seconds;
    if (iconPath === this.#icon && title === this.#title && detail === this.#detail) return;
    if (iconPath === this.#icon && detail === this.#detail) (this.box.lastChild?.firstChild as Text).data = title;
    else this.box.replaceChildren(icon(iconPath), element('div', '', title, element('small', '', detail)));
    this.#icon = iconPath;
    this.#title = title;
    this.#detail = detail;
    this.#isDrawn = false;
  }

  hide(): void {
    this.#secondsLeft = 0;
    this.box.hidden = true;
    this.#panel?.mesh.removeFromParent();
  }

  #showPanel(): void {
    const { camera } = this.#scope.scene;
    const panel = (this.#panel ??= new Panel(this.#scope, 768, 144, 0.8));
    if (panel.mesh.parent !== camera) camera.add(panel.mesh);
    if (this.#isDrawn) return;
    this.#isDrawn = true;
    panel.mesh.position.set(0, this.height, -DISTANCE);
    const detail = this.#detail;
    const titleSize = this.#title.length > 16 ? 40 : 54;
    const room = Math.min(Math.max(panel.widthOf(this.#title, titleSize), panel.widthOf(detail, 38)), 630);
    const left = (630 - room) / 2;
    panel.clear();
    panel.box(left, detail ? 0 : 26, room + 138, detail ? 144 : 92);
    panel.icon(this.#icon, left + 24, 40, 64);
    panel.text(this.#title, left + 108, detail ? 48 : 74, titleSize, room);
    panel.text(detail, left + 108, 106, 38, room);
  }
}
