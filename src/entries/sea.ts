import { defineComponent, definePrimitive } from '../aframe/define';
import { seaPrimitive } from '../components/sea/a-sea';
import { BoatFloating } from '../components/sea/boat-floating';
import { BoatWake } from '../components/sea/boat-wake';
import { SeaCutout } from '../components/sea/sea-cutout';
import { SeaSurface } from '../components/sea/sea-surface';
import { BoatHull } from '../components/world/boat-hull';
import { loadPart } from './load';

export * from './common';

loadPart(() => {
  defineComponent('boat-hull', BoatHull);
  defineComponent('sea-surface', SeaSurface);
  defineComponent('sea-cutout', SeaCutout);
  defineComponent('boat-floating', BoatFloating);
  defineComponent('boat-wake', BoatWake);
  definePrimitive('a-sea', seaPrimitive);
});
