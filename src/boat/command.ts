import { componentOn, type Components } from '../aframe/component';
import type { Entity } from '../core/entity';

/** Whether a boat's own controls act. With a helm and a navigator in the scene, they do only while the helm is taken. */
export function isUnderCommand(boat: Entity): boolean {
  return componentOn(boat, 'boat-helm')?.isTaken ?? true;
}

/** Gives a boat a visitor's input. It goes through the helm if there is one, so that the latch serves every device. */
export function command(boat: Entity, source: string, forward: number, right: number): void {
  const helm = componentOn(boat, 'boat-helm');
  helm?.inputs.set(source, forward, right);
  commandPhysics(boat, source, helm ? 0 : forward, helm ? 0 : right);
}

/** Bypasses the helm. It reaches a disabled `boat-physics` too, which would otherwise keep a stale input. */
export function commandPhysics(boat: Entity, source: string, forward: number, right: number): void {
  (boat.components['boat-physics'] as Components['boat-physics'] | undefined)?.setInput(source, forward, right);
}
