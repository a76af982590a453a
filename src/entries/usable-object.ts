import { defineComponent } from '../aframe/define';
import { UsableObject } from '../components/using/usable-object';
import { USE_MODE } from '../components/using/use-controls';
import { useMode } from '../components/using/use-mode';
import { registerMode } from '../navigator/modes/registry';
import { loadPart } from './load';

export * from './common';
export * from './controls';

loadPart(() => {
  registerMode(USE_MODE, useMode);
  defineComponent('usable-object', UsableObject);
});
