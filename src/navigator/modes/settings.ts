import { componentOn } from '../../aframe/component';
import type { NavigationMode } from './registry';

export const settings: Omit<NavigationMode, 'label'> = {
  available: ({ el }) => !!componentOn(el, 'navigator-settings'),
  tick({ el }, stick) {
    componentOn(el, 'navigator-settings')?.steer(stick);
  },
};
