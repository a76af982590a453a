import type { Entity } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { Veil } from '../../ui/veil';
import { BOATS } from '../../world/boats';
import { VISITORS } from '../../world/visitors';
import { CameraMount } from './camera-mount';
import { Chase } from './chase';
import type { Framing } from './framing';
import { ORBITS } from './orbit';
import { OrbitPointer } from './orbit-pointer';

const NO_CONTROLS = { throttle: 0, steer: 0 };

/** Keeps a camera behind the scope's boat on a flat screen, lets the visitor drag it round, and brings it back astern. */
export class ChaseView {
  readonly #chase: Chase;
  readonly #mount: CameraMount;
  readonly #pointer: OrbitPointer;
  readonly #veil: Veil;

  constructor(
    readonly scope: Scope,
    camera: Entity,
    readonly framing: Framing,
  ) {
    this.#chase = new Chase(scope);
    this.#mount = new CameraMount(scope, camera, VISITORS.all(scope.scene).length > 0);
    this.#pointer = new OrbitPointer(scope, this.#chase.orbit);
    ORBITS.take(scope, this.#chase.orbit);
    this.#veil = scope.use(Veil);
  }

  update(seconds: number): void {
    const { el, clock } = this.scope;
    const chase = this.#chase;
    const { orbit } = chase;
    const controls = BOATS.on(el) ?? NO_CONTROLS;
    const isCalledBack = orbit.isCalledBack(controls, seconds, !clock.prefersReducedMotion);
    if ((isCalledBack || this.#pointer.wasDoubleTapped) && !orbit.isAstern) {
      if (!clock.prefersReducedMotion) orbit.glideBack();
      else if (this.#veil.blink(true)) orbit.reset();
    }
    this.#pointer.endFrame();
    orbit.advance(seconds);
    chase.update(this.framing, seconds);
    this.#mount.place(chase.position, chase.rotation);
  }
}
