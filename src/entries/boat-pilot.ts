import { defineComponent } from '../aframe/define';
import { BoatBerth } from '../components/boat/boat-berth';
import { BoatPilot } from '../components/boat/boat-pilot';
import { loadPart } from './load';

export * from './boat';

loadPart(() => {
  defineComponent('boat-pilot', BoatPilot);
  defineComponent('boat-berth', BoatBerth);
});
