import type { BoatCamera } from './types/components/boat-camera';
import type { BoatFloating } from './types/components/boat-floating';
import type { BoatHelm } from './types/components/boat-helm';
import type { BoatHorn, BoatHornEvents } from './types/components/boat-horn';
import type { BoatHull } from './types/components/boat-hull';
import type { BoatMinimap, BoatMinimapEvents } from './types/components/boat-minimap';
import type { BoatModel, BoatModelEvents } from './types/components/boat-model';
import type { BoatPhysics, BoatPhysicsEvents } from './types/components/boat-physics';
import type { BoatWake } from './types/components/boat-wake';
import type { JoystickBoat } from './types/components/joystick-boat';
import type { KeyboardBoat } from './types/components/keyboard-boat';
import type { MapMarker, MapMarkerEvents } from './types/components/map-marker';
import type { NavigatorSettings, NavigatorSettingsEvents } from './types/components/navigator-settings';
import type { OneHandedNavigator, OneHandedNavigatorEvents } from './types/components/one-handed-navigator';
import type { ScreenPanels } from './types/components/screen-panels';
import type { SeaCutout } from './types/components/sea-cutout';
import type { SeaSurface } from './types/components/sea-surface';
import type { SolidSurface, SolidSurfaceEvents } from './types/components/solid-surface';
import type { SurfaceRider } from './types/components/surface-rider';

export * from './types/index';
export type * from './types/types';
export type { BoatCamera };
export type { BoatFloating };
export type { BoatHelm };
export type { BoatHorn, BoatHornEvents };
export type { BoatHull };
export type { BoatMinimap, BoatMinimapEvents };
export type { BoatModel, BoatModelEvents };
export type { BoatPhysics, BoatPhysicsEvents };
export type { BoatWake };
export type { JoystickBoat };
export type { KeyboardBoat };
export type { MapMarker, MapMarkerEvents };
export type { NavigatorSettings, NavigatorSettingsEvents };
export type { OneHandedNavigator, OneHandedNavigatorEvents };
export type { ScreenPanels };
export type { SeaCutout };
export type { SeaSurface };
export type { SolidSurface, SolidSurfaceEvents };
export type { SurfaceRider };
export as namespace Singlehanded;

declare module './types/types' {
  interface EventDetails extends BoatHornEvents {}
  interface EventDetails extends BoatMinimapEvents {}
  interface EventDetails extends BoatModelEvents {}
  interface EventDetails extends BoatPhysicsEvents {}
  interface EventDetails extends MapMarkerEvents {}
  interface EventDetails extends NavigatorSettingsEvents {}
  interface EventDetails extends OneHandedNavigatorEvents {}
  interface EventDetails extends SolidSurfaceEvents {}
}
