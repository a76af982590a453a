import { Object3D, type Raycaster, Vector3 } from 'three';
import type { Scene } from '../core/entity';
import type { Scope } from '../core/scope';
import { Cutouts } from '../world/water/cutouts';
import { isInAHull } from './dry-point';
import { distanceToSurface } from './ray-march';
import type { Waves } from './waves';

const NAME = 'sea-surface';

interface RaycasterComponent {
  raycaster: Raycaster;
  data: { objects: string };
}

/** An A-Frame raycaster with no `objects` tries every entity, and an endless sea would be in the way of all of it. */
function namesNothing(scene: Scene, raycaster: Raycaster): boolean {
  const { behaviors } = scene as unknown as { behaviors: { raycaster?: { tock: { array: RaycasterComponent[] } } } };
  return !!behaviors.raycaster?.tock.array.some((owner) => owner.raycaster === raycaster && !owner.data.objects);
}

/** Lets rays that ask for the scope's entity hit its waves. */
export function addRayTarget(scope: Scope, waves: Waves): void {
  const { el, scene } = scope;
  const cutouts = scope.use(Cutouts).all;
  const object = new Object3D();
  object.raycast = (raycaster, hits) => {
    if (namesNothing(scene, raycaster)) return;
    const distance = distanceToSurface(waves, raycaster.ray, raycaster.near, raycaster.far);
    if (distance === Infinity) return;
    const point = raycaster.ray.at(distance, new Vector3());
    if (!waves.holds(point) || isInAHull(cutouts, point)) return;
    const normal = waves.normalAt(point.x, point.z, new Vector3());
    hits.push({ distance, point, normal, object, face: { a: 0, b: 0, c: 0, normal, materialIndex: 0 } });
  };
  el.setObject3D(NAME, object);
  // A-Frame finds it by its name. Outside the graph, it is not met by a script's ray through the whole scene.
  object.removeFromParent();
  scope.onClose(() => el.removeObject3D(NAME));
}
