import { length2d } from '../../core/math/scalar';
import type { NavigationMode } from './registry';

export const locomotion: Omit<NavigationMode, 'label'> = {
  tick(navigator, { forward, right }, seconds) {
    if (!forward && !right) return;
    const metres = (navigator.options.movementSpeed * seconds) / Math.max(length2d(forward, right), 1);
    navigator.walk(forward * metres, right * metres);
  },
};
