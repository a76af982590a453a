import { Vector3 } from 'three';
import { PHASE } from '../../core/clock';
import { Scope } from '../../core/scope';
import { Slices } from '../../core/slices';
import { findRoute } from '../../navigator/routes/find-route';
import { Scout } from '../../navigator/routes/scout';
import { Solids } from '../../world/solids/solids';
import { VISITORS } from '../../world/visitors';
import { componentOn } from '../lookup';

const MOVES = 2500;
/** In radii: out of a short search's reach, so that it meets many walls on the way. */
const FAR = 2000;

/**
 * Runs one search for nothing once the level is in. A page's first search takes several times as long as later ones,
 * as the browser has yet to compile it: without this, the benchmark's first route takes two fifths longer.
 */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- a service, so that a scene has one
export class Rehearsal {
  constructor(scope: Scope) {
    const solids = scope.use(Solids);
    const waiting = new Scope(scope.el);
    scope.onClose(() => waiting.close());
    waiting.everyFrame(PHASE.feedback, () => {
      const visitor = VISITORS.all(scope.scene)[0];
      const walker =
        visitor?.surface && !solids.isBuilding && componentOn(visitor.el, 'one-handed-navigator')?.body.walker;
      if (!walker) return;
      waiting.close();
      const scout = new Scout(walker);
      const point = new Vector3(0, 0, -FAR * scout.radius).add(visitor.foot);
      const goal = { point, spot: null, takesNearest: true, isNear: () => false };
      scope.onClose(scope.use(Slices).run(findRoute(scout, goal, { mostMoves: MOVES }), () => undefined));
    });
  }
}
