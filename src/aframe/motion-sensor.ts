import type { Entity } from '../core/entity';
import { Scope } from '../core/scope';

interface LookControls {
  el: Entity;
  data: { magicWindowTrackingEnabled: boolean };
  /** Only on phones and tablets. */
  magicWindowControls?: object;
}

/**
 * With no reading from a motion sensor, look-controls takes a phone to be lying flat, and sideways it then points the
 * view at the ground. This keeps its tracking off until there is a reading.
 */
export function awaitMotionSensor(scope: Scope): void {
  const camera = scope.el.querySelector<Entity>('a-camera, [camera]');
  const look = camera?.components?.['look-controls'] as LookControls | undefined;
  if (!look?.magicWindowControls || !look.data.magicWindowTrackingEnabled) return;
  const track = (isOn: boolean) => look.el.setAttribute('look-controls', 'magicWindowTrackingEnabled', isOn);
  const waiting = new Scope(scope.el);
  track(false);
  waiting.onClose(() => track(true));
  waiting.listen(window, 'deviceorientation', ({ beta }: DeviceOrientationEvent) => beta !== null && waiting.close());
  scope.onClose(() => waiting.close());
}
