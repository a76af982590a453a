import { Registry } from '../../core/registry';
import type { Scope } from '../../core/scope';
import type { SettingsMenu } from '../../settings/settings-menu';

/** What other modules add to a boat that has its own panel, for want of a navigator. Each is started in a scope on the boat. */
export const boatPanelAddOns = new Registry<(scope: Scope, menu: SettingsMenu) => void>();
