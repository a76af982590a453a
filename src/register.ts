import { defineComponent } from './aframe/define';
import { registerStage } from './aframe/stage';
import { aframe } from './aframe/types';
import { BoatCamera } from './components/boat-camera';
import { BoatFloating } from './components/boat-floating';
import { BoatHelm } from './components/boat-helm';
import { BoatHorn } from './components/boat-horn';
import { BoatHull } from './components/boat-hull';
import { BoatMinimap } from './components/boat-minimap';
import { BoatModel } from './components/boat-model';
import { BoatPhysics } from './components/boat-physics';
import { BoatWake } from './components/boat-wake';
import { JoystickBoat } from './components/joystick-boat';
import { KeyboardBoat } from './components/keyboard-boat';
import { MapMarker } from './components/map-marker';
import { NavigatorSettings } from './components/navigator-settings';
import { OneHandedNavigator } from './components/one-handed-navigator';
import { ScreenPanels } from './components/screen-panels';
import { SeaCutout } from './components/sea-cutout';
import { SeaSurface } from './components/sea-surface';
import { SolidSurface } from './components/solid-surface';
import { SurfaceRider } from './components/surface-rider';
import { registerBuiltInModes } from './navigation/modes';
import { boatPrimitive } from './primitives/a-boat';
import { seaPrimitive } from './primitives/a-sea';

// A-Frame warns of a `before` or `after` that is not registered yet, so a component follows those that it names.
registerStage();
registerBuiltInModes();
defineComponent('solid-surface', SolidSurface);
defineComponent('surface-rider', SurfaceRider);
defineComponent('boat-hull', BoatHull);
defineComponent('boat-physics', BoatPhysics);
defineComponent('boat-horn', BoatHorn);
defineComponent('boat-helm', BoatHelm);
defineComponent('keyboard-boat', KeyboardBoat);
defineComponent('joystick-boat', JoystickBoat);
defineComponent('boat-camera', BoatCamera);
defineComponent('boat-minimap', BoatMinimap);
defineComponent('map-marker', MapMarker);
defineComponent('one-handed-navigator', OneHandedNavigator);
defineComponent('navigator-settings', NavigatorSettings);
defineComponent('screen-panels', ScreenPanels);
defineComponent('sea-surface', SeaSurface);
defineComponent('sea-cutout', SeaCutout);
defineComponent('boat-floating', BoatFloating);
defineComponent('boat-model', BoatModel);
defineComponent('boat-wake', BoatWake);

for (const [tag, primitive] of Object.entries({ 'a-sea': seaPrimitive, 'a-boat': boatPrimitive })) {
  if (!customElements.get(tag)) aframe().registerPrimitive(tag, primitive);
}
