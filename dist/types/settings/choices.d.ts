export * from '../navigator/choices';
