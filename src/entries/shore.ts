// What the sea gains where it meets land and boats.
import { lakeLayers } from '../map/view/lake-layers';
import { layersOf } from '../map/view/lakes';
import { loadPart } from './load';

export * from './sea';

loadPart(() => {
  lakeLayers.of = layersOf;
});
