import { Group, type Object3D } from 'three';
import { type Entity, entityOf, HANDS } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { warnAbout } from '../../core/warn';
import { DECKS } from '../../world/decks';
import { keepPose } from './camera-mount';

/**
 * What to move so that a headset and its controllers go along. A headset writes its pose to the camera, so that is
 * the camera's rig, or a group that stands in for one. Only the three.js graph is changed, until the scope closes.
 */
export class Carrier {
  readonly object: Object3D;
  readonly #hasRig: boolean;
  /** Each object that has been taken in, and where it came from. */
  readonly #homes = new Map<Object3D, Object3D>();
  #sources: number | undefined;

  constructor(
    readonly scope: Scope,
    camera: Entity,
  ) {
    const { scene } = scope;
    const parent = camera.parentElement as Entity;
    this.#hasRig = !!parent.object3D && !parent.contains(scope.el) && !DECKS.on(parent);
    this.object = this.#hasRig ? parent.object3D : new Group();
    if (this.#hasRig) keepPose(scope, parent);
    else {
      scene.object3D.add(this.object);
      scope.onClose(() => this.object.removeFromParent());
    }
    this.#takeIn(camera);
    scope.listen(scene, 'controllerconnected', () => (this.#sources = undefined));
    // A-Frame takes a removed entity out of its DOM parent's object only.
    scope.listen(scene, 'child-detached', () => {
      for (const object of this.#homes.keys())
        if (!entityOf(object)?.isConnected && this.#homes.delete(object)) object.removeFromParent();
    });
    scope.onClose(() => this.#homes.forEach((home, object) => home.add(object)));
  }

  /** A controller's entity may not say what it is until the controller connects, so this looks again whenever one does. */
  bringHands(): void {
    const { scene } = this.scope;
    const sources = scene.xrSession?.inputSources.length;
    if (sources === this.#sources) return;
    this.#sources = sources;
    for (const hand of scene.querySelectorAll<Entity>(HANDS)) {
      if (!this.#takeIn(hand) || !this.#hasRig || hand.parentElement !== scene) continue;
      warnAbout(hand, 'boat-camera', "it is outside the camera's rig. Put it inside, beside the camera.");
    }
  }

  /** Returns false if it goes along already. */
  #takeIn({ object3D }: Entity): boolean {
    if (!object3D?.parent || this.object.getObjectById(object3D.id)) return false;
    this.#homes.set(object3D, object3D.parent);
    this.object.add(object3D);
    return true;
  }
}
