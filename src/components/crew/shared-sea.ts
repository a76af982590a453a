import { Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { takeName } from '../../crew/names';
import { Room } from '../../crew/room';
import { SeaSharing } from '../../crew/sea-sharing';
import { componentOn } from '../lookup';

const attributes = {};

/** Gives everyone in the room the same waves, and the weather that was last set on any of their pages. */
export class SharedSea extends Component<typeof attributes> {
  static attributes = attributes;
  static dependencies = ['sea-surface'];

  /** @internal */
  override start(scope: Scope): void {
    scope.use(Room);
  }

  /** @internal */
  override startPlaying(scope: Scope): void {
    const name = takeName(scope, 'sea', this.name);
    if (name) new SeaSharing(scope, name, () => componentOn(this.el, 'sea-surface'));
  }
}

declare module '../lookup' {
  interface Components {
    'shared-sea': SharedSea;
  }
}
