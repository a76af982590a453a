import { defineComponent } from '../aframe/define';
import { registerStage } from '../core/clock';
import { aframe } from '../core/entity';
import { BoatCamera } from '../components/boat/boat-camera';
import { BoatFloating } from '../components/sea/boat-floating';
import { BoatHelm } from '../components/boat/boat-helm';
import { BoatHorn } from '../components/boat/boat-horn';
import { BoatHull } from '../components/world/boat-hull';
import { BoatMinimap } from '../components/map/boat-minimap';
import { BoatModel } from '../components/boat/boat-model';
import { BoatPhysics } from '../components/boat/boat-physics';
import { BoatWake } from '../components/sea/boat-wake';
import { JoystickBoat } from '../components/boat/joystick-boat';
import { KeyboardBoat } from '../components/boat/keyboard-boat';
import { MapMarker } from '../components/map/map-marker';
import { NavigatorSettings } from '../components/settings/navigator-settings';
import { OneHandedNavigator } from '../components/navigator/one-handed-navigator';
import { ScreenPanels } from '../components/ui/screen-panels';
import { SeaCutout } from '../components/sea/sea-cutout';
import { SeaSurface } from '../components/sea/sea-surface';
import { SolidSurface } from '../components/world/solid-surface';
import { SurfaceRider } from '../components/world/surface-rider';
import { registerBuiltInModes } from '../navigator/modes/index';
import { boatPrimitive } from '../components/boat/a-boat';
import { seaPrimitive } from '../components/sea/a-sea';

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
