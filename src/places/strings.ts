import { defineStrings } from '../core/strings';
import { UI_STRINGS } from '../ui/strings';

/** The list of places, and their signs. */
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
  guidePlaces: '{stick} up or down to choose, and right to go',
  guidePlacesKeys: '↑ ↓ to choose, → to go',
};

export const { translate, translateOrOmit } = defineStrings(PLACES_STRINGS);
