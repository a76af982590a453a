import { PHASE } from '../../core/clock';
import { findService, Scope } from '../../core/scope';
import { warnAbout } from '../../core/warn';
import { Floaters } from '../../sea/floating/floaters';
import type { Sea } from './add-ons';

const WAIT_SECONDS = 1;
/** In metres. A thing that is this near to twice a lake's height was given that height, if the lake is twice as far from 0. */
const NEAR = 0.75;

/** Warns of what the markup has put at a lake's own height, where floating adds the lake's height again. */
export function checkFloating(scope: Scope, { waves }: Sea): void {
  const waiting = new Scope(scope.el);
  let waited = 0;
  scope.onClose(() => waiting.close());
  waiting.everyFrame(PHASE.feedback, (seconds) => {
    if ((waited += seconds) < WAIT_SECONDS) return;
    waiting.close();
    if (waves.isEndless || Math.abs(waves.level) < 2 * NEAR) return;
    for (const { el, floating } of findService(Floaters, scope.scene)?.all ?? []) {
      const height = el.object3D.matrixWorld.elements[13] - waves.level;
      if (floating.buoyancy.waves === waves && Math.abs(height - waves.level) < NEAR)
        warnAbout(
          el,
          'position',
          `its y is measured from the water, so it is ${Math.round(height)} m off the lake. Make y about 0.`,
        );
    }
  });
}
