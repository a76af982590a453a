import { length2d } from '../../core/math/scalar';
import { ICONS } from '../../ui/icons';
import type { NavigatorOptions } from '../options';
import { translate } from '../strings';
import { guideFrom } from './advice';
import type { Mode } from './registry';

interface Walking {
  readonly options: Pick<NavigatorOptions, 'movementSpeed'>;
  walk(forward: number, right: number): void;
}

export const locomotion: Mode<Walking> = {
  get label() {
    return translate('locomotion');
  },
  icon: ICONS.locomotion,
  guide: guideFrom('guideWalk', 'guideWalkKeys'),
  tick(navigator, { forward, right }, seconds) {
    if (!forward && !right) return;
    const metres = (navigator.options.movementSpeed * seconds) / Math.max(length2d(forward, right), 1);
    navigator.walk(forward * metres, right * metres);
  },
};
