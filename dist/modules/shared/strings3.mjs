/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { UI_STRINGS, defineStrings } from './strings.mjs';

/** The list of places, and the full map's zoom. */
const PLACES_STRINGS = {
    ...UI_STRINGS,
    places: 'Places',
    place: 'Place',
    placesOther: 'Other places',
    placesGroup: '{name} ({count})',
    placesRange: '{first} \u2013 {last}',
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
    guidePlacesKeys: '\u2191 \u2193 to choose, \u2192 to go',
};
const { translate, translateOrOmit } = defineStrings(PLACES_STRINGS);

export { translate, translateOrOmit };
