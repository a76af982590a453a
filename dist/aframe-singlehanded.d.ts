import type { BoatBerth, BoatBerthEvents } from './types/components/boat/boat-berth';
import type { BoatCamera } from './types/components/boat/boat-camera';
import type { BoatFloating } from './types/components/sea/boat-floating';
import type { BoatHelm } from './types/components/boat/boat-helm';
import type { BoatHorn, BoatHornEvents } from './types/components/boat/boat-horn';
import type { BoatHull } from './types/components/world/boat-hull';
import type { BoatMinimap, BoatMinimapEvents } from './types/components/map/boat-minimap';
import type { BoatModel, BoatModelEvents } from './types/components/boat/boat-model';
import type { BoatPhysics, BoatPhysicsEvents } from './types/components/boat/boat-physics';
import type { BoatPilot, BoatPilotEvents } from './types/components/boat/boat-pilot';
import type { BoatSettings, BoatSettingsEvents } from './types/components/settings/boat-settings';
import type { BoatSound } from './types/components/boat/boat-sound';
import type { BoatWake } from './types/components/sea/boat-wake';
import type { JoystickBoat } from './types/components/boat/joystick-boat';
import type { KeyboardBoat } from './types/components/boat/keyboard-boat';
import type { MapMarker, MapMarkerEvents } from './types/components/map/map-marker';
import type { NamedPlace, NamedPlaceEvents } from './types/components/places/named-place';
import type { NavigatorSettings, NavigatorSettingsEvents } from './types/components/settings/navigator-settings';
import type { NoGoZone } from './types/components/places/no-go-zone';
import type { OneHandedNavigator, OneHandedNavigatorEvents } from './types/components/navigator/one-handed-navigator';
import type { ScreenPanels } from './types/components/ui/screen-panels';
import type { SeaCutout } from './types/components/sea/sea-cutout';
import type { SeaSurface } from './types/components/sea/sea-surface';
import type { SolidSurface, SolidSurfaceEvents } from './types/components/world/solid-surface';
import type { SurfaceRider } from './types/components/world/surface-rider';
import type { UsableObject, UsableObjectEvents } from './types/components/using/usable-object';
import type { SharedBoat, SharedBoatEvents } from './types/components/crew/shared-boat';
import type { SharedSea } from './types/components/crew/shared-sea';
import type { SharedVisitor, SharedVisitorEvents } from './types/components/crew/shared-visitor';

export * from './types/entries/full';
export type * from './types/entries/types';
export type { BoatBerth, BoatBerthEvents };
export type { BoatCamera };
export type { BoatFloating };
export type { BoatHelm };
export type { BoatHorn, BoatHornEvents };
export type { BoatHull };
export type { BoatMinimap, BoatMinimapEvents };
export type { BoatModel, BoatModelEvents };
export type { BoatPhysics, BoatPhysicsEvents };
export type { BoatPilot, BoatPilotEvents };
export type { BoatSettings, BoatSettingsEvents };
export type { BoatSound };
export type { BoatWake };
export type { JoystickBoat };
export type { KeyboardBoat };
export type { MapMarker, MapMarkerEvents };
export type { NamedPlace, NamedPlaceEvents };
export type { NavigatorSettings, NavigatorSettingsEvents };
export type { NoGoZone };
export type { OneHandedNavigator, OneHandedNavigatorEvents };
export type { ScreenPanels };
export type { SeaCutout };
export type { SeaSurface };
export type { SolidSurface, SolidSurfaceEvents };
export type { SurfaceRider };
export type { UsableObject, UsableObjectEvents };
export type { SharedBoat, SharedBoatEvents };
export type { SharedSea };
export type { SharedVisitor, SharedVisitorEvents };
export as namespace Singlehanded;

declare module './types/entries/types' {
  interface EventDetails extends BoatBerthEvents {}
  interface EventDetails extends BoatHornEvents {}
  interface EventDetails extends BoatMinimapEvents {}
  interface EventDetails extends BoatModelEvents {}
  interface EventDetails extends BoatPhysicsEvents {}
  interface EventDetails extends BoatPilotEvents {}
  interface EventDetails extends BoatSettingsEvents {}
  interface EventDetails extends MapMarkerEvents {}
  interface EventDetails extends NamedPlaceEvents {}
  interface EventDetails extends NavigatorSettingsEvents {}
  interface EventDetails extends OneHandedNavigatorEvents {}
  interface EventDetails extends SolidSurfaceEvents {}
  interface EventDetails extends UsableObjectEvents {}
  interface EventDetails extends SharedBoatEvents {}
  interface EventDetails extends SharedVisitorEvents {}
}
