export * from './boat/joystick-boat';
