import { Access, accessParts } from '../components/access/access';
import { aidInput } from '../components/access/input-aids';
import { navigatorAddOns } from '../components/navigator/add-ons';
import { boatPanelAddOns } from '../components/settings/add-ons';
import { loadPart } from './load';

export * from './common';
export * from './controls';

loadPart(() => {
  accessParts.add(aidInput);
  navigatorAddOns.add((scope) => new Access(scope));
  boatPanelAddOns.add((scope, menu) => new Access(scope, menu));
});
