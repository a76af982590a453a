import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Role } from '../../core/role';
import type { Scope } from '../../core/scope';
import type { AccessMarkup } from '../../input/access-attributes';
import type { Choices } from '../../navigator/choices';
import type { Mode } from '../../navigator/modes/registry';
import { SettingsMenu } from '../../settings/settings-menu';
import { translate } from '../../settings/strings';
import { ICONS } from '../../ui/icons';
import { componentOn } from '../lookup';

export const SETTINGS_MODE = 'settings';

/** The rigs that have a boat's settings as their last mode, for want of `navigator-settings`. */
export const STAND_INS = new Role<{ modeName: string; choices: Choices; menu: SettingsMenu }>();

/** The rigs whose visitor may have made choices for access, which another module keeps. */
export const ACCESS_CHOICES = new Role<{ readonly choices: Partial<AccessMarkup> }>();

export const settingsOn = (rig: Entity) => componentOn(rig, 'navigator-settings') ?? STAND_INS.on(rig);

export const settingsMode: Mode<{ readonly el: Entity }> = {
  get label() {
    return translate('settings');
  },
  icon: ICONS.settings,
  isMenu: true,
  available: ({ el }) => !!settingsOn(el),
  tick: ({ el }, stick) => settingsOn(el)?.menu.steer(stick),
};

/** A menu that is open while the navigator on the scope's entity is in this mode. */
export function menuAsMode(scope: Scope, restore?: () => void): SettingsMenu {
  const navigator = () => componentOn(scope.el, 'one-handed-navigator');
  let modeBefore = '';
  const menu = new SettingsMenu(scope, {
    isOpen: () => navigator()?.mode === SETTINGS_MODE,
    open: () => navigator()?.setMode(SETTINGS_MODE),
    close() {
      if (modeBefore && modeBefore !== SETTINGS_MODE && navigator()?.isAvailable(modeBefore))
        navigator()?.setMode(modeBefore);
      else navigator()?.nextMode();
    },
    isLive: () => !!navigator()?.controls.isLive,
    hasStick: () => navigator()?.controls.inputKind === 'buttons',
    isModeKey: (code) => !!navigator()?.options.modeKeys.includes(code),
    keyScope: () => navigator()?.options.keyScope ?? 'auto',
    restore,
  });
  scope.listen(scope.el, 'navigator-mode', ({ detail }: CustomEvent<{ previous: string }>) => {
    modeBefore = detail.previous;
  });
  let lastHelm: unknown;
  scope.everyFrame(PHASE.feedback, () => {
    const helm = menu.shownIn && navigator()?.helm;
    menu.update(helm !== lastHelm);
    lastHelm = helm;
  });
  return menu;
}
