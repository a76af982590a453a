import type { BoatCamera } from '../types/components/boat/boat-camera';
import type { BoatFloating } from '../types/components/sea/boat-floating';
import type { BoatHelm } from '../types/components/boat/boat-helm';
import type { BoatHorn, BoatHornEvents } from '../types/components/boat/boat-horn';
import type { BoatHull } from '../types/components/world/boat-hull';
import type { BoatMinimap, BoatMinimapEvents } from '../types/components/map/boat-minimap';
import type { BoatModel, BoatModelEvents } from '../types/components/boat/boat-model';
import type { BoatPhysics, BoatPhysicsEvents } from '../types/components/boat/boat-physics';
import type { BoatSound } from '../types/components/boat/boat-sound';
import type { BoatWake } from '../types/components/sea/boat-wake';
import type { JoystickBoat } from '../types/components/boat/joystick-boat';
import type { KeyboardBoat } from '../types/components/boat/keyboard-boat';
import type { MapMarker, MapMarkerEvents } from '../types/components/map/map-marker';
import type { ScreenPanels } from '../types/components/ui/screen-panels';
import type { SeaCutout } from '../types/components/sea/sea-cutout';
import type { SeaSurface } from '../types/components/sea/sea-surface';
import type { SolidSurface, SolidSurfaceEvents } from '../types/components/world/solid-surface';

export * from '../types/entries/a-boat';
export type * from '../types/entries/types';
export type { BoatCamera };
export type { BoatFloating };
export type { BoatHelm };
export type { BoatHorn, BoatHornEvents };
export type { BoatHull };
export type { BoatMinimap, BoatMinimapEvents };
export type { BoatModel, BoatModelEvents };
export type { BoatPhysics, BoatPhysicsEvents };
export type { BoatSound };
export type { BoatWake };
export type { JoystickBoat };
export type { KeyboardBoat };
export type { MapMarker, MapMarkerEvents };
export type { ScreenPanels };
export type { SeaCutout };
export type { SeaSurface };
export type { SolidSurface, SolidSurfaceEvents };

declare module '../types/entries/types' {
  interface EventDetails extends BoatHornEvents {}
  interface EventDetails extends BoatMinimapEvents {}
  interface EventDetails extends BoatModelEvents {}
  interface EventDetails extends BoatPhysicsEvents {}
  interface EventDetails extends MapMarkerEvents {}
  interface EventDetails extends SolidSurfaceEvents {}
}
