import { Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { rootOf } from '../../ui/dom';
import { keepTapsFromXR, Overlay } from '../../ui/overlay';

const attributes = {};

const PRESSED = 'button,summary,a,[type=button],[type=checkbox]';

/** Shows the HTML elements inside it as panels on the screen, clear of the controls, and in fullscreen too. */
export class ScreenPanels extends Component<typeof attributes> {
  static attributes = attributes;

  /** @internal */
  override start(scope: Scope): void {
    if (this.el === scope.scene)
      return this.warn('it does nothing on the scene. Put it on an <a-entity> that contains your panels.');
    scope.use(Overlay).layout.addPanels(scope, this.el);
    keepTapsFromXR(scope, this.el);
    // A button that a pointer has left focused would take Space from the scene.
    scope.listen(this.el, 'click', ({ detail }: MouseEvent) => {
      const focused = rootOf(this.el).activeElement as HTMLElement;
      if (!detail || !this.el.contains(focused) || !focused.matches(PRESSED)) return;
      focused.blur();
      scope.scene.canvas.focus({ preventScroll: true });
    });
  }
}

declare module '../lookup' {
  interface Components {
    'screen-panels': ScreenPanels;
  }
}
