import { defineComponent } from '../aframe/define';
import { aframe } from '../aframe/global';
import { registerSystem } from '../aframe/system';
import { boatPrimitive } from '../components/boat/a-boat';
import { BoatCamera } from '../components/boat/boat-camera';
import { BoatHelm } from '../components/boat/boat-helm';
import { BoatHorn } from '../components/boat/boat-horn';
import { BoatModel } from '../components/boat/boat-model';
import { BoatPhysics } from '../components/boat/boat-physics';
import { JoystickBoat } from '../components/boat/joystick-boat';
import { KeyboardBoat } from '../components/boat/keyboard-boat';
import { boatRows } from '../components/boat/settings-rows';
import { BoatMinimap } from '../components/map/boat-minimap';
import { MapMarker } from '../components/map/map-marker';
import { OneHandedNavigator } from '../components/navigator/one-handed-navigator';
import { navigatorRows } from '../components/navigator/settings-rows';
import { seaPrimitive } from '../components/sea/a-sea';
import { BoatFloating } from '../components/sea/boat-floating';
import { BoatWake } from '../components/sea/boat-wake';
import { SeaCutout } from '../components/sea/sea-cutout';
import { SeaSurface } from '../components/sea/sea-surface';
import { NavigatorSettings } from '../components/settings/navigator-settings';
import { SETTINGS_MODE, settingsMode } from '../components/settings/settings-mode';
import { ScreenPanels } from '../components/ui/screen-panels';
import { BoatHull } from '../components/world/boat-hull';
import { SolidSurface } from '../components/world/solid-surface';
import { SurfaceRider } from '../components/world/surface-rider';
import { markerRows } from '../map/settings-rows';
import { helm } from '../navigator/modes/helm';
import { locomotion } from '../navigator/modes/locomotion';
import { registerMode } from '../navigator/modes/registry';
import { rotation } from '../navigator/modes/rotation';
import { teleportation } from '../navigator/modes/teleportation';
import { settingsRows } from '../ui/menu';

registerSystem();
// Each mode beeps a little higher than the one before.
for (const [name, mode] of Object.entries({ locomotion, rotation, teleportation, helm, [SETTINGS_MODE]: settingsMode }))
  registerMode<OneHandedNavigator>(name, mode);
for (const rows of [navigatorRows, boatRows, markerRows]) settingsRows.add(rows);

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
