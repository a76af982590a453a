import { Access, accessParts } from '../components/access/access';
import { guidanceRows } from '../components/access/guidance/actions';
import { LISTEN_MODE, listenMode } from '../components/access/guidance/listen-mode';
import { startGuidance } from '../components/access/guidance/start';
import { boardActions } from '../components/access/board/action-tree';
import { offerHead } from '../components/access/head';
import { offerHeadAndTaps } from '../components/access/offer';
import { lookActions } from '../components/access/screen-actions';
import { aidInput } from '../components/access/input-aids';
import { offerTaps } from '../components/access/taps';
import { startSwitch } from '../components/access/switch/switch';
import { startPreferences } from '../components/access/preferences/preferences';
import { accessRows } from '../components/access/preferences/rows';
import { safePlaceActions } from '../components/access/preferences/safe-place';
import { navigatorAddOns } from '../components/navigator/add-ons';
import { boatPanelAddOns } from '../components/settings/add-ons';
import { registerMode } from '../navigator/modes/registry';
import { settingsRows } from '../ui/menu';
import { loadPart } from './load';

export * from './common';
export * from './controls';

loadPart(() => {
  accessParts.add(aidInput);
  settingsRows.add(accessRows);
  accessParts.add(startPreferences);
  boardActions.add(safePlaceActions);
  accessParts.add(offerTaps);
  accessParts.add(startSwitch);
  accessParts.add(startGuidance);
  registerMode(LISTEN_MODE, listenMode);
  settingsRows.add(guidanceRows);
  accessParts.add(offerHead);
  accessParts.add(offerHeadAndTaps);
  boardActions.add(lookActions);
  navigatorAddOns.add((scope) => new Access(scope));
  boatPanelAddOns.add((scope, menu) => new Access(scope, menu));
});
