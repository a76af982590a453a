import type { Scope } from '../../core/scope';
import { hullLook } from '../../sea/view/hull-look';
import { lampLook } from '../../sea/view/lamp-look';
import { Spray } from '../../sea/view/spray';
import type { Sea } from './add-ons';

/** Shows on a water what floats in it and what shines on it. */
export function addLooks(scope: Scope, { waves, drawing }: Sea): void {
  if (!drawing) return;
  const isFine = () => drawing.isFine;
  drawing.addLook(scope, hullLook(scope, waves, isFine));
  drawing.addLook(scope, lampLook(isFine));
  scope.use(Spray);
}
