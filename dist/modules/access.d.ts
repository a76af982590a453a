import type { ScreenPanels } from '../types/components/ui/screen-panels';
import type { SolidSurface, SolidSurfaceEvents } from '../types/components/world/solid-surface';

export * from '../types/entries/access';
export type * from '../types/entries/types';
export type { ScreenPanels };
export type { SolidSurface, SolidSurfaceEvents };

declare module '../types/entries/types' {
  interface EventDetails extends SolidSurfaceEvents {}
}
