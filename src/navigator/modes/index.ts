import { say } from '../../core/strings';
import { ICONS } from '../../ui/icons';
import { registerNavigationMode } from './registry';
import { helm } from './helm';
import { locomotion } from './locomotion';
import { rotation } from './rotation';
import { settings } from './settings';
import { teleportation } from './teleportation';

export function registerBuiltInModes(): void {
  const modes = { locomotion, rotation, teleportation, helm, settings };
  for (const name of Object.keys(modes) as (keyof typeof modes)[]) {
    registerNavigationMode(name, {
      ...modes[name],
      icon: ICONS[name],
      get label() {
        return say(name);
      },
    });
  }
}
