/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { Role, pageThree, PHASE, yawOf, yawToward, FULL_TURN } from './common.mjs';
import { BEACONS, PILOTS, TRAVELLERS, Overlay, Notice, arrowIcon } from './controls.mjs';
import { VISITORS } from './registry.mjs';
import { Markers } from './markers.mjs';
import { UI_STRINGS, defineStrings } from './strings.mjs';

/** The map, its compass and its markers. */
const MAP_STRINGS = {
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
const { translate, translateOrOmit } = defineStrings(MAP_STRINGS);

const PLACES = new Role();

/** Who takes the visitor to something that they have chosen, if anyone can. `from` is their rig, or the boat whose map it is. */
function travellerTo(chosen, from) {
    const beacon = BEACONS.on(from) ?? BEACONS.all(from.sceneEl)[0];
    return beacon?.isWanted ? beacon : (carrierTo(chosen, from) ?? beacon);
}
function carrierTo(chosen, from) {
    const visitors = VISITORS.all(from.sceneEl);
    const live = visitors.find(({ isLive }) => isLive);
    if (PLACES.on(chosen) && !live)
        return PILOTS.on(from);
    const visitor = live ?? visitors[0];
    const pilot = visitor ? PILOTS.closest(visitor.boat ?? visitor.surface ?? visitor.el) : PILOTS.on(from);
    // A mere passenger cannot take a ferry off its route.
    const isTheirs = !pilot?.stops.length || pilot.el === from || !!visitor?.boat;
    // Among named places, a marker is one more line of the same list.
    return (PLACES.all(from.sceneEl).length > 0 && TRAVELLERS.on(live?.el)) || (isTheirs ? pilot : undefined);
}

const SHOWN_SECONDS = 10;
const REFRESH_SECONDS = 0.5;
/** The visitor has just read the whole label, and a small phone has little room to repeat it. */
const MOST_LETTERS = 28;
/** Clockwise. */
const DIRECTIONS = ['markerAhead', 'markerRight', 'markerBehind', 'markerLeft'];
const offset = new pageThree.Vector3();
const origin = new pageThree.Vector3();
/** Answers the choice of a marker. If nothing can take the visitor there, it tells for a while how far off it is and which way. */
class Bearing {
    scope;
    #markers;
    #overlay;
    #notice;
    #from;
    #secondsLeft = 0;
    #wait = 0;
    #isJourney = false;
    constructor(scope) {
        this.scope = scope;
        this.#markers = scope.use(Markers);
        this.#overlay = scope.use(Overlay);
        this.#from = scope.scene;
        // The full map hides notices, so this one starts afresh when the map closes.
        scope.listen(scope.scene, 'boat-minimap-toggle', () => (this.#secondsLeft = SHOWN_SECONDS));
        scope.everyFrame(PHASE.feedback, (seconds) => {
            if (this.#secondsLeft <= 0)
                return;
            this.#secondsLeft -= seconds;
            if ((this.#wait -= seconds) <= 0)
                this.#show();
        });
    }
    /** `from` is the visitor's rig or boat, which a chase view is some way from. Returns whether they set out. */
    choose(marker, from) {
        const traveller = travellerTo(marker.el, from);
        this.#isJourney = !!traveller;
        this.#markers.chosen = marker.showsWay ? marker : null;
        this.#from = from;
        this.#secondsLeft = SHOWN_SECONDS;
        const told = this.#show();
        if (told)
            this.#overlay.announce(`${marker.title}, ${told}`);
        traveller?.goTo(marker.el);
        marker.onChosen();
        return !!traveller;
    }
    /** How far the chosen marker is on the plan, in words. */
    get distance() {
        this.#markers.chosen?.el.object3D.getWorldPosition(offset).sub(this.#from.object3D.getWorldPosition(origin));
        return translate('metres', { value: Math.round(Math.hypot(offset.x, offset.z)) });
    }
    #show() {
        const { chosen } = this.#markers;
        this.#wait = REFRESH_SECONDS;
        if (!chosen || this.#isJourney)
            return '';
        const { distance } = this;
        const turns = (yawOf(this.scope.scene.camera.matrixWorld) - yawToward(offset.x, offset.z)) / FULL_TURN + 2;
        const told = translateOrOmit(DIRECTIONS[Math.round(turns * 4) % 4], { distance }) || distance;
        // Below the line of sight, since the mode's label is above it when the settings close.
        this.#notice ??= new Notice(this.scope, -0.24);
        this.#notice.box.classList.add('sh-bearing');
        const letters = [...chosen.title];
        const title = letters.length > MOST_LETTERS
            ? `${letters
                .slice(0, MOST_LETTERS - 1)
                .join('')
                .trimEnd()}\u2026`
            : chosen.title;
        this.#notice.show(arrowIcon(Math.round(turns * 16) / 16), title, told, REFRESH_SECONDS + 0.15);
        return told;
    }
}

export { Bearing, PLACES, translate, translateOrOmit, travellerTo };
