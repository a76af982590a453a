import type { BoatHull } from '../types/components/world/boat-hull';
import type { SolidSurface, SolidSurfaceEvents } from '../types/components/world/solid-surface';
import type { SurfaceRider } from '../types/components/world/surface-rider';

export * from '../types/entries/surface-rider';
export type * from '../types/entries/types';
export type { BoatHull };
export type { SolidSurface, SolidSurfaceEvents };
export type { SurfaceRider };

declare module '../types/entries/types' {
  interface EventDetails extends SolidSurfaceEvents {}
}
