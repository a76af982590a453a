import type { MapMarker } from '../components/map-marker';

/** A scene's map markers. */
export class Markers {
  readonly all: MapMarker[] = [];
  /** The one that the visitor chose last, which maps ring. */
  chosen: MapMarker | null = null;
}
