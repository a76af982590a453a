import { defineComponent } from '../aframe/define';
import { NamedPlace } from '../components/places/named-place';
import { PLACES_MODE, placesMode } from '../components/places/places-mode';
import { registerMode } from '../navigator/modes/registry';
import { loadPart } from './load';

export * from './common';
export * from './controls';

loadPart(() => {
  registerMode(PLACES_MODE, placesMode);
  defineComponent('named-place', NamedPlace);
});
