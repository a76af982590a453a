import { type CameraView, drawPerCamera, isShownIn } from '../../aframe/per-camera';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { SEAS } from '../seas';
import { canDrawWater, WaterView } from '../view/water-view';
import type { Waves } from '../waves';
import { DETAIL_DISTANCES, Ribbons } from './ribbons';
import { Wake } from './wake';

/** Up to this many wakes are drawn in full however far off they are. */
const FEW_WAKES = 4;

/** Steps all the wakes of a scene, and draws them together. */
export class Wakes {
  readonly #all: Wake[] = [];

  constructor(scope: Scope) {
    scope.everyFrame(PHASE.feedback, (seconds) => this.#follow(seconds, SEAS.all(scope.scene)));
    if (!canDrawWater(scope)) return;
    // Now rather than with the first foam, so that its texture is uploaded before VR begins.
    scope.use(WaterView);
    drawPerCamera(scope, (view) => {
      const batches: Ribbons[] = [];
      return () => this.#fill(view, batches);
    });
  }

  /** Gives the scope's entity a wake, until the scope closes. */
  add(scope: Scope): Wake {
    return scope.enlist(this.#all, new Wake(scope));
  }

  #follow(seconds: number, seas: readonly Waves[]): void {
    const all = this.#all;
    for (let index = 0; index < all.length; index++) if (all[index].el.isPlaying) all[index].follow(seconds, seas);
  }

  #fill(view: CameraView, batches: Ribbons[]): void {
    const { scene } = view.scope;
    for (let index = 0; index < this.#all.length; index++) {
      const wake = this.#all[index];
      if (!isShownIn(scene.object3D, wake.object)) continue;
      wake.locate();
      if (!view.sees(wake.bounds)) continue;
      const level = this.#all.length > FEW_WAKES ? view.levelOf(wake, DETAIL_DISTANCES) : 0;
      batchFor(view, batches, level, wake).add(wake);
    }
    for (let index = 0; index < batches.length; index++) batches[index].finish();
  }
}

function batchFor(view: CameraView, batches: Ribbons[], level: number, { object, waves }: Wake): Ribbons {
  const layers = object.layers.mask;
  for (let index = 0; index < batches.length; index++) {
    const batch = batches[index];
    if (batch.level === level && batch.layers === layers && (batch.isEmpty || batch.waves === waves)) return batch;
  }
  return (batches[batches.length] = new Ribbons(view, level, layers));
}
