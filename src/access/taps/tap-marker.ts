import type { Mesh } from 'three';
import type { Entity } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { ICONS } from '../../ui/icons';
import { iconPanel } from '../../ui/panel';
import { TAPPED_SPOTS } from '../../world/places/travellers';
import { Anchor } from '../../world/solids/anchor';
import type { TapTarget } from './tap-target';

/** It grows by this share of its distance, to stay readable. */
const GROWTH = 0.1;

/** Where a tap has sent the visitor: an entity for journeys to head for, and a ring that shows it. */
export class TapMarker {
  readonly el = document.createElement('a-entity') as HTMLElement as Entity;
  readonly #ring: Mesh;
  /** For a spot on a solid, which may move. */
  #anchor: Anchor | undefined;

  constructor(readonly scope: Scope) {
    this.el.className = 'sh-tapped';
    scope.append(scope.scene, this.el);
    TAPPED_SPOTS.add(this.el);
    // Drawn over everything, since waves and steps would hide half of it.
    this.#ring = iconPanel(scope, ICONS.ring + ICONS.dot, '#5ff2d0', 0.6, true);
    this.#ring.name = 'tap-marker';
    this.#ring.rotation.x = -Math.PI / 2;
    this.#ring.visible = false;
    scope.scene.object3D.add(this.#ring);
  }

  place({ point, part }: TapTarget): void {
    this.#anchor = part ? new Anchor(part) : undefined;
    this.#anchor?.setPoint(point);
    this.el.object3D.position.copy(point);
  }

  update(isShown: boolean, unit: number): void {
    const ring = this.#ring;
    ring.visible = isShown;
    if (!isShown) return;
    const { position } = this.el.object3D;
    this.#anchor?.getPoint(position);
    const distance = ring.position.setFromMatrixPosition(this.scope.scene.camera.matrixWorld).distanceTo(position);
    ring.scale.setScalar(unit + distance * GROWTH);
    ring.position.copy(position);
  }
}
