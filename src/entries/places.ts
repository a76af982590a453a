import { defineComponent } from '../aframe/define';
import { mapAddOns } from '../components/map/add-ons';
import { navigatorAddOns } from '../components/navigator/add-ons';
import { addToMap } from '../components/places/map-extras';
import { NamedPlace } from '../components/places/named-place';
import { NoGoZone } from '../components/places/no-go-zone';
import { listOpenerFor, PLACES_MODE, placesMode } from '../components/places/places-mode';
import { travelRows } from '../components/places/settings-rows';
import { Travel } from '../components/places/travel';
import { placesList } from '../map/settings-rows';
import { registerMode } from '../navigator/modes/registry';
import { settingsRows } from '../ui/menu';
import { loadPart } from './load';

export * from './common';
export * from './controls';

loadPart(() => {
  registerMode(PLACES_MODE, placesMode);
  mapAddOns.add(addToMap);
  placesList.openerFor = listOpenerFor;
  settingsRows.add(travelRows);
  defineComponent('named-place', NamedPlace);
  defineComponent('no-go-zone', NoGoZone);
  navigatorAddOns.add((scope) => new Travel(scope));
});
