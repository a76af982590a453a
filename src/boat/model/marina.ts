import { drawPerCamera } from '../../aframe/per-camera';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { BuiltInBoat } from './built-in-boat';
import { FEW_BOATS, InstancedBoats } from './instanced-boats';
import { Shipyard } from './shipyard';

const WHEEL_PER_SECOND = 7;

/** All the built-in boats of a scene. It turns their wheels, and draws them together once there are more than a few. */
export class Marina {
  readonly #scope: Scope;
  readonly #boats: BuiltInBoat[] = [];
  #hasInstances = false;

  constructor(scope: Scope) {
    this.#scope = scope;
    scope.everyFrame(PHASE.feedback, (seconds) => this.#turnWheels(seconds));
  }

  /** Gives the scope's entity a boat, until the scope closes. */
  add(scope: Scope): BuiltInBoat {
    const boat = scope.enlist(this.#boats, new BuiltInBoat(scope));
    if (this.#boats.length > FEW_BOATS && !this.#hasInstances) this.#startInstances();
    return boat;
  }

  #startInstances(): void {
    this.#hasInstances = true;
    const yard = this.#scope.use(Shipyard);
    drawPerCamera(this.#scope, (view) => {
      const instances = new InstancedBoats(view, yard, this.#boats);
      return () => instances.fill();
    });
  }

  #turnWheels(seconds: number): void {
    const boats = this.#boats;
    const left = Math.exp(-WHEEL_PER_SECOND * seconds);
    for (let index = 0; index < boats.length; index++) if (boats[index].el.isPlaying) boats[index].turnWheel(left);
  }
}
