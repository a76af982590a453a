import type { Entity } from '../core/entity';
import type { Scope } from '../core/scope';
import { warnAbout } from '../core/warn';

/** A-Frame's components that follow a hand. Those of other libraries add `tracked-controls` when a controller connects. */
const FOLLOWS_HAND =
  /^(laser|hand|tracked|generic-tracked|meta|oculus|vive|valve|windows|hp|pico|magicleap|logitech)(-[a-z-]+)?-controls/;

/** Warns of each hand or controller that is outside the rig, where it would be left behind. */
export class StrayHands {
  #isDue = true;

  constructor(readonly scope: Scope) {
    // The event does not bubble.
    scope.listen(
      scope.scene,
      'componentinitialized',
      ({ detail }: CustomEvent<{ name: string }>) => (this.#isDue ||= FOLLOWS_HAND.test(detail.name)),
      true,
    );
  }

  /** Looks through the scene if a hand has been added since the last time. */
  check(): void {
    if (!this.#isDue) return;
    this.#isDue = false;
    const { el: rig, scene } = this.scope;
    for (const el of scene.querySelectorAll<Entity>('*')) {
      const name = Object.keys(el.components ?? {}).find((key) => FOLLOWS_HAND.test(key));
      if (!name || rig.contains(el) || this.#isInOtherRig(el)) continue;
      const tag = `<${rig.localName}${rig.id ? ` id="${rig.id}"` : ''} one-handed-navigator>`;
      warnAbout(el, name, `it is outside the rig, so it will be left behind. Put it inside ${tag}, beside the camera.`);
    }
  }

  /** A page may switch between rigs, each with its own camera and hands. */
  #isInOtherRig({ parentElement: parent }: HTMLElement): boolean {
    if (!parent || parent.contains(this.scope.el)) return false;
    return !!parent.querySelector('a-camera, [camera]') || this.#isInOtherRig(parent);
  }
}
