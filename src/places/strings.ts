import { defineStrings } from '../core/strings';
import { UI_STRINGS } from '../ui/strings';

/** The list of places, and the full map's zoom. */
export const PLACES_STRINGS = {
  ...UI_STRINGS,
  places: 'Places',
  place: 'Place',
  placesOther: 'Other places',
  placesGroup: '{name} ({count})',
  placesRange: '{first} – {last}',
  placesSearch: 'Search places',
  placesFound: 'Found: {count}',
  placesBack: 'Back',
  placesClose: 'Close the list',
  placesGo: 'Up and down choose. Right goes there.',
  placesOpen: 'Up and down choose. Right opens.',
  placesLeft: 'Left goes back.',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  panNorth: 'Look north',
  panEast: 'Look east',
  panSouth: 'Look south',
  panWest: 'Look west',
  menuByStick: '{stick} to open',
  menuByButton: 'Press {button} to open',
  menuByPinching: 'Pinch twice to open',
  menuByHolding: 'Hold a pinch still to open',
  guidePlaces: '{stick} forward or back to choose, and right to go',
  guidePlacesTouch: 'Tap a place to go there',
  guidePlacesKeys: '↑ ↓ to choose, → to go',
};

export const { translate, translateOrOmit } = defineStrings(PLACES_STRINGS);
