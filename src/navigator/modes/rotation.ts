import { ICONS } from '../../ui/icons';
import type { NavigatorOptions } from '../options';
import { translate } from '../strings';
import { guideFrom } from './advice';
import type { Mode } from './registry';

interface Turning {
  readonly options: Pick<NavigatorOptions, 'turnStyle' | 'smoothTurnSpeed' | 'snapRotationAngle'>;
  turn(degrees: number): void;
}

export const rotation: Mode<Turning> = {
  get label() {
    return translate('rotation');
  },
  icon: ICONS.rotation,
  guide: guideFrom('guideTurn', 'guideTurnKeys'),
  tick(navigator, stick, seconds) {
    const { turnStyle, smoothTurnSpeed, snapRotationAngle } = navigator.options;
    navigator.turn(
      turnStyle === 'smooth' ? stick.right * smoothTurnSpeed * seconds : stick.flickRight * snapRotationAngle,
    );
  },
};
