export * from '../components/navigator/navigation-mode';
export * from '../navigator/modes/registry';
export * from '../entries/navigator';
