import { defineStrings } from '../core/strings';
import { UI_STRINGS } from '../ui/strings';

/** The map, its compass and its markers. */
export const MAP_STRINGS = {
  ...UI_STRINGS,
  openMap: 'Open the map',
  closeMap: 'Close the map',
  north: 'N',
  east: 'E',
  south: 'S',
  west: 'W',
  marker: 'Marker',
  allMarkers: 'List of places',
  moreMarkers: 'More places',
  markerAhead: '{distance} ahead',
  markerRight: '{distance} to the right',
  markerBehind: '{distance} behind',
  markerLeft: '{distance} to the left',
  settingsMarker: 'Shows the way there.',
  settingsShowWay: 'Show the way to:',
  settingsPlaces: 'Choose a place:',
};

export const { translate, translateOrOmit } = defineStrings(MAP_STRINGS);
