import type { NavigationMode } from './registry';

export const rotation: Omit<NavigationMode, 'label'> = {
  tick(navigator, stick, seconds) {
    const { turnStyle, smoothTurnSpeed, snapRotationAngle } = navigator.options;
    navigator.turn(
      turnStyle === 'smooth' ? stick.right * smoothTurnSpeed * seconds : stick.flickRight * snapRotationAngle,
    );
  },
};
