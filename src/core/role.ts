import type { Scene } from './entity';
import type { Scope } from './scope';

const NOBODY = [] as const;

/** A part that entities can play, such as being a boat. It lets one feature find another's work without importing it. */
export class Role<Player> {
  readonly #onEntity = new WeakMap<Element, Player>();
  readonly #inScene = new WeakMap<Scene, Player[]>();

  /** Gives the scope's entity this role until the scope closes. */
  take(scope: Scope, player: Player): void {
    const { el, scene } = scope;
    const players = this.#inScene.get(scene) ?? [];
    this.#inScene.set(scene, players);
    this.#onEntity.set(el, scope.enlist(players, player));
    scope.onClose(() => this.#onEntity.delete(el));
  }

  on(el: Element | null | undefined): Player | undefined {
    return el ? this.#onEntity.get(el) : undefined;
  }

  /** On the element, or on the nearest ancestor that has the role. */
  closest(el: Element | null | undefined): Player | undefined {
    return el ? (this.on(el) ?? this.closest(el.parentElement)) : undefined;
  }

  /** From the oldest to the newest. */
  all(scene: Scene): readonly Player[] {
    return this.#inScene.get(scene) ?? NOBODY;
  }
}
