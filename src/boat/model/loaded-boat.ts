import type { Object3D } from 'three';
import type { Point } from '../../aframe/attributes';
import { Scope } from '../../core/scope';
import { HullCutout } from '../../world/hull/hull-cutout';
import { Vessel } from '../../world/hull/vessel';
import { Cutouts, OWN_CUTOUTS } from '../../world/water/cutouts';
import { type Fitting, ModelFit } from './fit';
import { disposeModel } from './gltf';
import { findHelmSpot } from './helm-spot';

/** An author's model, which is the entity's mesh until the scope closes. */
export class LoadedBoat {
  readonly #fit: ModelFit;
  /** Holds the cutout and the seat that a fitted model has. */
  readonly #fitted: Scope;

  constructor(scope: Scope, model: Object3D) {
    const { el } = scope;
    this.#fit = new ModelFit(model);
    this.#fitted = new Scope(el);
    el.setObject3D('mesh', model);
    scope.onClose(() => {
      this.#fitted.close();
      if (el.getObject3D('mesh') === model) el.removeObject3D('mesh');
      disposeModel(model);
    });
  }

  fit(fitting: Fitting | undefined): void {
    const scope = this.#fitted;
    const { el } = scope;
    scope.close();
    this.#fit.apply(fitting);
    if (!fitting) return;

    const cutout = scope.use(HullCutout, el);
    const outline = () => (OWN_CUTOUTS.on(el) ? undefined : cutout.outline);
    scope.enlist(scope.use(Cutouts).all, { object: el.object3D, outline });

    const vessel = scope.use(Vessel, el);
    const { userData } = el.object3D;
    let seat: Point | undefined;
    // The search takes a while, so it waits until someone asks.
    const get = () => (seat ??= findHelmSpot(vessel.triangles(), vessel.measured ?? vessel.hull));
    Object.defineProperty(userData, 'seat', { get, configurable: true, enumerable: true });
    scope.onClose(() => delete userData.seat);
  }
}
