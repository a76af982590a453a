export * from './map/boat-minimap';
