import type { Mesh, Object3D } from 'three';
import { type Entity, entityOf } from '../core/entity';
import type { Scope } from '../core/scope';
import { isPassenger } from './passengers';

const SHAPING_COMPONENTS = ['geometry', 'position', 'rotation', 'scale'];

/** Finds the meshes that make up an entity, and reports when they may have changed. */
export class MeshWatcher {
  readonly #root: Object3D;
  readonly #watched: Object3D[] = [];
  readonly #onChange: () => void;

  constructor(scope: Scope, onChange: () => void) {
    this.#root = scope.el.object3D;
    this.#onChange = onChange;
    scope.onClose(() => this.#forget());
    // It does not bubble, so it is captured on its way down.
    scope.listen(
      scope.el,
      'componentchanged',
      ({ target, detail }: CustomEvent<{ name: string }>) => {
        if (target === scope.el ? detail.name === 'geometry' : SHAPING_COMPONENTS.includes(detail.name)) onChange();
      },
      true,
    );
  }

  /** Every mesh, visible or not, except in rigs, loose cargo, our own drawings and the entities that `skip` picks. */
  scan(skip?: (el: Entity) => boolean): Mesh[] {
    this.#forget();
    const meshes: Mesh[] = [];
    const visit = (object: Object3D) => {
      const el = entityOf(object);
      const isOtherEntity = el?.object3D === object && object !== this.#root;
      if (object.userData.isDecoration || (isOtherEntity && (isPassenger(el) || skip?.(el)))) return;
      if ((object as Mesh).isMesh) meshes.push(object as Mesh);
      this.#watched.push(object);
      object.addEventListener('childadded', this.#onChange);
      object.addEventListener('childremoved', this.#onChange);
      object.children.forEach(visit);
    };
    visit(this.#root);
    return meshes;
  }

  #forget(): void {
    for (const object of this.#watched.splice(0)) {
      object.removeEventListener('childadded', this.#onChange);
      object.removeEventListener('childremoved', this.#onChange);
    }
  }
}
