import type { Vector3 } from 'three';
import { PHASE } from '../../core/clock';
import { findService, Scope } from '../../core/scope';
import { depthAt } from '../../sea/shore/depth-at';
import { Shore } from '../../sea/shore/shore';
import { Solids } from '../../world/solids/solids';
import type { Sea } from './add-ons';

/** Lets a water know the solids: their depth at any time, and their shore while `shore` is on and there are any. */
export function addShore(scope: Scope, sea: Sea): void {
  const { waves, drawing } = sea;
  const depthUnder = (x: number, z: number) => {
    const solids = findService(Solids, scope.scene);
    return solids ? depthAt(solids.world, waves.level, x, z) : Infinity;
  };
  sea.depthAt = depthUnder;
  if (drawing) drawing.isUnderBed = ({ x, y, z }: Vector3) => y < waves.level - depthUnder(x, z);

  let running: Scope | undefined;
  scope.onClose(() => running?.close());
  scope.everyFrame(PHASE.input, () => {
    if (!sea.options().shore) {
      running?.close();
      running = undefined;
    } else if (!running && findService(Solids, scope.scene)?.world.ashore.parts.length) {
      running = new Scope(scope.el);
      new Shore(running, waves, drawing);
    }
  });
}
