import type { BufferGeometry, Mesh, Scene as ThreeScene } from 'three';
import { type CameraView, isShownIn } from '../../aframe/per-camera';
import { runsGlsl } from '../../aframe/rendering';
import { Batch } from './batch';
import type { BuiltInBoat } from './built-in-boat';
import { DETAIL_DISTANCES } from './details';
import type { Shipyard } from './shipyard';

/** Up to this many boats draw their own meshes, in full detail. More would take more calls than instances do. */
export const FEW_BOATS = 4;

/**
 * Draws a scene's built-in boats together, for one camera. Each boat keeps its own meshes, which say how it should
 * look. They are culled for the length of a render in which instances stand in for them, and are otherwise left alone.
 */
export class InstancedBoats {
  readonly #batches: Batch[] = [];
  readonly #batchesOf = new Map<BufferGeometry, Batch[]>();
  #isCulling = false;

  constructor(
    readonly view: CameraView,
    readonly yard: Shipyard,
    readonly boats: readonly BuiltInBoat[],
  ) {}

  fill(): void {
    const { boats, yard } = this;
    const { scene } = this.view.scope;
    const root = scene.object3D as ThreeScene;
    // An author's overriding shader may know nothing of instances.
    const isWanted = boats.length > FEW_BOATS && !root.overrideMaterial && !yard.isAltered;
    // A script that recolours every mesh in the scene would otherwise tint the boats twice.
    yard.paint.color.setScalar(1);
    for (let index = 0; index < boats.length; index++) {
      const boat = boats[index];
      boat.setCulled(isWanted && isShownIn(root, boat.group) && this.#add(boat));
    }
    this.#isCulling = isWanted;
    for (let index = 0; index < this.#batches.length; index++) this.#batches[index].finish();
    // WebGLRenderer uploads a mesh once for each number, and the last render's shadow pass has used this one.
    if (isWanted && runsGlsl(scene) && scene.renderer.shadowMap.enabled) scene.renderer.info.render.frame++;
  }

  /** Returns false for a boat that is left to the renderer, to draw or to cull. */
  #add(boat: BuiltInBoat): boolean {
    const { view } = this;
    const { meshes } = boat;
    boat.locate();
    // The shadow of a boat that is out of view may fall within it.
    const hasShadow = view.scope.scene.renderer.shadowMap.enabled && meshes[0].castShadow;
    if (!(hasShadow || view.sees(boat.bounds)) || !boat.canBeInstanced()) return false;
    const geometries = this.yard.levels[view.levelOf(boat, DETAIL_DISTANCES)];
    for (let part = 0; part < meshes.length; part++) {
      const mesh = meshes[part];
      if (mesh.visible && geometries[part].index?.count)
        this.#batchFor(geometries[part], part, mesh).add(mesh, boat.paint.color);
    }
    return true;
  }

  #batchFor(geometry: BufferGeometry, part: number, mesh: Mesh): Batch {
    const batches = this.#batchesOf.get(geometry) ?? [];
    for (let index = 0; index < batches.length; index++) if (batches[index].takes(mesh)) return batches[index];
    const { material } = this.yard.parts[part];
    const batch = new Batch(this.view, geometry, material, mesh, material === this.yard.paint, this.#release);
    this.#batchesOf.set(geometry, [...batches, batch]);
    this.#batches.push(batch);
    return batch;
  }

  /** The renderer has chosen what to draw by the time that it draws, and an author may go on to render a boat alone. */
  readonly #release = (): void => {
    if (!this.#isCulling) return;
    this.#isCulling = false;
    for (let index = 0; index < this.boats.length; index++) this.boats[index].setCulled(false);
  };
}
