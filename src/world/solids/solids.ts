import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Scope } from '../../core/scope';
import { Shapes } from './shapes';
import { Solid } from './solid';
import { SolidWorld } from './solid-world';

/** Solids that are inspected for silent changes in each frame, in rotation. */
const INSPECTED_PER_FRAME = 8;
/** With more changes than this, as when a scene loads, it is cheaper to rescan every solid than to find those affected. */
const MANY_CHANGES = 32;

/** A scene's solids. */
export class Solids {
  readonly world: SolidWorld;
  readonly #shapes = new Shapes();
  readonly #all: Solid[] = [];
  readonly #waiting = new Set<Solid>();
  readonly #navMeshes = new Map<Entity, Scope>();
  /** Entities on which one of our components has started or stopped. */
  readonly #changed: Entity[] = [];
  #nextInspected = 0;

  constructor(scope: Scope) {
    this.world = new SolidWorld(scope.clock);
    scope.enlist(scope.changes.listeners, (el) => this.#changed.length <= MANY_CHANGES && this.#changed.push(el));
    scope.everyFrame(PHASE.solids, () => {
      for (let count = Math.min(INSPECTED_PER_FRAME, this.#all.length); count--;) {
        this.#nextInspected = (this.#nextInspected + 1) % this.#all.length;
        this.#all[this.#nextInspected].inspect();
      }
      this.#attend();
    });

    scope.scene.querySelectorAll<Entity>('[nav-mesh]').forEach((el) => this.#trackNavMesh(el));
    scope.listen(
      scope.scene,
      'loaded componentinitialized componentremoved',
      ({ target }) => this.#trackNavMesh(target as Entity),
      true,
    );
    scope.listen(scope.scene, 'child-detached', () => this.#navMeshes.forEach((_, el) => this.#trackNavMesh(el)), true);
    scope.onClose(() => this.#navMeshes.forEach((meshScope) => meshScope.close()));
  }

  /** Whether a solid is still waiting for its trees. */
  get isBuilding(): boolean {
    return this.#waiting.size > 0;
  }

  /** Makes the scope's entity solid until the scope closes. */
  add(scope: Scope): Solid {
    return scope.enlist(this.#all, new Solid(scope, this.world, this.#shapes, (solid) => this.#waiting.add(solid)));
  }

  /** For a query made between frames, when a script may have just added or moved anything. */
  catchUp(): void {
    this.#attend();
    this.world.ashore.look(true);
    this.world.afloat.look(true);
  }

  #attend(): void {
    if (this.#changed.length) this.#rescanAround(this.#changed.splice(0));
    if (!this.#waiting.size) return;
    for (const solid of this.#waiting) solid.scan();
    this.#shapes.build();
    for (const solid of this.#waiting) if (!solid.finish() && !solid.needsScan) this.#waiting.delete(solid);
    // Removed parts are dropped at the next look, which might otherwise never come.
    this.world.ashore.look();
    this.world.afloat.look();
  }

  /** Whose part a mesh is, and whether it is a boat's, depends on the components above and below its solid. */
  #rescanAround(changed: Entity[]): void {
    for (const solid of this.#all) {
      if (changed.length > MANY_CHANGES || changed.some((el) => el.contains(solid.el) || solid.el.contains(el)))
        solid.rescan();
    }
  }

  /** aframe-extras bakes its nav mesh once, in world space, so the entity's own geometry is read instead. */
  #trackNavMesh(el: Entity): void {
    const isWanted = el.isConnected && !!el.sceneEl && el.matches('[nav-mesh]:not([solid-surface], a-mixin)');
    if (isWanted === this.#navMeshes.has(el)) return;
    if (isWanted) {
      const scope = new Scope(el);
      this.#navMeshes.set(el, scope);
      this.add(scope);
    } else {
      this.#navMeshes.get(el)?.close();
      this.#navMeshes.delete(el);
    }
  }
}
