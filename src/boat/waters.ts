import type { Scope } from '../core/scope';
import { Vessel } from '../world/hull/vessel';
import { Solids } from '../world/solids/solids';
import { Collisions } from './collisions/collisions';
import { HullBody } from './collisions/hull-body';

/** What a scene's boats share. */
export class Waters extends Collisions {
  constructor(scope: Scope) {
    super(scope.use(Solids).world, scope.clock);
  }

  /** Makes the scope's entity one of the fleet until the scope closes. */
  launch(scope: Scope): HullBody {
    this.fleet.forget();
    scope.onClose(() => this.fleet.forget());
    return scope.enlist(this.fleet.boats, new HullBody(scope.el, scope.use(Vessel, scope.el)));
  }
}
