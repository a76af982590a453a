import { Access } from '../components/access/access';
import { navigatorAddOns } from '../components/navigator/add-ons';
import { boatPanelAddOns } from '../components/settings/add-ons';
import { loadPart } from './load';

export * from './common';
export * from './controls';

loadPart(() => {
  navigatorAddOns.add((scope) => new Access(scope));
  boatPanelAddOns.add((scope, menu) => new Access(scope, menu));
});
