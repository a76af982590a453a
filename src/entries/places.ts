import { defineComponent } from '../aframe/define';
import { mapAddOns } from '../components/map/add-ons';
import { addToMap } from '../components/places/map-extras';
import { NamedPlace } from '../components/places/named-place';
import { listOpenerFor, PLACES_MODE, placesMode } from '../components/places/places-mode';
import { placesList } from '../map/settings-rows';
import { registerMode } from '../navigator/modes/registry';
import { loadPart } from './load';

export * from './common';
export * from './controls';

loadPart(() => {
  registerMode(PLACES_MODE, placesMode);
  mapAddOns.add(addToMap);
  placesList.openerFor = listOpenerFor;
  defineComponent('named-place', NamedPlace);
});
