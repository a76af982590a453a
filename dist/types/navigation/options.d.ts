export * from '../navigator/options';
