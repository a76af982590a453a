/** The map, its compass and its markers. */
export declare const MAP_STRINGS: {
    openMap: string;
    closeMap: string;
    north: string;
    east: string;
    south: string;
    west: string;
    marker: string;
    allMarkers: string;
    moreMarkers: string;
    markerAhead: string;
    markerRight: string;
    markerBehind: string;
    markerLeft: string;
    settingsMarker: string;
    settingsShowWay: string;
    settingsPlaces: string;
    lang: string;
    on: string;
    off: string;
    metres: string;
    metresPerSecond: string;
    degrees: string;
    percent: string;
};
export declare const translate: (name: "degrees" | "off" | "lang" | "on" | "metres" | "metresPerSecond" | "percent" | "openMap" | "closeMap" | "north" | "east" | "south" | "west" | "marker" | "allMarkers" | "moreMarkers" | "markerAhead" | "markerRight" | "markerBehind" | "markerLeft" | "settingsMarker" | "settingsShowWay" | "settingsPlaces", values?: Record<string, string | number>) => string, translateOrOmit: (name: "degrees" | "off" | "lang" | "on" | "metres" | "metresPerSecond" | "percent" | "openMap" | "closeMap" | "north" | "east" | "south" | "west" | "marker" | "allMarkers" | "moreMarkers" | "markerAhead" | "markerRight" | "markerBehind" | "markerLeft" | "settingsMarker" | "settingsShowWay" | "settingsPlaces", values?: Record<string, string>) => string;
