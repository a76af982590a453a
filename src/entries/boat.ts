import { defineComponent } from '../aframe/define';
import { BoatCamera } from '../components/boat/boat-camera';
import { BoatHelm } from '../components/boat/boat-helm';
import { BoatHorn } from '../components/boat/boat-horn';
import { BoatPhysics } from '../components/boat/boat-physics';
import { JoystickBoat } from '../components/boat/joystick-boat';
import { KeyboardBoat } from '../components/boat/keyboard-boat';
import { boatRows } from '../components/boat/settings-rows';
import { BoatMinimap } from '../components/map/boat-minimap';
import { MapMarker } from '../components/map/map-marker';
import { BoatHull } from '../components/world/boat-hull';
import { markerRows } from '../map/settings-rows';
import { settingsRows } from '../ui/menu';
import { loadPart } from './load';

export * from './common';
export * from './controls';

loadPart(() => {
  for (const rows of [boatRows, markerRows]) settingsRows.add(rows);
  defineComponent('boat-hull', BoatHull);
  defineComponent('boat-physics', BoatPhysics);
  defineComponent('boat-horn', BoatHorn);
  defineComponent('boat-helm', BoatHelm);
  defineComponent('keyboard-boat', KeyboardBoat);
  defineComponent('joystick-boat', JoystickBoat);
  defineComponent('boat-camera', BoatCamera);
  defineComponent('boat-minimap', BoatMinimap);
  defineComponent('map-marker', MapMarker);
});
