import type { NamedPlace, NamedPlaceEvents } from '../types/components/places/named-place';
import type { NoGoZone } from '../types/components/places/no-go-zone';
import type { ScreenPanels } from '../types/components/ui/screen-panels';
import type { SolidSurface, SolidSurfaceEvents } from '../types/components/world/solid-surface';

export * from '../types/entries/places';
export type * from '../types/entries/types';
export type { NamedPlace, NamedPlaceEvents };
export type { NoGoZone };
export type { ScreenPanels };
export type { SolidSurface, SolidSurfaceEvents };

declare module '../types/entries/types' {
  interface EventDetails extends NamedPlaceEvents {}
  interface EventDetails extends SolidSurfaceEvents {}
}
