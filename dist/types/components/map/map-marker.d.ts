import { Component } from '../../aframe/component';
declare const attributes: {
    /** Its name on the full map. Without one, the entity's id is used. */
    label: import("../../aframe/attributes").Attribute<string>;
    /** Where there are many markers, those of one group are listed together under this name. */
    group: import("../../aframe/attributes").Attribute<string>;
    /** Its colour on the map. */
    color: import("../../aframe/attributes").Attribute<string>;
    /** Choosing it rings it on the map, and tells how far off it is and which way. */
    showWay: import("../../aframe/attributes").Attribute<boolean>;
};
export interface MapMarkerEvents {
    /** The visitor has chosen this marker, on the full map, in the list of places or in their settings. */
    'map-marker-click': undefined;
}
/** Puts an entity on the map. */
export declare class MapMarker extends Component<typeof attributes, MapMarkerEvents> {
    #private;
    static attributes: {
        /** Its name on the full map. Without one, the entity's id is used. */
        label: import("../../aframe/attributes").Attribute<string>;
        /** Where there are many markers, those of one group are listed together under this name. */
        group: import("../../aframe/attributes").Attribute<string>;
        /** Its colour on the map. */
        color: import("../../aframe/attributes").Attribute<string>;
        /** Choosing it rings it on the map, and tells how far off it is and which way. */
        showWay: import("../../aframe/attributes").Attribute<boolean>;
    };
}
declare module '../lookup' {
    interface Components {
        'map-marker': MapMarker;
    }
}
export {};
