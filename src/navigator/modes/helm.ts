import type { NavigationMode } from './registry';

export const helm: Omit<NavigationMode, 'label'> = {
  available: (navigator) => !!navigator.helm,
  tick(navigator, stick) {
    navigator.helm?.steerFrom(navigator, stick);
  },
};
