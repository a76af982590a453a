import { clamp } from '../../core/math/scalar';
import { ICONS } from '../../ui/icons';
import { translate } from '../strings';
import { guideFrom } from './advice';
import type { Mode } from './registry';

interface Aiming {
  /** Whatever is pointing. It is only compared with itself. */
  readonly pointer: unknown;
  readonly turnsMarker: boolean;
  aim(swingDegrees: number, shareOfRange: number, turnDegrees?: number): void;
  teleportToTarget(): boolean;
}

/** With no hand to point with, pulling back steps through these shares of the range, and sideways swings the arc. */
const REACHES = [1, 0.6, 0.35, 0.18];
const SWING_DEGREES_PER_SECOND = 45;
const WIDEST_SWING_DEGREES = 45;
const ARROW_DEGREES = 45;

const aims = new WeakMap<object, { swing: number; turn: number; step: number; pointer: unknown }>();

export const teleportation: Mode<Aiming> = {
  get label() {
    return translate('teleportation');
  },
  icon: ICONS.teleportation,
  guide: guideFrom('guideTeleport', 'guideTeleportKeys'),
  enter(navigator) {
    aims.set(navigator, { swing: 0, turn: 0, step: 0, pointer: navigator.pointer });
  },
  tick(navigator, stick, seconds) {
    const aim = aims.get(navigator);
    if (!aim) return;
    if (stick.flickForward < 0) aim.step = (aim.step + 1) % REACHES.length;
    // A stick that is on its way forward must not drag the marker sideways.
    const isSideways = Math.abs(stick.right) > Math.abs(stick.forward);
    const { turnsMarker } = navigator;
    if (isSideways && turnsMarker) aim.turn += stick.flickRight * ARROW_DEGREES;
    else if (isSideways) {
      aim.swing = clamp(
        aim.swing + stick.right * SWING_DEGREES_PER_SECOND * seconds,
        -WIDEST_SWING_DEGREES,
        WIDEST_SWING_DEGREES,
      );
    }
    navigator.aim(aim.swing, REACHES[aim.step], turnsMarker ? aim.turn : undefined);
    // The push with which another device takes over must not send the visitor to a spot that they have not seen marked.
    const { pointer } = navigator;
    if (!(stick.forward || stick.right)) aim.pointer = pointer;
    if (stick.flickForward > 0 && aim.pointer === pointer && navigator.teleportToTarget()) aim.swing = aim.turn = 0;
  },
};
