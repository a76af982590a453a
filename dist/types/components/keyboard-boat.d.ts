export * from './boat/keyboard-boat';
