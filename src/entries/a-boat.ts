// The ready-made boat, with the two parts that it is made of.
import { defineComponent, definePrimitive } from '../aframe/define';
import { boatPrimitive } from '../components/boat/a-boat';
import { BoatModel } from '../components/boat/boat-model';
import { loadPart } from './load';

export * from './boat';
export * from './shore';

loadPart(() => {
  defineComponent('boat-model', BoatModel);
  definePrimitive('a-boat', boatPrimitive);
});
