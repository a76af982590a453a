// What the sea gains where it meets land and boats.
import { seaAddOns } from '../components/sea/add-ons';
import { addLooks } from '../components/sea/looks';
import { addShore } from '../components/sea/shore';
import { loadPart } from './load';

export * from './sea';

loadPart(() => {
  for (const addOn of [addShore, addLooks]) seaAddOns.add(addOn);
});
