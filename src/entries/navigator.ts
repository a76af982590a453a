import { defineComponent } from '../aframe/define';
import type { NavigationMode } from '../components/navigator/navigation-mode';
import { OneHandedNavigator } from '../components/navigator/one-handed-navigator';
import { navigatorRows } from '../components/navigator/settings-rows';
import { NavigatorSettings } from '../components/settings/navigator-settings';
import { SETTINGS_MODE, settingsMode } from '../components/settings/settings-mode';
import { helm } from '../navigator/modes/helm';
import { locomotion } from '../navigator/modes/locomotion';
import { registerMode } from '../navigator/modes/registry';
import { rotation } from '../navigator/modes/rotation';
import { teleportation } from '../navigator/modes/teleportation';
import { settingsRows } from '../ui/menu';
import { loadPart, ofRunningCopy } from './load';

export * from './common';
export * from './controls';
export * from './page-settings';
export type { ModeHook, NavigationMode } from '../components/navigator/navigation-mode';
export type { Stick } from '../input/stick';
export type { Choices } from '../navigator/choices';

loadPart(() => {
  // Each mode beeps a little higher than the one before.
  const modes = { locomotion, rotation, teleportation, helm, [SETTINGS_MODE]: settingsMode };
  for (const [name, mode] of Object.entries(modes)) registerMode<OneHandedNavigator>(name, mode);
  settingsRows.add(navigatorRows);
  defineComponent('one-handed-navigator', OneHandedNavigator);
  defineComponent('navigator-settings', NavigatorSettings);
});

/** Adds a mode, which joins a navigator's cycle where its `modes` lists it. Names are read in any letter case. Returns a function that removes it. */
export const registerNavigationMode = ofRunningCopy('registerNavigationMode', (name: string, mode: NavigationMode) =>
  registerMode(name, mode),
);
