import type { BoatFloating } from '../types/components/sea/boat-floating';
import type { BoatHull } from '../types/components/world/boat-hull';
import type { BoatSound } from '../types/components/boat/boat-sound';
import type { BoatWake } from '../types/components/sea/boat-wake';
import type { SeaCutout } from '../types/components/sea/sea-cutout';
import type { SeaSurface } from '../types/components/sea/sea-surface';

export * from '../types/entries/shore';
export type * from '../types/entries/types';
export type { BoatFloating };
export type { BoatHull };
export type { BoatSound };
export type { BoatWake };
export type { SeaCutout };
export type { SeaSurface };

declare module '../types/entries/types' {
}
