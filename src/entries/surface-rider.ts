import { defineComponent } from '../aframe/define';
import { BoatHull } from '../components/world/boat-hull';
import { SolidSurface } from '../components/world/solid-surface';
import { SurfaceRider } from '../components/world/surface-rider';
import { loadPart } from './load';

export * from './common';

loadPart(() => {
  defineComponent('solid-surface', SolidSurface);
  defineComponent('surface-rider', SurfaceRider);
  defineComponent('boat-hull', BoatHull);
});
