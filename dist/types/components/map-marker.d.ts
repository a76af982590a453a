export * from './map/map-marker';
