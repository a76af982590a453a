import type { Entity } from '../../core/entity';
import type { Mode } from '../../navigator/modes/registry';
import { translate } from '../../settings/strings';
import { ICONS } from '../../ui/icons';
import { componentOn } from '../lookup';

export const SETTINGS_MODE = 'settings';

export const settingsMode: Mode<{ readonly el: Entity }> = {
  get label() {
    return translate('settings');
  },
  icon: ICONS.settings,
  isMenu: true,
  available: ({ el }) => !!componentOn(el, 'navigator-settings'),
  tick: ({ el }, stick) => componentOn(el, 'navigator-settings')?.menu.steer(stick),
};
