import { Readout } from '../../boat/view/readout';
import type { Scene } from '../../core/entity';
import { findService } from '../../core/scope';
import { moveToFreeHeight } from '../../ui/free-height';

/** In VR a helm's readout would be behind a panel that stands below the line of sight. */
export function moveReadoutAside(scene: Scene): void {
  const readout = findService(Readout, scene)?.mesh;
  if (!readout) return;
  readout.visible = false;
  moveToFreeHeight(scene, readout);
  readout.visible = true;
}
