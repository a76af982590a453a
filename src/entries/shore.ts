// What the sea gains where it meets land and boats, and the sound of both.
import { defineComponent } from '../aframe/define';
import { BoatSound } from '../components/boat/boat-sound';
import { seaAddOns } from '../components/sea/add-ons';
import { addLooks } from '../components/sea/looks';
import { startSeaSound } from '../components/sea/sea-sound';
import { addShore } from '../components/sea/shore';
import { soundRows } from '../components/settings/sound-rows';
import { lakeLayers } from '../map/view/lake-layers';
import { layersOf } from '../map/view/lakes';
import { settingsRows } from '../ui/menu';
import { loadPart } from './load';

export * from './sea';

loadPart(() => {
  lakeLayers.of = layersOf;
  defineComponent('boat-sound', BoatSound);
  for (const addOn of [addShore, addLooks, startSeaSound]) seaAddOns.add(addOn);
  settingsRows.add(soundRows);
});
