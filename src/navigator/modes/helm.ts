import type { Entity } from '../../core/entity';
import type { Axes } from '../../core/input-sum';
import { ICONS } from '../../ui/icons';
import { translate } from '../strings';
import { guideFrom } from './advice';
import type { Mode } from './registry';

interface Steering {
  readonly el: Entity;
  readonly helm: { steerFrom(navigator: { readonly el: Entity }, stick: Readonly<Axes>): void } | null;
}

export const helm: Mode<Steering> = {
  get label() {
    return translate('helm');
  },
  icon: ICONS.helm,
  guide: guideFrom('guideSail', 'guideSailKeys'),
  steers: true,
  available: (navigator) => !!navigator.helm,
  tick(navigator, stick) {
    navigator.helm?.steerFrom(navigator, stick);
  },
};
