import type { Entity } from '../../core/entity';
import type { Mode } from '../../navigator/modes/registry';
import { translate, translateOrOmit } from '../../using/strings';
import { USABLES } from '../../using/usable';
import { USE_ICON } from '../../using/view/prompt';
import { USERS } from '../../world/places/usables';
import type { ActiveUser } from './active-user';

const userOn = (el: Entity) => USERS.on(el) as ActiveUser | undefined;

export const useMode: Mode<{ readonly el: Entity }> = {
  get label() {
    return translate('use');
  },
  icon: USE_ICON,
  guide: (stick, isAtKeys) => translateOrOmit(isAtKeys ? 'guideUseKeys' : 'guideUse', { stick }),
  isInUse: (scene) => !!USABLES.all(scene).length,
  available: ({ el }) => !!userOn(el)?.range.inRange.length,
  tick({ el }, { forward, right, flickForward, flickRight }) {
    // A push is never exactly straight, and one that is meant to choose must not use.
    if (Math.abs(right) > Math.abs(forward)) {
      if (flickRight) userOn(el)?.moveFocus(flickRight);
    } else if (flickForward > 0) userOn(el)?.use();
  },
};
