import { Component } from '../aframe/component';
import type { Scope } from '../aframe/scope';
import { keepTapsFromXR, Overlay } from '../ui/overlay';

const attributes = {};

/** Shows the HTML elements inside it as panels on the screen, clear of the controls, and in fullscreen too. */
export class ScreenPanels extends Component<typeof attributes> {
  static attributes = attributes;

  /** @internal */
  override start(scope: Scope): void {
    if (this.el === scope.scene)
      return this.warn('it does nothing on the scene. Put it on an <a-entity> that contains your panels.');
    scope.use(Overlay).layout.addPanels(scope, this.el);
    keepTapsFromXR(scope, this.el);
  }
}

declare module '../aframe/component' {
  interface Components {
    'screen-panels': ScreenPanels;
  }
}
