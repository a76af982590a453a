import type { NavigatorSettings, NavigatorSettingsEvents } from '../types/components/settings/navigator-settings';
import type { OneHandedNavigator, OneHandedNavigatorEvents } from '../types/components/navigator/one-handed-navigator';
import type { ScreenPanels } from '../types/components/ui/screen-panels';
import type { SolidSurface, SolidSurfaceEvents } from '../types/components/world/solid-surface';

export * from '../types/entries/navigator';
export type * from '../types/entries/types';
export type { NavigatorSettings, NavigatorSettingsEvents };
export type { OneHandedNavigator, OneHandedNavigatorEvents };
export type { ScreenPanels };
export type { SolidSurface, SolidSurfaceEvents };

declare module '../types/entries/types' {
  interface EventDetails extends NavigatorSettingsEvents {}
  interface EventDetails extends OneHandedNavigatorEvents {}
  interface EventDetails extends SolidSurfaceEvents {}
}
