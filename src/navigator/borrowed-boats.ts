import type { Vector3 } from 'three';
import type { Entity } from '../core/entity';
import { BOATS } from '../world/boats';
import { IN_USE } from '../world/in-use';
import { PILOTS } from '../world/places/travellers';

/** The boats that a visitor has steered or been piloted in, and where each lay before that. */
export class BorrowedBoats {
  readonly #berths = new Map<Entity, { position: Vector3; yaw: number }>();

  borrow(boat: Entity): void {
    for (const other of this.#berths.keys()) if (!other.isConnected) this.#berths.delete(other);
    const { position, rotation } = boat.object3D;
    if (!this.#berths.has(boat)) this.#berths.set(boat, { position: position.clone(), yaw: rotation.y });
  }

  /** Puts each back, at rest, except one that anybody is aboard and a ferry that is running. */
  giveBack(aboard: Entity | undefined): void {
    for (const [boat, { position, yaw }] of this.#berths) {
      if (IN_USE.has(boat) || PILOTS.on(boat)?.recall() === false || boat === aboard) continue;
      boat.object3D.position.setX(position.x).setZ(position.z);
      boat.object3D.rotation.y = yaw;
      BOATS.on(boat)?.stop();
      this.#berths.delete(boat);
    }
  }
}
