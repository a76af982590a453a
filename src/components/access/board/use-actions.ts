import type { Action } from '../../../access/board/action';
import { translate } from '../../../access/board/strings';
import type { Entity } from '../../../core/entity';
import { USE_ICON } from '../../../using/view/prompt';
import { USERS } from '../../../world/places/usables';
import type { ActiveUser } from '../../using/active-user';

/** An action for each thing in range, in the page's order. */
export function useActions(el: Entity): Action[] {
  const user = USERS.on(el) as ActiveUser | undefined;
  if (!user) return [];
  return user.range.inRange.map((usable) => ({
    label: user.titleOf(usable),
    icon: USE_ICON,
    note: usable.settings.description,
    act: () => user.useChosen(usable),
  }));
}

export function useGroup(el: Entity): Action | false {
  return useActions(el).length > 0 && { label: translate('boardUse'), icon: USE_ICON, actions: () => useActions(el) };
}
