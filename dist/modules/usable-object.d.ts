import type { ScreenPanels } from '../types/components/ui/screen-panels';
import type { SolidSurface, SolidSurfaceEvents } from '../types/components/world/solid-surface';
import type { UsableObject, UsableObjectEvents } from '../types/components/using/usable-object';

export * from '../types/entries/usable-object';
export type * from '../types/entries/types';
export type { ScreenPanels };
export type { SolidSurface, SolidSurfaceEvents };
export type { UsableObject, UsableObjectEvents };

declare module '../types/entries/types' {
  interface EventDetails extends SolidSurfaceEvents {}
  interface EventDetails extends UsableObjectEvents {}
}
