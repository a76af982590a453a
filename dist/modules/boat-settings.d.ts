import type { BoatCamera } from '../types/components/boat/boat-camera';
import type { BoatHelm } from '../types/components/boat/boat-helm';
import type { BoatHorn, BoatHornEvents } from '../types/components/boat/boat-horn';
import type { BoatHull } from '../types/components/world/boat-hull';
import type { BoatMinimap, BoatMinimapEvents } from '../types/components/map/boat-minimap';
import type { BoatPhysics, BoatPhysicsEvents } from '../types/components/boat/boat-physics';
import type { BoatSettings, BoatSettingsEvents } from '../types/components/settings/boat-settings';
import type { JoystickBoat } from '../types/components/boat/joystick-boat';
import type { KeyboardBoat } from '../types/components/boat/keyboard-boat';
import type { MapMarker, MapMarkerEvents } from '../types/components/map/map-marker';
import type { ScreenPanels } from '../types/components/ui/screen-panels';
import type { SolidSurface, SolidSurfaceEvents } from '../types/components/world/solid-surface';

export * from '../types/entries/boat-settings';
export type * from '../types/entries/types';
export type { BoatCamera };
export type { BoatHelm };
export type { BoatHorn, BoatHornEvents };
export type { BoatHull };
export type { BoatMinimap, BoatMinimapEvents };
export type { BoatPhysics, BoatPhysicsEvents };
export type { BoatSettings, BoatSettingsEvents };
export type { JoystickBoat };
export type { KeyboardBoat };
export type { MapMarker, MapMarkerEvents };
export type { ScreenPanels };
export type { SolidSurface, SolidSurfaceEvents };

declare module '../types/entries/types' {
  interface EventDetails extends BoatHornEvents {}
  interface EventDetails extends BoatMinimapEvents {}
  interface EventDetails extends BoatPhysicsEvents {}
  interface EventDetails extends BoatSettingsEvents {}
  interface EventDetails extends MapMarkerEvents {}
  interface EventDetails extends SolidSurfaceEvents {}
}
