import type { InstancedMesh, Mesh } from 'three';
import { type Entity, entityOf } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { warnAbout } from '../../core/warn';
import { BOATS } from '../boats';
import { DECKS } from '../decks';
import { type Loose, LOOSE_THINGS } from '../loose-things';
import { MeshWatcher } from '../mesh-watcher';
import { triangleCount } from './build-tree';
import { type Owner, Part } from './part';
import type { Shapes } from './shapes';
import type { SolidWorld } from './solid-world';

export const MOST_TRIANGLES = 4_000_000;
export const MOST_PARTS = 100_000;

function instanceCount(mesh: Mesh): number {
  return (mesh as InstancedMesh).isInstancedMesh ? (mesh as InstancedMesh).count : 1;
}

/** Keeps one entity's meshes in the world, as they come, change and go. */
export class Solid implements Owner {
  readonly el: Entity;
  isWalkable = true;
  isNavMesh = false;
  needsScan = true;
  #isBuilding = false;
  #loose: Loose | undefined;
  #parts = new Map<Mesh, Part[]>();
  #meshes: Mesh[] = [];
  readonly #watcher: MeshWatcher;

  constructor(
    scope: Scope,
    readonly world: SolidWorld,
    readonly shapes: Shapes,
    /** Asks for `scan` and `finish` to be called soon. */
    readonly callBack: (solid: Solid) => void,
  ) {
    this.el = scope.el;
    this.#watcher = new MeshWatcher(scope, () => this.rescan());
    scope.onClose(() => {
      this.needsScan = this.#isBuilding = false;
      this.#keepOnly([]);
      callBack(this);
    });
    callBack(this);
  }

  get isCargo(): boolean {
    return !!this.#loose;
  }

  get isHeld(): boolean {
    return !!this.#loose?.el.is('grabbed');
  }

  get carrier(): Entity | null {
    return this.#loose?.carrier ?? null;
  }

  rescan(): void {
    this.needsScan = true;
    this.callBack(this);
  }

  /** Looks for the changes that three.js sends no event for. */
  inspect(): void {
    for (const mesh of this.#meshes) {
      const parts = this.#parts.get(mesh) as Part[];
      if (
        parts.length !== instanceCount(mesh) ||
        (parts.length && (parts[0].shape.geometry !== mesh.geometry || parts[0].shape.isStale))
      ) {
        this.rescan();
      }
    }
  }

  scan(): void {
    if (!this.needsScan) return;
    this.needsScan = false;
    this.isNavMesh = this.el.hasAttribute('nav-mesh');
    this.#loose = LOOSE_THINGS.closest(this.el);
    const meshes = this.#watcher.scan((el) => el.hasAttribute('solid-surface'));
    const triangles = [...new Set(meshes.map((mesh) => mesh.geometry))].reduce(
      (sum, geometry) => sum + triangleCount(geometry),
      0,
    );
    const parts = meshes.reduce((sum, mesh) => sum + instanceCount(mesh), 0);
    const isTooLarge = triangles > MOST_TRIANGLES || parts > MOST_PARTS;
    if (isTooLarge) {
      this.#warn(
        `${triangles} triangles in ${parts} meshes is past the limit of ${MOST_TRIANGLES} in ${MOST_PARTS}, so it is not solid. ` +
          'Put solid-surface on a simpler, invisible stand-in.',
        'limit',
      );
    }
    this.#keepOnly(isTooLarge ? [] : meshes);
  }

  /** Reports on the trees once they are all built. Returns whether that is still to come. */
  finish(): boolean {
    if (!this.#isBuilding) return false;
    const shapes = [...this.#parts.values()].flatMap((parts) => parts[0]?.shape ?? []);
    if (shapes.some((shape) => shape.job)) return true;
    this.#isBuilding = false;
    if (shapes.some((shape) => shape.hasNaN || !shape.tree)) {
      this.#warn(
        'geometry that is empty, has no area or holds NaN was skipped. Check its sizes, or export the model again.',
      );
    }
    this.el.emit('solid-ready');
    return false;
  }

  #keepOnly(meshes: Mesh[]): void {
    const old = this.#parts;
    this.#meshes = meshes;
    this.#parts = new Map(meshes.map((mesh) => [mesh, this.#partsOf(mesh, old.get(mesh) ?? [])]));
    for (const parts of old.values()) {
      for (const part of parts) {
        part.isRemoved = true;
        this.shapes.release(part.shape);
        this.world.listOf(part).tidy();
      }
    }
  }

  /** Takes from `old` the parts that can be kept, so that whoever stands on one stays on it. */
  #partsOf(mesh: Mesh, old: Part[]): Part[] {
    let object = mesh.parent;
    while (object && !entityOf(object)) object = object.parent;
    const el = (object && entityOf(object)) ?? this.el;
    const boat = BOATS.closest(el)?.el ?? null;
    const deck = DECKS.closest(el) ?? null;
    const parts = old[0]?.boat === boat ? old.splice(0, instanceCount(mesh)) : [];
    for (let index = 0; index < instanceCount(mesh); index++) {
      const shape = this.shapes.acquire(mesh.geometry);
      if (shape.job || shape !== parts[index]?.shape) this.#isBuilding = true;
      if (parts[index]) {
        this.shapes.release(parts[index].shape);
        parts[index].shape = shape;
      } else {
        parts[index] = new Part(this, mesh, (mesh as InstancedMesh).isInstancedMesh ? index : -1, shape);
        parts[index].boat = boat;
        this.world.listOf(parts[index]).add(parts[index]);
      }
      parts[index].deck = deck;
    }
    return parts;
  }

  #warn(message: string, topic?: string): void {
    warnAbout(this.el, 'solid-surface', message, topic);
  }
}
