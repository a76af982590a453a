import { clamp } from '../../core/math/scalar';
import { ICONS } from '../../ui/icons';
import { translate } from '../strings';
import { guideFrom } from './advice';
import type { Mode } from './registry';

interface Aiming {
  /** Whatever is pointing. It is only compared with itself. */
  readonly pointer: unknown;
  aim(swingDegrees: number, shareOfRange: number): void;
  teleportToTarget(): boolean;
}

/** With no hand to point with, pulling back steps through these shares of the range, and sideways swings the arc. */
const REACHES = [1, 0.6, 0.35, 0.18];
const SWING_DEGREES_PER_SECOND = 45;
const WIDEST_SWING_DEGREES = 45;

const aims = new WeakMap<object, { swing: number; step: number; pointer: unknown }>();

export const teleportation: Mode<Aiming> = {
  get label() {
    return translate('teleportation');
  },
  icon: ICONS.teleportation,
  guide: guideFrom('guideTeleport', 'guideTeleportKeys'),
  enter(navigator) {
    aims.set(navigator, { swing: 0, step: 0, pointer: navigator.pointer });
  },
  tick(navigator, stick, seconds) {
    const aim = aims.get(navigator);
    if (!aim) return;
    if (stick.flickForward < 0) aim.step = (aim.step + 1) % REACHES.length;
    // A stick that is on its way forward must not drag the marker sideways.
    if (Math.abs(stick.right) > Math.abs(stick.forward)) {
      aim.swing = clamp(
        aim.swing + stick.right * SWING_DEGREES_PER_SECOND * seconds,
        -WIDEST_SWING_DEGREES,
        WIDEST_SWING_DEGREES,
      );
    }
    navigator.aim(aim.swing, REACHES[aim.step]);
    // The push with which another device takes over must not send the visitor to a spot that they have not seen marked.
    const { pointer } = navigator;
    if (!(stick.forward || stick.right)) aim.pointer = pointer;
    if (stick.flickForward > 0 && aim.pointer === pointer && navigator.teleportToTarget()) aim.swing = 0;
  },
};
