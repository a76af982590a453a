// What the parts that have controls share: the navigator and the boat.
import { defineComponent } from '../aframe/define';
import { ScreenPanels } from '../components/ui/screen-panels';
import { SolidSurface } from '../components/world/solid-surface';
import * as sources from '../input/registered-sources';
import { loadPart, ofRunningCopy } from './load';

export type { InputSource } from '../input/intent';

loadPart(() => {
  defineComponent('solid-surface', SolidSurface);
  defineComponent('screen-panels', ScreenPanels);
});

/** Adds a device, which works every mode and menu, and with no navigator any `boat-helm`. Returns a function that removes it. */
export const registerInputSource = ofRunningCopy('registerInputSource', sources.registerInputSource);
