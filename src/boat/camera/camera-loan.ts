import type { Entity } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { VISITORS } from '../../world/visitors';

const CAMERAS = 'a-camera, :not(a-mixin)[camera]';

/** Which of a scene's cameras is the visitor's, and which boat has it. Every other camera is the author's own view. */
export class CameraLoan {
  /** Only one boat at a time. */
  holder: object | null = null;
  #camera: Entity | undefined;
  /** The page had no camera, so A-Frame made this one. */
  #isStandIn = false;
  #lastActive: Entity | undefined;
  #changesSeen = -1;

  constructor(readonly scope: Scope) {}

  /** The visitor's camera, while it is the active one. */
  get camera(): Entity | undefined {
    const { scene, changes } = this.scope;
    const active = scene.camera.el;
    if (active && (active !== this.#lastActive || changes.count !== this.#changesSeen)) this.#consider(active);
    this.#lastActive = active;
    this.#changesSeen = changes.count;
    return active === this.#camera && active?.isConnected ? active : undefined;
  }

  /** The visitor's is the first to be active, of those in a navigator if there are any. */
  #consider(active: Entity): void {
    const { scene } = this.scope;
    const inRigs = VISITORS.all(scene).flatMap(({ el }) => [...el.querySelectorAll<Entity>(CAMERAS)]);
    const qualifies = (camera: Entity) => camera.isConnected && (!inRigs.length || inRigs.includes(camera));
    if (active === this.#camera || !qualifies(active)) return;
    const replacesStandIn = this.#isStandIn && 'look-controls' in active.components;
    if (this.#camera && qualifies(this.#camera) && !replacesStandIn) return;
    this.#camera = active;
    this.#isStandIn = active.hasAttribute('aframe-injected') && scene.querySelectorAll(CAMERAS).length === 1;
  }
}
